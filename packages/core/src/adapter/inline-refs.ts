import { isRecord, type JsonSchema, resolveRef } from "@toolsure/base";

// Inlining can multiply a schema's size. Past this many nodes, references keep only their type and description.
const MAX_NODES = 2000;
const SCHEMA_MAPS = new Set(["properties", "patternProperties"]);
const SCHEMAS = new Set(["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not"]);

/** A copy of a schema without `$ref` and `$defs`. Where it refers to itself, only the type and description remain. */
export function inlineRefs(root: JsonSchema): JsonSchema {
  let nodes = 0;
  const within = new Set<unknown>();
  const child = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(child);
    return isRecord(value) ? inline(value) : value;
  };
  const inline = (schema: JsonSchema): JsonSchema => {
    nodes += 1;
    within.add(schema);
    const { $ref, $defs: _defs, definitions: _definitions, ...keywords } = schema;
    const target = typeof $ref === "string" ? resolveRef(root, $ref) : undefined;
    const copy: Record<string, unknown> = {};
    if (isRecord(target)) {
      const { type, description } = target;
      const stop = within.has(target) || nodes > MAX_NODES;
      Object.assign(copy, stop ? { ...(!!type && { type }), ...(!!description && { description }) } : inline(target));
    }
    const own = Object.entries(keywords).map(([keyword, value]) => {
      if (!SCHEMA_MAPS.has(keyword) || !isRecord(value)) return [keyword, SCHEMAS.has(keyword) ? child(value) : value];
      return [keyword, Object.fromEntries(Object.entries(value).map(([name, one]) => [name, child(one)]))];
    });
    within.delete(schema);
    return { ...copy, ...Object.fromEntries(own) };
  };
  return inline(root);
}
