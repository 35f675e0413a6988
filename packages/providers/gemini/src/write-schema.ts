import { isRecord } from "@toolsure/base";
import type { JsonSchema } from "@toolsure/core";
import { inlineRefs } from "@toolsure/core/adapter";

// Gemini does not act on these, and a reference inside one would be left without its target.
const DROPPED = /^(\$.*|if|then|else|contains|propertyNames|additionalItems|contentSchema|dependen.*|unevaluated.*)$/;
const LISTS = ["anyOf", "oneOf", "allOf", "prefixItems"];

/**
 * A schema as Gemini takes it. It refuses a `$ref` with keywords beside it or in a required cycle, so references are inlined.
 * Nothing that the original allows is ruled out, and validation checks the rest.
 */
export function writeSchema(schema: JsonSchema): JsonSchema {
  return fit(inlineRefs(schema));
}

function fit(schema: unknown): JsonSchema {
  if (!isRecord(schema)) return {};
  const { const: only, ...kept } = Object.fromEntries(Object.entries(schema).filter(([key]) => !DROPPED.test(key)));
  if (Array.isArray(kept.items)) {
    kept.prefixItems = kept.items;
    delete kept.items;
  }
  for (const key of LISTS) if (Array.isArray(kept[key])) kept[key] = kept[key].map(fit);
  if ("items" in kept) kept.items = fit(kept.items);
  if (isRecord(kept.additionalProperties)) kept.additionalProperties = fit(kept.additionalProperties);

  const named = Object.entries(isRecord(kept.properties) ? kept.properties : {});
  // The API refuses to require a property that is not described.
  const required = Array.isArray(kept.required) ? kept.required : [];
  const properties = new Map(named.map(([name, child]): [string, JsonSchema] => [name, fit(child)]));
  for (const name of required) if (!properties.has(name)) properties.set(name, {});
  if (properties.size > 0) kept.properties = Object.fromEntries(properties);

  const { enum: listed, ...rest } = kept;
  const values = only === undefined ? listed : [only];
  return Array.isArray(values) ? withValues(rest, values) : rest;
}

// There is no `const`, and an `enum` holds strings or numbers, with their type beside it.
function withValues(schema: JsonSchema, values: unknown[]): JsonSchema {
  const types = [...new Set(values.map(typeOf))];
  const branches = types.map((type) => ({
    type,
    ...((type === "string" || type === "number") && { enum: values.filter((value) => typeOf(value) === type) }),
  }));
  const { type, ...rest } = schema;
  const unlisted = branches.some((branch) => !branch.enum && branch.type !== "null");
  const description = [schema.description, `One of: ${JSON.stringify(values)}`].filter(Boolean).join(" ");
  const told = { ...rest, ...(unlisted && { description }) };
  if (branches.length > 1) return { ...told, anyOf: branches };
  return { ...told, ...branches[0], ...(type === "integer" && { type }) };
}

function typeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}
