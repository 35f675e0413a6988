import { isRecord, listIn, reachedFrom, resolveRef, schemaParts } from "@toolsure/base";
import type { ArgsSchema } from "../policy.ts";

/** The keywords that hold a list of schemas for the same value. */
export const BRANCHES = ["anyOf", "oneOf", "allOf"];

/** The schemas that speak of a value or of its items, in any branch. */
export function sayingOf(schema: unknown, root: unknown): ArgsSchema[] {
  return reachedFrom([schema], (each) => [each.items, ...schemaParts(root, each)]);
}

/** Whether a schema has one of the keywords, for the value itself or for its items. */
export function uses(schema: unknown, keywords: string[], root: unknown): boolean {
  return sayingOf(schema, root).some((each) => keywords.some((keyword) => keyword in each));
}

/** Whether an object can have no property that the schema doesn't speak of. */
export function isClosed(schema: unknown, root: unknown, known: Map<unknown, boolean> = new Map()): boolean {
  if (!isRecord(schema) || known.has(schema)) return known.get(schema) ?? schema === false;
  if (schema.additionalProperties === false || schema.unevaluatedProperties === false) return true;
  if ("const" in schema || "enum" in schema) return true;
  // What a `$ref` that leads back here will find.
  known.set(schema, false);
  const closes = (inner: unknown): boolean => isClosed(inner, root, known);
  const closed =
    [resolveRef(root, schema.$ref), ...listIn(schema.allOf)].some(closes) ||
    [schema.anyOf, schema.oneOf].some((branches) => Array.isArray(branches) && branches.every(closes));
  known.set(schema, closed);
  return closed;
}
