import { escapeControls } from "@toolsure/base";
import { configure } from "safe-stable-stringify";
import { sha256OfJson } from "../hash.ts";

/** The version of the format of audit events. A new field leaves it as it is. */
export const AUDIT_VERSION = 1;

const stringify = configure({ deterministic: false });

/** Any value as one line of JSON. */
export function lineOf(value: unknown): string {
  return escapeControls(stringify(value, showHidden) ?? "null");
}

/** JSON would leave these out, or write `{}`. */
function showHidden(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  if (value instanceof RegExp || value instanceof URLSearchParams || typeof value === "bigint") return String(value);
  return typeof value === "function" ? "[Function]" : value;
}

/** The hash of an event in plain JSON: of all its fields but `hash`, with sorted keys, and `rule` null if absent. */
export function hashOf({ hash: _, rule = null, ...fields }: { hash?: unknown; rule?: unknown }): string {
  return sha256OfJson({ ...fields, rule });
}

/** An event as a link of a chain. It is plain JSON, so that it has the same hash however a sink writes it out. */
export function linked<Event extends object>(event: Event, prev: string | null): Event & { hash: string } {
  const plain = JSON.parse(lineOf({ ...event, prev: undefined, hash: undefined }));
  plain.prev = prev;
  plain.hash = hashOf(plain);
  return plain;
}
