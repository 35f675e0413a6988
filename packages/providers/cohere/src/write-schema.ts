import { isRecord, typeOf } from "@toolsure/base";
import { type JsonSchema, ProviderError } from "@toolsure/core";
import { inlineRefs, mapSchema, objectRoot } from "@toolsure/core/adapter";
import type { Cohere } from "cohere-ai";

const IN_GRAMMAR = new Set(
  "type description properties required additionalProperties items enum const anyOf".split(" "),
);

/** A tool's parameters as the API takes them: an object whose properties each have one type, the required ones included. */
export function writeParameters(parameters: JsonSchema): JsonSchema {
  return mapSchema(objectRoot(inlineRefs(parameters)), (inner) => {
    const schema = Array.isArray(inner.type) ? withOneType(inner) : inner;
    const { properties: listed, required } = schema;
    if (!isRecord(listed)) return schema;
    const unlisted = Array.isArray(required) ? required.filter((name) => !Object.hasOwn(listed, name)) : [];
    const properties = [...Object.entries(listed), ...unlisted.map((name) => [name, true])]
      .filter(([, property]) => property !== false)
      .map(([name, property]) => [name, withOneType(isRecord(property) ? property : {})]);
    return { ...schema, properties: Object.fromEntries(properties) };
  });
}

// Tools are not strict, so the type is a hint, and the words keep the model free to use the others.
function withOneType(schema: JsonSchema): JsonSchema {
  const types = [...new Set(typesOf(schema))];
  const type = types.find((one) => one !== "null") ?? types[0] ?? "string";
  const others = types.length === 0 ? ["any other JSON value"] : types.filter((one) => one !== type);
  if (others.length === 0) return { ...schema, type };
  const description = [schema.description, `May also be: ${others.join(", ")}.`].filter(Boolean).join(" ");
  return { ...schema, type, description };
}

function typesOf(schema: unknown): unknown[] {
  if (!isRecord(schema)) return [];
  if (schema.type) return [schema.type].flat();
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (Array.isArray(values)) return values.map(typeOf);
  if (schema.properties || schema.items) return [schema.properties ? "object" : "array"];
  return [schema.anyOf, schema.oneOf, schema.allOf].flat().flatMap(typesOf);
}

/** The format for a response schema. Throws `schema_unsupported` where the API has no grammar for it. */
export function writeFormat(schema: JsonSchema): Cohere.ResponseFormatV2 {
  const jsonSchema = mapSchema(inlineRefs(schema), forGrammar);
  if (jsonSchema.type !== "object") refuse("whose root is not one object");
  return { type: "json_object", jsonSchema };
}

// What is left out only allows more, and validation checks the answer against the whole schema.
function forGrammar({ oneOf, ...given }: JsonSchema): JsonSchema {
  const kept = Object.entries({ anyOf: oneOf, ...given }).filter(
    ([key, value]) => IN_GRAMMAR.has(key) && value !== undefined,
  );
  const schema: JsonSchema = Object.fromEntries(kept);
  if (schema.anyOf) return schema;
  const { enum: values, required } = schema;
  const types = [...new Set(typesOf(schema))];
  if (types.length === 0) refuse("with a value of any type");
  if (types.includes("object") && !(Array.isArray(required) && required.length > 0)) {
    refuse("with an object that requires no property");
  }
  if (types.length === 1) return { ...schema, type: types[0] };
  const valuesOf = (type: unknown): JsonSchema =>
    Array.isArray(values)
      ? { enum: values.filter((value) => typeOf(value) === (type === "integer" ? "number" : type)) }
      : {};
  return { anyOf: types.map((type) => ({ ...schema, type, ...valuesOf(type) })) };
}

function refuse(what: string): never {
  throw new ProviderError(
    `Cohere cannot hold a reply to a schema ${what}. Use mode "auto" or "prompted", which need no response schema.`,
    { reason: "schema_unsupported" },
  );
}
