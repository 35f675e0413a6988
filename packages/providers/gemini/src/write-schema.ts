import { listIn, recordIn, typeOf } from "@toolsure/base";
import type { JsonSchema } from "@toolsure/core";
import { inlineRefs, mapSchema } from "@toolsure/core/adapter";

// Gemini does not act on these.
const DROPPED = /^(\$.*|if|then|else|contains|propertyNames|additionalItems|contentSchema|dependen.*|unevaluated.*)$/;
const LISTS = ["anyOf", "oneOf", "allOf", "prefixItems"];

/**
 * A schema as Gemini takes it. It refuses a `$ref` with keywords beside it or in a required cycle, so references are inlined.
 * Nothing that the original allows is ruled out, and validation checks the rest.
 */
export function writeSchema(schema: JsonSchema): JsonSchema {
  return mapSchema(inlineRefs(schema), fit);
}

// Gemini takes no `true` or `false` for a schema, so each becomes `{}`.
function fit(schema: JsonSchema): JsonSchema {
  const { const: only, ...kept } = Object.fromEntries(Object.entries(schema).filter(([key]) => !DROPPED.test(key)));
  if (Array.isArray(kept.items)) {
    kept.prefixItems = kept.items;
    delete kept.items;
  }
  for (const key of LISTS) if (Array.isArray(kept[key])) kept[key] = kept[key].map(recordIn);
  if ("items" in kept) kept.items = recordIn(kept.items);

  const properties = new Map(Object.entries(recordIn(kept.properties)).map(([name, one]) => [name, recordIn(one)]));
  // The API refuses to require a property that is not described.
  for (const name of listIn(kept.required).map(String)) if (!properties.has(name)) properties.set(name, {});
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
