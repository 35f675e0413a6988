import { listIn, typeOf } from "@toolsure/base";
import type { Json, JsonSchema } from "@toolsure/core";
import type { ReadContext } from "./dialect.ts";
import { parseValue } from "./read-value.ts";

/**
 * The value of a parameter in a dialect that writes strings without quotes, and all else as JSON or as Python prints it.
 * Only the schema can tell `3` from `"3"`. Text that is not of the type stays text, for validation to report.
 */
export function rawValue(text: string, tool: string, key: string, { tools, maxDepth }: ReadContext): Json {
  const schemas = tools.schemasOf(tool, key);
  const types = new Set(schemas.flatMap(typesOf));
  const isChoice = schemas.some((schema) => choicesOf(schema).includes(text));
  if (schemas.length === 0 || isChoice || (types.size === 1 && types.has("string"))) return text;

  const value = parseValue(text, maxDepth);
  if (value === undefined) return text;
  if (types.size > 0 && !types.has("string")) return value;
  // Where a string would do too, only the plain spelling of another type is that type.
  const isPlain = typeof value === "object" && value !== null ? /^\s*[[{]/.test(text) : PLAIN.test(text);
  const fits = types.size === 0 || types.has(typeOf(value));
  const isExact = typeof value !== "number" || `${value}` === text;
  return isPlain && fits && isExact && typeof value !== "string" ? value : text;
}

const PLAIN = /^(null|None|[Tt]rue|[Ff]alse|[\d.e+-]+)$/;

function choicesOf(schema: JsonSchema): unknown[] {
  return "const" in schema ? [schema.const] : listIn(schema.enum);
}

function typesOf(schema: JsonSchema): string[] {
  const declared = [schema.type ?? [], schema.nullable === true ? "null" : []].flat();
  return [...declared.map((type) => (type === "integer" ? "number" : String(type))), ...choicesOf(schema).map(typeOf)];
}
