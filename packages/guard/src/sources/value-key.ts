import { spelledIn, tokensOf } from "@toolsure/base";
import { chunksOf, isLink } from "./addresses.ts";

const NUMBER = /^\p{Sc}?-?[\d,]{1,60}(?:\.\d{1,30})?$/u;
// The Kelvin sign, a Greek question mark and a Greek accent become plain `k`, `;` and a backtick when text is folded.
const FOLDS_TO_ASCII = /[\u212A\u037E\u1FEF]/;

/** Text in lower case, with single spaces. */
export function fold(text: string): string {
  return FOLDS_TO_ASCII.test(text) ? text : text.normalize().toLowerCase().replace(/\s+/g, " ");
}

/**
 * The form in which two spellings of one value are equal. Unlike its tokens, it keeps all punctuation, since `notes*` is
 * not `notes`. A link keeps the letter case of its path.
 */
export function keyOf(given: string): string {
  const value = given.trim();
  if (NUMBER.test(value)) return tokensOf(value).join(" ");
  if (!isLink(value)) return fold(value);
  const bare = value.replace(/^https?:\/\//i, "");
  // `https://notes.md` is a site, and `notes.md` is not.
  const link = (isLink(bare) ? bare : value).replace(/\/$/, "");
  return link.replace(/^(?:[a-z]+:\/\/)?[^/?#]*/i, fold);
}

/** The keys of all the values without spaces that a text names. */
export function keysInText(text: string): string[] {
  const named = chunksOf(text).flatMap((chunk) => {
    // A link's parts are not named by it, but a list such as `a.com,b.com` has two.
    const parts = /[/?]/.test(chunk) && isLink(chunk) ? [] : tokensOf(chunk);
    return [chunk, ...parts, ...(/^[#@][\p{L}\p{N}_-]+$/u.test(chunk) ? [chunk.slice(1)] : [])];
  });
  return [...named.map(keyOf), ...spelledIn(tokensOf(text))];
}

/** The keys of each two tokens in a row. They stand for a text's phrases once the text itself is gone. */
export function pairsIn(tokens: readonly string[]): string[] {
  return tokens.slice(1).map((token, at) => `${tokens[at]}\n${token}`);
}
