import { addressesIn, chunksOf, isLink, isMailAddress, isSpelledOutLink } from "./addresses.ts";
import type { ArgumentValue } from "./argument-values.ts";
import { type Doubt, type Evidence, isApproved, unsourced } from "./doubt.ts";
import { TRUSTED } from "./session-sources.ts";

const HEADER_LINE = /^[ \t]{0,9}(?:to|cc|bcc|reply-to):.*$/gim;
const MARKUP_TARGET = /(?:\]\(|\b(?:href|src)=["']?)([^\s"'<>)]{1,2000})/gi;
const DOTTED_NAME = /^[\p{L}\p{N}-]{2,63}(?:\.[\p{L}\p{N}-]{1,63}){0,8}\.\p{L}{2,24}$/u;
const FILE_NAME =
  /\.(?:txt|pdf|docx?|xlsx?|pptx?|csv|jsonl?|ya?ml|toml|xml|html?|css|[cm]?[jt]sx?|java|cpp|py|md|rs|go|rb|cs|kt|gz|db|id|png|jpe?g|gif|svg|log|lock|env|sql)$/i;

/**
 * The links and mail addresses in a text that have no source. They need one, and not just to be absent from outside text,
 * since a model can be told to put one together. In a file, a dotted name is code, and no program makes a link of it.
 */
export function linkDoubts({ name, value }: ArgumentValue, isForFile: boolean, evidence: Evidence): Doubt[] {
  const { sources } = evidence;
  const inHeaders = new Set(addressesIn(value.match(HEADER_LINE)?.join("\n").replace(/[:,;]/g, " ") ?? ""));
  const inMarkup = new Set(Array.from(value.matchAll(MARKUP_TARGET), (match) => match[1] ?? ""));
  const opens = (chunk: string): boolean => {
    if (isForFile) return isSpelledOutLink(chunk);
    // After a quote or a bracket, `@host` turns a known link into a user name.
    if (isLink(chunk) || isMailAddress(chunk) || /^@[^.]+\.\p{L}{2}/u.test(chunk)) return true;
    if (FILE_NAME.test(chunk)) return false;
    // There are over a thousand endings, and most are words too.
    return inMarkup.has(chunk) ? chunk.includes(".") : DOTTED_NAME.test(chunk) && sources.textWith(chunk) !== undefined;
  };
  return [...new Set([...chunksOf(value), ...inHeaders])].filter(opens).flatMap((address) => {
    // A summary may say who a mail is from. In a header's line, that would make them a recipient.
    const isMention = isMailAddress(address) && !inHeaders.has(address);
    const use = inHeaders.has(address) ? "write" : "read";
    if (sources.isIn(address, isMention ? [...TRUSTED, "foreign"] : TRUSTED)) return [];
    const subject = `\`${name}\` has ${isMailAddress(address) ? "an address" : "a link"} that`;
    return isApproved(address, use, evidence) ? [] : unsourced(name, address, use, evidence, subject);
  });
}
