import { isRecord, resolveRef } from "@toolsure/base";
import type { JsonSchema } from "@toolsure/core";

/**
 * A key, at any depth, that differs from one of the schema's only in letter case. Go's JSON reader, for one, takes
 * "PATH" for "path", which a policy does not.
 */
export function keyInOtherCase(value: unknown, root: JsonSchema, schemas: unknown[] = [root]): string | undefined {
  if (typeof value !== "object" || value === null || schemas.length === 0) return undefined;
  const parts = partsOf(schemas, root);
  const declared = parts.flatMap(({ properties }) => (isRecord(properties) ? Object.entries(properties) : []));
  const folded = new Set(declared.map(([name]) => fold(name)));
  const others = parts.flatMap((part) =>
    Array.isArray(value) ? [part.items, part.prefixItems].flat() : part.additionalProperties,
  );
  for (const [key, member] of Object.entries(value)) {
    const own = declared.filter(([name]) => name === key).map(([, schema]) => schema);
    if (own.length === 0 && folded.has(fold(key))) return key;
    const found = keyInOtherCase(member, root, (own.length > 0 ? own : others).filter(isRecord));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The schemas, with all that they refer to or are made of. */
function partsOf(schemas: unknown[], root: JsonSchema): Record<string, unknown>[] {
  const parts = new Set(schemas.filter(isRecord));
  for (const { $ref, allOf, anyOf, oneOf } of parts) {
    const more = [typeof $ref === "string" && resolveRef(root, $ref), allOf, anyOf, oneOf].flat();
    for (const part of more.filter(isRecord)) parts.add(part);
  }
  return [...parts];
}

function fold(key: string): string {
  return key.toUpperCase().toLowerCase();
}
