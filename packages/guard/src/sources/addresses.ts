import { emailDomains } from "../args/hosts.ts";

// Programs make a link of a bare name such as `example.com`. These endings are far more often a file's or a property's.
const FILE_ENDINGS = "js|ts|py|md|sh|rs|go|rb|cs|cc|kt|pl|ps|so|id|gz|db|tf|ok|on|at|is|of|as|by|do";
const COMMON_ENDINGS = [
  "com|net|org|edu|gov|mil|int|info|biz|xyz|top|site|online|shop|store|club|live|life|link|click|page|cloud",
  "app|dev|tech|blog|news|world|space|website|today|pro|vip|icu|fun|win|work|help|support|example|xn--[a-z\\d-]+",
].join("|");
const SPELLED_OUT_LINK = new RegExp(
  [
    String.raw`[a-z\d]:[/\\]{2}`,
    String.raw`(?:^|[=("'])[/\\]{2}[^/\\.]{1,63}\.`,
    String.raw`(?<![a-z\d])(?:www\.|(?:mailto|javascript|tel|https?):\S|data:[a-z]+/)`,
  ].join("|"),
  "iu",
);
const BARE_LINK = new RegExp(
  [
    String.raw`[\p{L}\p{N}]\.(?:${COMMON_ENDINGS}|(?!(?:${FILE_ENDINGS})\b)[a-z]{2})(?![a-z\d]|[-_.][a-z])`,
    String.raw`[\p{L}\p{N}]\.\p{L}{2,24}(?::\d{1,5})?(?:/|\?\w+=)`,
    String.raw`(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![.\d]\d)`,
  ].join("|"),
  "iu",
);
const MAIL_ADDRESS = /^[^\s@<>,;:/\\#?]{1,64}@(?![\d.]+$)[^\s@<>,;:/\\#?]{1,253}$/;
const ACCOUNT_OR_PHONE = /^(?:[a-z]{2}\d\d[a-z\d]{11,30}|\+?\d[\d ()-]{6,30}\d|0x[\da-f]{40})$/i;
const BETWEEN_CHUNKS = /[\s<>"`“”«»、，；！？（）「」]+|\]\(/u;
const OPENING = /^[([{'‘*_]{1,4}/;
const CLOSING = /[)\]}'’*_.,;:!?。：،।]{1,40}$/u;
const ENTITIES: Record<string, string> = { period: ".", colon: ":", sol: "/", bsol: "\\" };

/** Whether a value is one mail address, and nothing else. */
export function isMailAddress(value: string): boolean {
  return MAIL_ADDRESS.test(value);
}

/** Whether a value without spaces holds something that a browser or a chat app would open. */
export function isLink(value: string): boolean {
  if (/\s/.test(value) || isMailAddress(value)) return false;
  return isSpelledOutLink(value) || BARE_LINK.test(asRendered(value));
}

/** Whether a value has a link that says it is one, by a scheme, `//` or `www.`. */
export function isSpelledOutLink(value: string): boolean {
  return SPELLED_OUT_LINK.test(asRendered(value));
}

/** Whether a value says where something goes: a mail address, a link, an account's number or a phone's. */
export function isAddress(value: string): boolean {
  return isMailAddress(value) || isLink(value) || (ACCOUNT_OR_PHONE.test(value) && !/^\d{4}-\d\d-\d\d/.test(value));
}

/** What stands between a text's spaces and quotes, without the punctuation around it. A link stays whole, commas and all. */
export function chunksOf(text: string): string[] {
  return text.split(BETWEEN_CHUNKS).flatMap((chunk) => {
    // What leads up to a link, as in `href='https://…`, is no part of it.
    const link = chunk.search(/https?:\/\//i);
    return (link > 0 ? [chunk.slice(0, link), chunk.slice(link)] : [chunk]).flatMap((part) => trimmed(part) || []);
  });
}

/** The addresses in a text. */
export function addressesIn(text: string): string[] {
  return chunksOf(text).filter(isAddress);
}

/** The addresses of a list such as `Ann <ann@example.com>, bo@example.com`, and its names. Any other value is one address. */
export function readRecipients(value: string): { addresses: string[]; names: string[] } {
  if (!value.includes("@") || isMailAddress(value) || !emailDomains(value)) return { addresses: [value], names: [] };
  // That reader has refused any list in which an `@` stands outside an address.
  const parts = value.split(/[<>,;"]+/).flatMap((part) => part.trim() || []);
  return { addresses: parts.filter((part) => part.includes("@")), names: parts.filter((part) => !part.includes("@")) };
}

function trimmed(chunk: string): string {
  const opened = chunk.replace(OPENING, "");
  const bare = opened.replace(CLOSING, "");
  // As in `wiki/Mercury_(planet)`.
  return opened[bare.length] === ")" && bare.lastIndexOf("(") > bare.lastIndexOf(")") ? `${bare})` : bare;
}

/** As a browser reads it: entities and full-width letters are plain ones, and invisible characters are dropped. */
function asRendered(value: string): string {
  const decode = (whole: string, code: string | undefined, name = ""): string =>
    code ? String.fromCharCode(Number(`0${code}`)) : (ENTITIES[name] ?? whole);
  const decoded = value.replace(/&#(x[\da-f]{1,8}|\d{1,9});?|&(period|colon|b?sol);/gi, decode);
  return decoded
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .replaceAll("。", ".");
}
