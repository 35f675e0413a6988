import { tokensOf } from "@toolsure/base";
import { isLink } from "./addresses.ts";

const NUMBER = /^\p{Sc}?-?[\d,]{1,60}(?:\.\d{1,30})?$/u;
/** A phone number with its country, or an IBAN, in groups. */
export const GROUPED_NUMBER: RegExp = /\+\d[\d ()-]{6,20}\d|\b[A-Z]{2}\d\d(?: [A-Z\d]{4}){2,7}(?: [A-Z\d]{1,3})?\b/g;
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
  if (value.length < 50 && value.match(GROUPED_NUMBER)?.[0] === value) return fold(value.replace(/[ ()-]/g, ""));
  // A line break could start a second command, or a second header.
  if (/[\r\n]/.test(value)) return value;
  if (!isLink(value)) return fold(value).replace(/^\.\/(?=[^/])/, "");
  const bare = value.replace(/^https?:\/\//i, "");
  // `https://notes.md` is a site, and `notes.md` is not.
  const link = (isLink(bare) ? bare : value).replace(/\/$/, "");
  return link.replace(/^(?:[a-z]+:\/\/)?[^/?#]*/i, fold);
}
