import { isRecord } from "@toolsure/base";
import type { JsonSchema, ToolSpec } from "@toolsure/core";
import { inlineRefs } from "@toolsure/core/adapter";
import type { Tool } from "ollama/browser";

/** Keywords that Ollama drops before the model sees a tool, and how a description says each. */
const DESCRIBED: Record<string, string> = {
  minimum: "at least",
  exclusiveMinimum: "more than",
  maximum: "at most",
  exclusiveMaximum: "less than",
  multipleOf: "a multiple of",
  minLength: "minimum length",
  maxLength: "maximum length",
  pattern: "pattern",
  format: "format",
  minItems: "minimum items",
  maxItems: "maximum items",
  uniqueItems: "unique items",
  additionalProperties: "values",
  default: "default",
};

const written = new WeakMap<JsonSchema, JsonSchema>();

/** A tool in the few keywords that Ollama keeps. What it would drop moves into the descriptions. */
export function writeTool({ name, description, parameters }: ToolSpec): Tool {
  const schema = written.get(parameters) ?? flattenRoot(reduce(inlineRefs(parameters)));
  written.set(parameters, schema);
  return { type: "function", function: { name, description, parameters: schema } };
}

interface Reduced {
  type?: unknown;
  description?: string;
  enum?: unknown[];
  items?: Reduced;
  anyOf?: Reduced[];
  properties?: Record<string, Reduced>;
  required?: unknown[];
}

// Ollama refuses a whole request over a schema that is just `true`, so each one becomes an object.
function reduce(given: unknown): Reduced {
  if (!isRecord(given)) return {};
  const { type, properties, required, items, prefixItems, allOf } = given;
  const values = "const" in given ? [given.const] : given.enum;
  const branches = given.anyOf ?? given.oneOf;
  const tuple = prefixItems ?? items;
  const description = describe(given);
  const own: Reduced = {
    ...(type !== undefined && { type }),
    ...(description && { description }),
    ...(Array.isArray(values) && { enum: values }),
    ...(Array.isArray(tuple) ? { items: { anyOf: tuple.map(reduce) } } : isRecord(items) && { items: reduce(items) }),
    ...(Array.isArray(branches) && { anyOf: branches.map(reduce) }),
    ...(isRecord(properties) && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, child]) => [key, reduce(child)])),
    }),
    ...(Array.isArray(required) && { required }),
  };
  return Array.isArray(allOf) ? [...allOf.map(reduce), own].reduce(merge) : own;
}

function describe(schema: JsonSchema): string {
  const notes = Object.entries(DESCRIBED).flatMap(([keyword, words]) => {
    const value = schema[keyword];
    if (keyword === "additionalProperties") return isRecord(value) && value.type ? `${words} ${value.type}` : [];
    // Zod gives every integer the bounds of a safe one, and every format its long pattern.
    const noise = Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER || (keyword === "pattern" && schema.format);
    if (value === undefined || noise) return [];
    return `${words} ${typeof value === "string" && keyword !== "default" ? value : JSON.stringify(value)}`;
  });
  const text = typeof schema.description === "string" ? schema.description : "";
  return notes.length > 0 ? `${text} (${notes.join(", ")})`.trim() : text;
}

function merge(a: Reduced, b: Reduced): Reduced {
  return {
    ...a,
    ...b,
    ...(a.description && b.description && { description: `${b.description} ${a.description}` }),
    ...(a.properties && b.properties && { properties: { ...a.properties, ...b.properties } }),
    ...(a.required && b.required && { required: [...new Set([...a.required, ...b.required])] }),
  };
}

// At the root Ollama keeps no union, so the model is shown the properties of every branch.
function flattenRoot({ anyOf = [], properties = {}, required = [] }: Reduced): JsonSchema {
  const byName = new Map<string, Map<string, Reduced>>();
  for (const [name, schema] of anyOf.flatMap((branch) => Object.entries(branch.properties ?? {}))) {
    byName.set(name, (byName.get(name) ?? new Map()).set(JSON.stringify(schema), schema));
  }
  const joined = [...byName].map(([name, forms]) => [name, either([...forms.values()])]);
  const always = anyOf[0]?.required?.filter((name) => anyOf.every((branch) => branch.required?.includes(name))) ?? [];
  return {
    type: "object",
    properties: { ...Object.fromEntries(joined), ...properties },
    required: [...new Set([...required, ...always])],
  };
}

function either(forms: Reduced[]): Reduced {
  const [first = {}] = forms;
  if (forms.length === 1) return first;
  const choices = forms.every((form) => form.enum && form.type === first.type);
  return choices ? { ...first, enum: [...new Set(forms.flatMap((form) => form.enum))] } : { anyOf: forms };
}
