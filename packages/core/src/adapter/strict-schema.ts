import { isRecord, type JsonSchema, listIn, recordIn } from "@toolsure/base";

const NOT_STRICT = ["oneOf", "allOf", "not", "if", "prefixItems", "patternProperties", "dependentRequired"];

/** Whether OpenAI's strict mode takes a schema: an object, typed throughout, with every object closed and fully required. */
export function isStrictSchema(root: JsonSchema): boolean {
  return root.type === "object" && !root.anyOf && isStrict(root);
}

function isStrict(schema: unknown): boolean {
  if (!isRecord(schema) || NOT_STRICT.some((keyword) => keyword in schema)) return false;
  const { type, $ref, anyOf, items, required, additionalProperties } = schema;
  if (!type && !$ref && !anyOf && !schema.enum && !("const" in schema)) return false;
  const types = [type].flat();
  const properties = recordIn(schema.properties);
  if (types.includes("object")) {
    const needed = new Set(listIn(required));
    if (additionalProperties !== false || Object.keys(properties).some((name) => !needed.has(name))) return false;
  }
  if (types.includes("array") && !isStrict(items)) return false;
  const named = [properties, schema.$defs, schema.definitions].flatMap((map) => Object.values(recordIn(map)));
  return [...named, ...listIn(anyOf)].every(isStrict);
}
