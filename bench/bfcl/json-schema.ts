import { isRecord } from "@toolsure/base";
import type { JsonSchema } from "@toolsure/core";

const TYPES = new Map<unknown, string | undefined>([
  ["dict", "object"],
  ["float", "number"],
  ["tuple", "array"],
  ["any", undefined],
]);

/**
 * BFCL's parameters, which have Python's types, as JSON Schema.
 * A default moves into the description: some contenders would fill it in, and be scored on what the model never wrote.
 */
export function toJsonSchema(parameters: Record<string, unknown>): JsonSchema {
  const { type, description, properties, items, default: fallback, optional: _, ...rest } = parameters;
  const jsonType = TYPES.has(type) ? TYPES.get(type) : type;
  const text = describe(description, fallback);
  return {
    ...(jsonType !== undefined && { type: jsonType }),
    ...(text && { description: text }),
    ...(isRecord(properties) && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, value]) => [name, convert(value)])),
    }),
    ...(items !== undefined && { items: convert(items) }),
    ...rest,
  };
}

function convert(value: unknown): JsonSchema {
  return isRecord(value) ? toJsonSchema(value) : {};
}

function describe(description: unknown, fallback: unknown): string {
  const text = typeof description === "string" ? description : "";
  if (fallback === undefined || /default/i.test(text)) return text;
  return `${text} Default: ${JSON.stringify(fallback)}.`.trim();
}
