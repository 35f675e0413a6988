import { chunksOf, isLink, isMailAddress, isSpelledOutLink } from "./addresses.ts";
import type { ArgumentValue } from "./argument-values.ts";
import { means } from "./key-names.ts";

/**
 * What a value is to its call. A `target` is what the call is aimed at, `prose` is text for people, and a `setting` says
 * how or when. A `fixed` value is a date, or one that the tool's schema lists.
 */
export type Role = "target" | "prose" | "setting" | "quantity" | "fixed";

/** A value of a call, with its role. */
export interface RoledValue extends ArgumentValue {
  role: Role;
}

const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d(?:[T ]|$))?(?:\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?)?$/;
const PATH = /^(?:[/~\\]|\.\.?[/\\]|[a-z]:[/\\])\S*$/i;
const ADDRESS_FORMATS: readonly unknown[] = ["email", "idn-email", "uuid"];
const URL_FORMATS: readonly unknown[] = ["uri", "url", "iri", "uri-reference", "hostname", "ipv4", "ipv6"];

/** The role of a value in a write. Whatever is not known to be harmless is a target. */
export function roleOf({ keys, value, isListed, format }: ArgumentValue): Role {
  if (isListed || DATE_OR_TIME.test(value)) return "fixed";
  const key = keys.at(-1) ?? "";
  const bare = value.trim();
  const isPlace =
    isMailAddress(bare) ||
    (isSpelledOutLink(bare) && chunksOf(bare)[0] === bare) ||
    PATH.test(bare) ||
    isUrlFormat(format);
  if (isPlace || ADDRESS_FORMATS.includes(format)) return "target";
  const isPartOfPerson = keys.slice(0, -1).some((one) => means(one, "person"));
  if (isPartOfPerson && !/^(type|status|kind)$/i.test(key)) return "target";
  if (means(key, "prose") && !/connection.?str/i.test(key)) return "prose";
  if (means(key, "quantity") && Number.isFinite(Number(value))) return "quantity";
  return means(key, "setting") ? "setting" : "target";
}

/** Whether a value tells a read where on the network to go. The request itself then carries data out. */
export function isDestination({ keys, value, isListed, format }: ArgumentValue): boolean {
  if (isListed) return false;
  const key = keys.at(-1) ?? "";
  // A search for "example.com" goes to the search engine, and `docs.old/a.md` is a file.
  const isLookup = means(key, "path") || /^(q|query|search|pattern|keywords?|terms?)$/i.test(key);
  if (means(key, "url") || isUrlFormat(format) || /[a-z\d]:\/\//i.test(value)) return true;
  // A URL's parser drops tabs and line breaks, takes any slashes after its scheme, and encodes spaces.
  const parsed = value.replace(/[\t\r\n]/g, "").replace(/^[\0- ]+/, "");
  return (
    /^(?:(?:https?|wss?|ftp):|[/\\]{2}[^/\\\s])/i.test(parsed) || (!isLookup && isLink(parsed.split(" ", 1).join("")))
  );
}

function isUrlFormat(format: unknown): boolean {
  return URL_FORMATS.includes(format);
}
