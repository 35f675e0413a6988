import { isRecord, toJson } from "@toolsure/base";
import { deepEqual } from "@toolsure/base/node";
import type { Json } from "@toolsure/core";

/**
 * Freshly parsed arguments, with what the schema filled in put back to what it filled in before. A default may be a
 * random id or the time. Whatever the model wrote stays as it parses now, so a schema that has changed still shows.
 */
export function restoreDefaults(parsed: unknown, written: Json | undefined, before: Json | undefined): unknown {
  if (before === undefined || deepEqual(toJson(parsed), before)) return parsed;
  const isFilledIn = written === undefined || written === null;
  if (isFilledIn && parsed instanceof Date && typeof before === "string") return new Date(before);
  if (isFilledIn && parsed instanceof URL && URL.canParse(String(before))) return new URL(String(before));
  if (isFilledIn && typeof parsed === "bigint" && /^-?\d+$/.test(String(before))) return BigInt(String(before));
  if (isFilledIn && deepEqual(toJson(parsed), parsed)) {
    return typeof parsed === typeof before ? toJson(before) : parsed;
  }
  const inner = (value: unknown, key: string | number): unknown =>
    restoreDefaults(value, partOf(written, key), partOf(before, key));
  if (Array.isArray(parsed)) return parsed.map(inner);
  if (!isRecord(parsed) || Object.getPrototypeOf(parsed) !== Object.prototype) return parsed;
  return Object.fromEntries(Object.entries(parsed).map(([key, value]) => [key, inner(value, key)]));
}

function partOf(whole: Json | undefined, key: string | number): Json | undefined {
  return typeof whole === "object" && whole !== null && Object.hasOwn(whole, key) ? Reflect.get(whole, key) : undefined;
}
