import { isRecord, parseJson, sameJson, toJsonText } from "@toolsure/base";
import type { WrittenCall } from "@toolsure/core";
import type { Redactor } from "@toolsure/guard";

/** A native call with the secrets masked in the text of its arguments. Text that holds none stays as it was written. */
export function maskWrittenCall({ name, arguments: text }: WrittenCall, redactor: Redactor): WrittenCall {
  // JSON's escapes can hide a key or a secret from a search of the text.
  const args = parseJson(text);
  const masked = redactor.apply(args);
  return { name, arguments: sameJson(masked, args) ? redactor.apply(text) : toJsonText(masked) };
}

/**
 * An unfinished answer with its secrets masked. Its last string is emptied, since the start of a secret can't be told
 * from other text.
 */
export function maskPartial(data: unknown, redactor: Redactor): unknown {
  return redactor.apply(withoutOpenString(data));
}

function withoutOpenString(value: unknown): unknown {
  if (typeof value === "string") return "";
  if (Array.isArray(value)) return value.length === 0 ? value : value.with(-1, withoutOpenString(value.at(-1)));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value);
  // An object lists keys that are numbers first, so any of them may have been written last.
  const mayBeLast = (key: string, at: number): boolean => at === entries.length - 1 || /^\d+$/.test(key);
  return Object.fromEntries(
    entries.map(([key, inner], at) => [key, mayBeLast(key, at) ? withoutOpenString(inner) : inner]),
  );
}
