import type { Scanner } from "./scanner.ts";

const ESCAPES: Record<string, string> = {
  '"': '"',
  "'": "'",
  "\\": "\\",
  "/": "/",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
};

/** How a string's backslashes are read: as in JSON, as in Python, or as in Python's `r"…"`. */
export type Escapes = "json" | "python" | "raw";

/** Reads the escape at a backslash. One that JSON doesn't have, such as the `\d` of a regex, stays as written. */
export function readEscape(scanner: Scanner): string {
  const written = scanner.peek(1) === "u" ? [0, 1, 2, 3, 4, 5].map((at) => scanner.peek(at)).join("") : "";
  const sequence = /^\\u[\da-f]{4}$/i.test(written) ? written : `\\${scanner.peek(1)}`;
  scanner.pos += sequence.length;
  return unescaped(sequence, "json");
}

const JSON_ESCAPE = /\\(u[\da-fA-F]{4}|.)/gs;
const PYTHON_ESCAPE = /\\(x[\da-fA-F]{2}|U000[\da-fA-F]{5}|u[\da-fA-F]{4}|.)/gs;

function unescaped(written: string, escapes: Escapes): string {
  if (escapes === "raw" || !written.includes("\\")) return written;
  const pattern = escapes === "json" ? JSON_ESCAPE : PYTHON_ESCAPE;
  let isSloppy = false;
  const decode = (literal: string): string =>
    written.replace(pattern, (whole, code: string) => {
      if (code.length > 1) return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
      isSloppy ||= !(code in ESCAPES);
      return literal.includes(code) ? whole : (ESCAPES[code] ?? whole);
    });
  const text = decode("");
  // A model that left one backslash unescaped means no backspace by `\b`, and no newline in `C:\Users\new`.
  return isSloppy ? decode(/^([a-z]:|\.\.?)\\/i.test(written) ? "bfnrt" : "bf") : text;
}

// Gemma marks strings with tokens, and escapes nothing between them.
const RAW_DELIMITERS = ['<|"|>', "<escape>"];
const QUOTES: Record<string, string[]> = {
  '"""': ['"""'],
  "'''": ["'''"],
  '"': ['"'],
  "'": ["'"],
  "“": ["”", "“"],
  "”": ["”"],
  "‘": ["’"],
};

/** The texts that begin a string. */
export const STRING_OPENERS: readonly string[] = [...RAW_DELIMITERS, ...Object.keys(QUOTES)];

/** Reads the string that begins here. Gives `undefined` if it never ends, or if where it ends is in doubt. */
export function readString(scanner: Scanner, role: "key" | "value", escapes: Escapes = "json"): string | undefined {
  const opener = scanner.eat(...STRING_OPENERS) ?? "";
  const closers = QUOTES[opener];
  if (!closers) return scanner.until(opener);

  const start = scanner.pos;
  let bareQuotes = 0;
  for (;;) {
    scanner.take(/[^\\"'“”’]*/y);
    const end = scanner.pos;
    const char = scanner.peek();
    if (char === "") return undefined;
    const closer = scanner.eat(...closers);
    if (!closer) {
      scanner.pos += char === "\\" && scanner.peek(1) !== "" ? 2 : 1;
      continue;
    }
    // A quote that the model forgot to escape is text. Such quotes come in pairs, or we can't tell which is which.
    const follower = role === "key" || opener.length === 3 ? "punctuation" : scanner.ahead(() => followerOf(scanner));
    const paired = bareQuotes % 2 === 0;
    if (paired && (follower === "member" || follower === "punctuation")) {
      return unescaped(scanner.text.slice(start, end), escapes);
    }
    // `"a" "b"` may be two strings that lack a comma, and `"a" + "b"` is an expression.
    if (follower === "member" || (paired && /[ \t+;]/.test(scanner.peek()))) return undefined;
    const isApostrophe = closer !== '"' && /\p{L}/u.test(scanner.peek());
    if (!isApostrophe) bareQuotes += 1;
  }
}

/** What is sure of a string that has been begun, given with its opening quote. */
export function stringSoFar(written: string): string {
  const opener = STRING_OPENERS.find((one) => written.startsWith(one)) ?? "";
  const last = written.lastIndexOf("\\");
  let backslashes = 0;
  while (written[last - backslashes] === "\\") backslashes += 1;
  const endsInEscape = backslashes % 2 === 1 && /^\\(u[\da-f]{0,3})?$/i.test(written.slice(last));
  const body = written.slice(opener.length, endsInEscape ? last : undefined);
  return unescaped(body, opener in QUOTES ? "json" : "raw").replace(/[\ud800-\udbff]$/, "");
}

function followerOf(scanner: Scanner): "member" | "punctuation" | "text" {
  const spaced = scanner.take(/[ \t]*/y) !== "";
  const comma = scanner.eat(",");
  if (comma || (spaced && scanner.sees('"', "'"))) {
    scanner.skipSpace().eat('"', "'");
    const key = scanner.take(/[\w-]{0,100}/y);
    scanner.eat('"', "'");
    if (key && scanner.skipSpace().eat(":", "=")) return "member";
    return comma ? "punctuation" : "text";
  }
  return scanner.peek() === "" || scanner.sees("}", "]", ")", "\n", "\r", "//", "/*", "# ", "</", "<|", "<｜", "```")
    ? "punctuation"
    : "text";
}
