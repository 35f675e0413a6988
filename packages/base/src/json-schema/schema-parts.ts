import { isRecord, type JsonSchema } from "../json.ts";
import { resolveRef } from "./resolve-ref.ts";

/** A schema and all that it stands for or chooses among, through `$ref`, `anyOf`, `oneOf` and `allOf`, each once. */
export function schemaParts(root: JsonSchema, schema: unknown): JsonSchema[] {
  const parts = new Set<JsonSchema>(isRecord(schema) ? [schema] : []);
  for (const { $ref, anyOf, oneOf, allOf } of parts) {
    const inner = [typeof $ref === "string" ? resolveRef(root, $ref) : [], anyOf, oneOf, allOf].flat();
    for (const part of inner) if (isRecord(part)) parts.add(part);
  }
  return [...parts];
}
