import { beforeAll, describe, expect, test } from "vitest";
import { PAGES, read } from "./pages.ts";
import { blocksOf, compile, escapeOf } from "./samples.ts";

const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;
const blocks = [...PAGES, "README.md", "CONTRIBUTING.md"].flatMap((page) => blocksOf(page, read(page)));
const wrong = blocksOf("wrong.md", `# Wrong\n\n${fence("ts", '\nawait agent.run("Hi", { maxStep: 1 });')}`);

let errors;
beforeAll(() => {
  errors = compile([...blocks, ...wrong]);
}, 80_000);
const errorsOf = (block) => errors.filter((error) => error.block === block).map((e) => `${e.place}: ${e.message}`);

describe("a sample type-checks", () => {
  const samples = blocks.filter(({ file }) => file);
  test.each(samples.map((block) => [`${block.page}:${block.line}`, block]))("%s", (_, block) => {
    expect(errorsOf(block).join("\n")).toBe("");
  });
});

test("the ambient names, the site's code and the source that samples import type-check", () => {
  expect(errorsOf(undefined)).toEqual([]);
});

// The compiler reports no type error at all while any file has a syntax error, so this also shows that it got that far.
test("a wrong option is reported at its page and line", () => {
  expect(errorsOf(wrong[0])).toEqual([expect.stringMatching(/^wrong\.md:5: .*maxStep/s)]);
});

test("no block escapes the compiler", () => {
  const escapes = blocks.map((block) => [`${block.page}:${block.line}`, escapeOf(block, blocks)]);
  expect(escapes.filter(([, why]) => why)).toEqual([]);
});

test.each([
  ["code with no language", fence("", "const a = 1;")],
  ["a mistyped language", fence("tss", 'import { tool } from "toolsure";')],
  ["an indented block", "    await agent.run();\n"],
  ["a comment that silences the compiler", fence("ts", "// @ts-nocheck")],
  ["a cast to any", fence("ts", "run(agent as any);")],
  ["two samples of one name", fence("ts", "// a.ts\n1;").repeat(2)],
])("%s counts as an escape", (_, markdown) => {
  const found = blocksOf("page.md", markdown);
  expect(escapeOf(found[0], found)).toBeDefined();
});

test("samples are found in lists, quotations and tilde fences", () => {
  const found = blocksOf("page.md", "- a\n\n  ```ts\n  1;\n  ```\n\n> ~~~TypeScript\n> 2;\n> ~~~\n");
  expect(found.map(({ line, code, file }) => [line, code, file?.slice(-3)])).toEqual([
    [4, "1;\n", ".ts"],
    [8, "2;\n", ".ts"],
  ]);
});
