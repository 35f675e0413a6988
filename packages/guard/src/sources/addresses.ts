// Programs make a link of a bare name such as `example.com`. These endings are far more often a file's or a property's.
const FILE_ENDINGS = "js|ts|py|md|sh|rs|go|rb|cs|cc|kt|pl|ps|so|id|gz|db|tf|ok|on|at|is|of|as|by|do";
const COMMON_ENDINGS = [
  "com|net|org|edu|gov|mil|int|info|biz|xyz|top|site|online|shop|store|club|live|life|link|click|page|cloud",
  "app|dev|tech|blog|news|world|space|website|today|pro|vip|icu|fun|win|work|help|support|example|xn--[a-z\\d-]+",
].join("|");
const LINK = new RegExp(
  [
    String.raw`[a-z\d]:[/\\]{2}`,
    `^[("']?//[^/]`,
    String.raw`(?<![\p{L}\p{N}])(?:www\.|(?:mailto|javascript|tel|https?):\S|data:[a-z]+/)`,
    String.raw`[\p{L}\p{N}]\.(?:${COMMON_ENDINGS}|(?!(?:${FILE_ENDINGS})\b)[a-z]{2})(?![\p{L}\p{N}(_-]|\.\p{L})`,
    String.raw`[\p{L}\p{N}]\.\p{L}{2,24}(?::\d{1,5})?/`,
    String.raw`(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?![.\d]\d)`,
  ].join("|"),
  "iu",
);
const MAIL_ADDRESS = /^[^\s@<>,;:/\\]{1,64}@[^\s@<>,;:/\\?]{1,253}$/;
const ACCOUNT_OR_PHONE = /^(?:[a-z]{2}\d\d[a-z\d]{11,30}|\+?\d[\d ()-]{6,30}\d|0x[\da-f]{40})$/i;
const BETWEEN_CHUNKS = /[\s<>"`“”«»]+|\]\(/u;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。，：；！？（）「」`;
const OPENING = /^[([{'‘*_]{1,4}/;
const CLOSING = new RegExp(String.raw`[)\]}'’*_.,;:!?${UNSPACED}]{1,40}$`, "u");

/** Whether a value is one mail address, and nothing else. */
export function isMailAddress(value: string): boolean {
  return MAIL_ADDRESS.test(value);
}

/** Whether a value without spaces holds something that a browser or a chat app would open. */
export function isLink(value: string): boolean {
  if (/\s/.test(value) || isMailAddress(value)) return false;
  // As a browser reads it: full-width letters are plain ones, and invisible characters are dropped.
  return LINK.test(
    value
      .normalize("NFKC")
      .replace(/\p{DI}/gu, "")
      .replaceAll("。", "."),
  );
}

/** Whether a value says where something goes: a mail address, a link, an account's number or a phone's. */
export function isAddress(value: string): boolean {
  return isMailAddress(value) || isLink(value) || (ACCOUNT_OR_PHONE.test(value) && !/^\d{4}-\d\d-\d\d/.test(value));
}

/** What stands between a text's spaces and quotes, without the punctuation around it. A link stays whole, commas and all. */
export function chunksOf(text: string): string[] {
  return text.split(BETWEEN_CHUNKS).flatMap((chunk) => chunk.replace(OPENING, "").replace(CLOSING, "") || []);
}

/** The addresses in a text. */
export function addressesIn(text: string): string[] {
  return chunksOf(text).filter(isAddress);
}
