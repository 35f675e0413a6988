import { isRecord, schemaParts } from "@toolsure/base";
import type { JsonSchema } from "@toolsure/core";

/**
 * A key, at any depth, that differs from one of the schema's only in letter case. Go's JSON reader, for one, takes
 * "PATH" for "path", which a policy does not.
 */
export function keyInOtherCase(value: unknown, root: JsonSchema, schemas: unknown[] = [root]): string | undefined {
  if (typeof value !== "object" || value === null || schemas.length === 0) return undefined;
  const parts = schemaParts(root, ...schemas);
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

function fold(key: string): string {
  return key.toUpperCase().toLowerCase();
}
