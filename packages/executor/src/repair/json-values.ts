import { isRecord } from "@toolsure/base";
import type { Json } from "@toolsure/core";

/** JSON Schema's name for a value's type. A whole number is a "number" too. */
export function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** Whether a value is of a JSON Schema type. */
export function hasType(value: unknown, type: string): boolean {
  return type === "integer" ? Number.isInteger(value) : typeOf(value) === type;
}

/** Whether two values are equal, in any order of keys. Parts that they share cost nothing. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]))
  );
}

/** Whether objects and lists nest more than `depth` deep. A cycle does. */
export function nestsDeeperThan(value: Json, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth <= 0 || Object.values(value).some((member) => nestsDeeperThan(member, depth - 1));
}

/** Whether a double keeps every digit of a number written in decimal. */
export function keepsDigits(written: string): boolean {
  const number = Number(written);
  if (/^[+-]?\d+$/.test(written)) return Number.isSafeInteger(number);
  return Number.isFinite(number) && significantDigits(written) === significantDigits(String(number));
}

function significantDigits(written: string): string {
  const [mantissa = ""] = written.split(/e/i);
  return /[1-9](\d*[1-9])?/.exec(mantissa.replace(".", ""))?.[0] ?? "";
}
