import { isRecord, type Json, type JsonObject } from "@toolsure/base";

/** A field of a reply that should be text, or `""`. */
export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

/** The objects in a field of a reply that should be a list. */
export function asRecords(value: Json | undefined): JsonObject[] {
  return Array.isArray(value) ? value.filter((item) => isRecord(item)) : [];
}

/** The number of tokens under `field`, if the server gave one. */
export function countIn(counts: Json | undefined, field: string): number | undefined {
  const value = isRecord(counts) ? counts[field] : undefined;
  return typeof value === "number" && value >= 0 ? value : undefined;
}

/** The fields of an event that a server has given: a copy without those that are `undefined` or `""`. */
export function givenFields<Fields extends object>(fields: Fields): Fields;
export function givenFields(fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== ""));
}
