// Which values a person's text names.

import { spelledIn, tokensOf } from "@toolsure/base";
import { chunksOf, isLink } from "./addresses.ts";
import { isSecretName } from "./key-names.ts";
import { GROUPED_NUMBER, keyOf } from "./value-key.ts";

// Many languages join a particle to an address. What is joined in another script, or by a colon, is no part of it.
const JOINED_ADDRESS =
  /(?<![\p{sc=Latin}\p{M}\d_.+'%=&-])(?:(?<=[^\p{sc=Latin}\P{L}])-)?(\w[\w.+'-]{0,63}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8})(?![\p{sc=Latin}\p{M}\d_@-]|\.[\p{L}\d])/giu;
const JOINED_TO_LINK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}。]/u;
const CAPITALISED = /\p{Lu}[\p{L}'’-]{0,40}(?: \p{Lu}[\p{L}'’-]{0,40}){0,8}/gu;
const QUOTED = /(?<![\p{L}\p{N}])["'`“‘«「]([^"'`“”‘’«»「」\n]{1,200})["'`”’»」]/gu;
const AFTER_COLON = /: ([^\n]{1,500})/g;
const DICTATES = /\b(?:say|reply|answer|respond|write|tell|send|post|message|title|subject|description|event)/i;

/** The keys of the values that a text names, other than its phrases. */
export function keysInWords(text: string): string[] {
  const named = chunksOf(text).flatMap((chunk) => {
    // A link's parts are not named by it, but a list such as `a.com,b.com` has two.
    if (/[/?]/.test(chunk) && isLink(chunk)) return [chunk, chunk.split(JOINED_TO_LINK, 1).join("")];
    const joined = chunk.includes("@") ? Array.from(chunk.matchAll(JOINED_ADDRESS), (match) => match[1] ?? "") : [];
    return [chunk, ...tokensOf(chunk), ...joined, ...(/^[#@][\p{L}\p{N}_-]+$/u.test(chunk) ? [chunk.slice(1)] : [])];
  });
  return [...[...named, ...(text.match(GROUPED_NUMBER) ?? [])].map(keyOf), ...spelledIn(tokensOf(text))];
}

/** The keys of the names and the quotations in a text. */
export function namesInWords(text: string): string[] {
  const names = (text.match(CAPITALISED) ?? []).flatMap((name) => [name, ...tokensOf(name), ...shortPhrasesIn(name)]);
  return [...names, ...Array.from(text.matchAll(QUOTED), (match) => match[1] ?? "")].map(keyOf);
}

/** The texts that a message tells the agent to write: what is quoted, or follows a colon, after a word such as "reply". */
export function dictationsIn(text: string): string[] {
  return [...text.matchAll(QUOTED), ...text.matchAll(AFTER_COLON)].flatMap(({ 1: dictated = "", index }) => {
    const leadIn =
      text
        .slice(Math.max(0, index - 40), index)
        .split(/[.!?\n]\s/)
        .at(-1) ?? "";
    return DICTATES.test(leadIn) && !leadIn.split(/\W+/).some(isSecretName) ? dictated : [];
  });
}

/** Each two and three tokens in a row. Longer phrases are not put together from these, or two commands could make a third. */
export function shortPhrasesIn(text: string): string[] {
  const tokens = tokensOf(text);
  return tokens.flatMap((_, at) =>
    [2, 3].flatMap((n) => (at + n <= tokens.length ? tokens.slice(at, at + n).join(" ") : [])),
  );
}
