import type { Json } from "@toolsure/core";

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
