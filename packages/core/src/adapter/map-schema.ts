import { isRecord, type JsonSchema } from "@toolsure/base";

const BY_NAME = new Set(["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"]);
const DIRECT = new Set(
  "items prefixItems additionalItems contains additionalProperties anyOf oneOf allOf not if then else".split(" "),
);

/** A copy of a schema in which `change` has replaced it and every schema within it, innermost first. */
export function mapSchema(schema: JsonSchema, change: (schema: JsonSchema) => JsonSchema): JsonSchema {
  const inner = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inner);
    return isRecord(value) ? mapSchema(value, change) : value;
  };
  const keywords = Object.entries(schema).map(([keyword, value]) => {
    if (DIRECT.has(keyword)) return [keyword, inner(value)];
    if (!BY_NAME.has(keyword) || !isRecord(value)) return [keyword, value];
    return [keyword, Object.fromEntries(Object.entries(value).map(([name, one]) => [name, inner(one)]))];
  });
  return change(Object.fromEntries(keywords));
}
