import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { isInteropZodSchema } from "@langchain/core/utils/types";
import { isRecord, messageOf, withoutUnusedDefinitions } from "@toolsure/base";
import { type AnyTool, ConfigError, type JsonSchema } from "@toolsure/core";
import { isStandardSchema } from "@toolsure/core/internal";

/** What a tool takes in, as JSON Schema. LangChain needs it at once, where our agent can wait for `compileTool`. */
export function shownSchema({ name, parameters, jsonSchema }: AnyTool<never>): JsonSchema {
  try {
    const { $schema: _dialect, type = "object", ...rest } = jsonSchema ?? describe(parameters);
    if (type !== "object") throw new Error("it must describe an object, such as z.object({ value: … })");
    return withoutUnusedDefinitions({ type, ...rest });
  } catch (cause) {
    throw new ConfigError(`The schema of tool ${JSON.stringify(name)} can't be used: ${messageOf(cause)}`, { cause });
  }
}

// LangChain's own converter describes what Zod 4 gives out, where a field with a default is required.
function describe(schema: object): JsonSchema {
  if (!isStandardSchema(schema)) return JSON.parse(JSON.stringify(schema));
  const converter: unknown = Reflect.get(schema["~standard"], "jsonSchema");
  if (isRecord(converter) && typeof converter.input === "function") return converter.input({ target: "draft-2020-12" });
  if (isInteropZodSchema(schema)) return { ...toJsonSchema(schema, { io: "input" }) };
  throw new Error("it has no JSON Schema. Give the tool a jsonSchema.");
}
