import type { Anthropic } from "@anthropic-ai/sdk";
import { isRecord } from "@toolsure/base";
import { type JsonSchema, ProviderError } from "@toolsure/core";
import { inlineRefs, mapSchema, objectRoot } from "@toolsure/core/adapter";
import { importSdk } from "./import-sdk.ts";

const PARAMETER_NAME = /^[\w.-]{1,64}$/;

/** A tool's parameters as the API takes them: a plain object at the root, in the 2020-12 draft, with plain names. */
export function writeInputSchema(parameters: JsonSchema): Anthropic.Tool.InputSchema {
  const schema = objectRoot(mapSchema(parameters, inCurrentDraft));
  if (Object.keys(schema.properties).every((name) => PARAMETER_NAME.test(name))) return schema;

  // One name such as "$filter" fails the whole request. Described in words, it reaches the model unchanged.
  const { additionalProperties: _closed, properties, required = [], ...rest } = objectRoot(inlineRefs(schema));
  const odd = Object.keys(properties).filter((name) => !PARAMETER_NAME.test(name));
  const notes = odd.map((name) => {
    const need = required.includes(name) ? "required" : "optional";
    return `It also has the ${need} property ${JSON.stringify(name)}: ${JSON.stringify(properties[name])}.`;
  });
  return {
    ...rest,
    description: [rest.description, ...notes].filter(Boolean).join(" "),
    properties: Object.fromEntries(Object.entries(properties).filter(([name]) => PARAMETER_NAME.test(name))),
    required: required.filter((name) => PARAMETER_NAME.test(name)),
  };
}

// Zod 3 and many MCP servers write older drafts, and the API refuses the forms that have changed since.
function inCurrentDraft(older: JsonSchema): JsonSchema {
  const { $schema: _dialect, ...schema }: Record<string, unknown> = older;
  if (Array.isArray(schema.items)) {
    Object.assign(schema, { prefixItems: schema.items, items: schema.additionalItems, additionalItems: undefined });
  }
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" })) {
    if (schema[flag] === true) Object.assign(schema, { [flag]: schema[bound], [bound]: undefined });
    else if (schema[flag] === false) schema[flag] = undefined;
  }
  if (typeof schema.required === "boolean") schema.required = undefined;
  return schema;
}

/** The format for a response schema. Throws `schema_unsupported` where the API's grammar would forbid a valid reply. */
export async function writeFormat(schema: JsonSchema): Promise<Anthropic.JSONOutputFormat> {
  const { transformJSONSchema } = await importSdk();
  try {
    // Inlining leaves a recursive reference as an object without properties, which is refused with the rest.
    return { type: "json_schema", schema: transformJSONSchema(mapSchema(inlineRefs(schema), assertClosed)) };
  } catch (cause) {
    throw new ProviderError(
      'Anthropic cannot hold a reply to a schema with recursion, an open object or a value without a type. Use mode "auto" or "prompted", which need no response schema.',
      { reason: "schema_unsupported", cause },
    );
  }
}

// The SDK would close an open object, and the model could then write only `{}` in place of a map.
function assertClosed(schema: JsonSchema): JsonSchema {
  const { type, properties, additionalProperties: others } = schema;
  const hasNames = isRecord(properties) && Object.keys(properties).length > 0;
  const isOpen = [type].flat().includes("object") && others !== false && (!hasNames || others !== undefined);
  if (isOpen) throw new Error("An object takes properties that it does not name.");
  return schema;
}
