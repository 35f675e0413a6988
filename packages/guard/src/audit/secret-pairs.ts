import { parseJson } from "@toolsure/base";
import { MASK } from "./secret-values.ts";

// A quote has 1, 3 or 7 backslashes before it where JSON sits in a JSON string, once or more. Python writes '.
const QUOTE = String.raw`\\{0,7}["']`;
const KEY = String.raw`([^"'\\\n]{1,200})`;
const NAME_IS_KEY = String.raw`(?:name|key)\1\s*:\s*\1${KEY}\1`;
// It stops at the next quote of its kind, and so before the next opening, which keeps the search linear.
const STRING = String.raw`\1(?:(?!(?<!\\)\1).){0,16384}\1`;

/** What comes before a value, with the quote and then the key captured. */
const OPENINGS = [
  String.raw`(${QUOTE})${KEY}\1\s*:\s*`,
  // Headers and variables come as `{ "name": key, "value": value }`, in either order, and as `[[key, value]]`.
  String.raw`(${QUOTE})${NAME_IS_KEY}\s*,\s*\1value\1\s*:\s*`,
  String.raw`(${QUOTE})value\1\s*:\s*(?=${STRING}\s*,\s*\1${NAME_IS_KEY})`,
  String.raw`(?:\[|\]\s*,)\s*\[\s*(${QUOTE})${KEY}\1\s*,\s*(?=${STRING}\s*\])`,
].map((opening) => new RegExp(opening, "gi"));

/** What `maskPairs` looks for, and whom it tells. */
export interface PairSearch {
  isSecretKey(key: string): boolean;
  /** Whether a member of an object that stands under a secret key is a secret too. */
  isSecretMember(key: string): boolean;
  found(secret: string): void;
}

/**
 * Masks the value of each `"key": value` pair in a text whose key is secret, and tells `found` of it. The text need
 * not be valid JSON: a value that is cut off is masked to the end.
 */
export function maskPairs(text: string, search: PairSearch): string {
  if (!/["']/.test(text)) return text;
  return OPENINGS.reduce((whole, opening) => maskAfter(opening, whole, search), text);
}

function maskAfter(opening: RegExp, text: string, search: PairSearch): string {
  let masked = "";
  let done = 0;
  opening.lastIndex = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const [, quote = "", key = ""] = match;
    if (!search.isSecretKey(key)) continue;
    const start = opening.lastIndex;
    const end = endOfValue(text, start, search);
    if (end === start) continue;
    masked += `${text.slice(done, start)}${quote}${MASK}${quote}`;
    done = end;
    opening.lastIndex = end;
  }
  return masked + text.slice(done);
}

function endOfValue(text: string, start: number, { isSecretMember, found }: PairSearch): number {
  const token = new RegExp(String.raw`(${QUOTE})|([[{])|([\]}])|([^\s,:"'\\[\]{}]+)|[^]`, "y");
  const colon = /\s*:/y;
  let isSecret = true;
  /** What `isSecret` was at each bracket that is still open. */
  const outer: boolean[] = [];
  token.lastIndex = start;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [, quote, opening, closing, word] = match;
    if (outer.length === 0 && !quote && !opening && !word) return start;
    if (opening) outer.push(isSecret);
    if (closing) isSecret = outer.pop() ?? true;
    let written = word;
    if (quote) {
      const end = endOfString(text, token.lastIndex, quote);
      written = text.slice(token.lastIndex, end);
      token.lastIndex = Math.min(end + quote.length, text.length);
    }
    if (written !== undefined) {
      colon.lastIndex = token.lastIndex;
      if (outer.length > 0 && colon.test(text)) isSecret = isSecretMember(written);
      else if (isSecret && quote) foundString(written, quote, found);
      else if (isSecret && /\d/.test(written)) found(written);
    }
    if (outer.length === 0) return token.lastIndex;
  }
  return text.length;
}

/** Where the quote that closes a string starts. */
function endOfString(text: string, start: number, quote: string): number {
  const mark = quote.slice(-1);
  for (let at = text.indexOf(mark, start); at >= 0; at = text.indexOf(mark, at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    // Each escaped backslash of the value adds twice the quote's length.
    if (backslashes % (2 * quote.length) === quote.length - 1) return at + 1 - quote.length;
  }
  return text.length;
}

function foundString(written: string, quote: string, found: (secret: string) => void): void {
  found(written);
  for (let value = written, level = quote.length; level >= 1 && value.includes("\\"); level /= 2) {
    const unescaped = parseJson(`"${value}"`);
    // Its escapes are not JSON's, so it is known only as it was written.
    if (typeof unescaped !== "string") return;
    value = unescaped;
    found(value);
  }
}
