import { isRecord } from "@toolsure/base";
import { NOTES } from "../args/read-schema.ts";
import { MASK } from "../audit/secret-values.ts";
import { ownValue } from "../snapshot.ts";

/** Whether redaction has changed anything in a logged value. */
export function isMasked(value: unknown): boolean {
  const values = [value];
  for (const item of values) {
    if (typeof item === "string" && item.includes(MASK)) return true;
    if (typeof item === "object" && item !== null) for (const entry of Object.entries(item)) values.push(...entry);
  }
  return false;
}

const STRUCTURE = new Set([...NOTES, "type", "required", "properties", "additionalProperties", "items", "maxItems"]);

/** Whether a schema might judge a logged value otherwise than it would the value before redaction. */
export function readsMasked(schema: unknown, value: unknown): boolean {
  if (!isRecord(schema) || !isMasked(value)) return false;
  const keywords = Object.keys(schema).filter((keyword) => !NOTES.includes(keyword));
  if (keywords.length === 0) return false;
  // A value that is masked whole may have been of any type.
  if (value === MASK || keywords.some((keyword) => !STRUCTURE.has(keyword))) return true;
  if (Array.isArray(value)) return value.some((item) => readsMasked(schema.items, item));
  if (!isRecord(value)) return false;
  return Object.entries(value).some(([key, inner]) =>
    isMasked(key)
      ? keywords.some((keyword) => keyword !== "type")
      : readsMasked(ownValue(schema.properties, key) ?? schema.additionalProperties, inner),
  );
}
