import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compilePattern } from "./index.ts";

const ATOMS = String.raw`a b c . \w \W \d \s [ab] [^a] [\]a] [] [^] \. \x61 \u0062 😀 \n \cJ`.split(" ");
const QUANTIFIERS = ["", "", "", "*", "+", "?", "*?", "{2}", "{0,2}", "{1,2}", "{2,}", "{2,3}?"];

// It matches nothing in so many ways that the pattern is never left to the runtime.
const AMBIGUOUS = "(?:|){20}";

function patterns(atoms) {
  const group = (openers, inner) =>
    fc.tuple(fc.constantFrom(...openers), inner).map(([open, body]) => `${open}${body})`);
  const { choice } = fc.letrec((tie) => ({
    choice: fc.array(tie("sequence"), { minLength: 1, maxLength: 2 }).map((all) => all.join("|")),
    sequence: fc.array(tie("part"), { maxLength: 3 }).map((all) => all.join("")),
    part: fc.oneof(
      { maxDepth: 3 },
      fc.tuple(fc.constantFrom(...atoms), fc.constantFrom(...QUANTIFIERS)).map((pair) => pair.join("")),
      fc.constantFrom("^", "$", "\\b"),
      fc.tuple(group(["(", "(?:"], tie("choice")), fc.constantFrom(...QUANTIFIERS)).map((pair) => pair.join("")),
      group(["(?=", "(?!", "(?<=", "(?<!"], tie("choice")),
    ),
  }));
  return fc.tuple(choice, fc.boolean()).map(([source, whole]) => (whole ? `^(?:${source})$` : source));
}

const texts = (...units) => fc.array(fc.string({ unit: fc.constantFrom(...units), maxLength: 6 }), { minLength: 8 });

test("a pattern matches what it does in the runtime's engine", () => {
  const agrees = fc.property(patterns([...ATOMS, "\\p{L}", "\\u{1F600}"]), texts(..."aaabbc1 .\n😀"), (source, all) => {
    // V8 also tries an empty match between the halves of an emoji, which the standard does not.
    const native = new RegExp(`^[^]*?(?:${source})`, "u");
    const matches = compilePattern(`${source}${AMBIGUOUS}`);
    expect(all.map((text) => matches(text))).toEqual(all.map((text) => native.test(text)));
  });
  fc.assert(agrees, { seed: 1, numRuns: 1500 });
});

test("so does one that the u flag refuses", () => {
  const atoms = [...ATOMS, "\\_", "\\-", "]", "a{", "\\c", "[\\w-.]", "\\01"];
  const agrees = fc.property(patterns(atoms), texts(..."aab_-]{\\c😀"), (part, all) => {
    const source = `${part}\\_?`;
    const matches = compilePattern(`${source}${AMBIGUOUS}`);
    expect(all.map((text) => matches(text))).toEqual(all.map((text) => new RegExp(source).test(text)));
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});

// With backtracking these would never end.
test.each([
  "^(\\w+\\s?)*$",
  "^(a|aa)+$",
  "^(?=(a+)+$)",
  "(?<=^(a*)*)b",
  "^(?:(?!.*x)a*)*$",
  "(a+){20}b",
  "^(a|a.*b)*$",
])("%s refuses a long text", (source) => expect(compilePattern(source)(`${"a".repeat(3000)}!`)).toBe(false));

test("a backreference is followed where its worst case is affordable", () => {
  const quoted = compilePattern("^(['\"]).*\\1$");
  expect([`"${"a".repeat(1000)}"`, `"a'`].map((text) => quoted(text))).toEqual([true, false]);
  expect(() => compilePattern("^(a+)+\\1$")(`${"a".repeat(60)}!`)).toThrow("too many steps");
});

test("a long list of words is looked for in a long text", () => {
  const words = Array.from({ length: 60 }, (_, at) => `word${at}`);
  expect(compilePattern(words.join("|"))(`${"text ".repeat(50_000)}word59`)).toBe(true);
});

test("a count too high to run is an error", () => {
  expect(() => compilePattern("(?:(?:a?){9999}){9999}")("a")).toThrow("too many steps");
});

test("a faulty pattern is refused, and a Unicode property is never read as letters", () => {
  for (const source of ["(", "\\p{Letters}", "\\P{L}\\_"]) expect(() => compilePattern(source)).toThrow(SyntaxError);
});
