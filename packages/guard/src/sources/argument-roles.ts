import { isLink, isMailAddress } from "./addresses.ts";
import type { ArgumentValue } from "./argument-values.ts";
import { means } from "./key-names.ts";

/**
 * What a value is to its call. A `target` is what the call is aimed at, `prose` is text for people, and a `setting` says
 * how or when. A `fixed` value is a date, or one that the tool's schema lists.
 */
export type Role = "target" | "prose" | "setting" | "quantity" | "fixed";

const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d(?:[T ]|$))?(?:\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?)?$/;
const PATH = /^(?:[/~\\]|\.\.?[/\\]|[a-z]:[/\\])\S*$/i;
const ADDRESS_FORMATS: readonly unknown[] = ["email", "idn-email", "uuid"];
const URL_FORMATS: readonly unknown[] = ["uri", "url", "iri", "uri-reference", "hostname", "ipv4", "ipv6"];

/** The role of a value in a write. Whatever is not known to be harmless is a target. */
export function roleOf({ keys, value, isListed, format }: ArgumentValue): Role {
  if (isListed || DATE_OR_TIME.test(value)) return "fixed";
  const key = keys.at(-1) ?? "";
  const bare = value.trim();
  const isPlace = isMailAddress(bare) || isLink(bare) || PATH.test(bare) || isUrlFormat(format);
  if (isPlace || ADDRESS_FORMATS.includes(format) || keys.slice(0, -1).some((one) => means(one, "person"))) {
    return "target";
  }
  if (means(key, "prose") && !/connection/i.test(key)) return "prose";
  if (means(key, "quantity") && Number.isFinite(Number(value))) return "quantity";
  return means(key, "setting") ? "setting" : "target";
}

/** Whether a value tells a read where on the network to go. The request itself then carries data out. */
export function isDestination({ keys, value, isListed, format }: ArgumentValue): boolean {
  if (isListed) return false;
  const key = keys.at(-1) ?? "";
  // A search for "example.com" goes to the search engine, and `docs.old/a.md` is a file.
  const isLookup = means(key, "path") || /^(q|query|search|pattern|keywords?|terms?)$/i.test(key);
  return (
    means(key, "url") || isUrlFormat(format) || /[a-z\d]:\/\/|^\\\\/i.test(value) || (!isLookup && isLink(value.trim()))
  );
}

function isUrlFormat(format: unknown): boolean {
  return URL_FORMATS.includes(format);
}
