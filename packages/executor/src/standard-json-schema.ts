import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { warn } from "@toolsure/base";
import type { JsonSchema } from "@toolsure/core";
import type { ZodType as Zod3Schema } from "zod/v3";
import type { $ZodType as Zod4Schema } from "zod/v4/core";
import type { Options } from "zod-to-json-schema";

const ZOD_3_OPTIONS: Partial<Options> = {
  pipeStrategy: "input",
  removeAdditionalStrategy: "strict",
  // As in Zod 4, an object that strips unknown keys must not look like one that keeps them.
  postProcess(schema, definition) {
    const strips = "unknownKeys" in definition && definition.unknownKeys === "strip";
    if (strips && schema && "additionalProperties" in schema && schema.additionalProperties === true) {
      Reflect.deleteProperty(schema, "additionalProperties");
    }
    return schema;
  },
};

/** The JSON Schema of what a Standard Schema takes in, so that fields with defaults stay optional. */
export async function standardJsonSchema(schema: StandardSchemaV1, owner: string): Promise<JsonSchema> {
  if (describesItself(schema)) return schema["~standard"].jsonSchema.input({ target: "draft-2020-12" });
  if (isZod4(schema)) {
    const { toJSONSchema } = await import("zod/v4/core");
    return toJSONSchema(schema, { io: "input" });
  }
  if (isZod3(schema)) {
    const { zodToJsonSchema } = await import("zod-to-json-schema");
    return zodToJsonSchema(schema, ZOD_3_OPTIONS);
  }
  warn(
    `the ${schema["~standard"].vendor} schema of ${owner} has no JSON Schema, so the model is not shown its fields. Give the tool a jsonSchema, or wrap the schema (Valibot: toStandardJsonSchema).`,
  );
  return { type: "object" };
}

/** The same without waiting. Converters load by `require`, which bundlers don't follow, so tools use the other. */
export function standardJsonSchemaSync(schema: StandardSchemaV1): JsonSchema {
  if (describesItself(schema)) return schema["~standard"].jsonSchema.input({ target: "draft-2020-12" });
  const { vendor } = schema["~standard"];
  if (vendor !== "zod") throw new Error(`this ${vendor} schema has no JSON Schema`);
  const load = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  if (isZod4(schema)) return load("zod/v4/core").toJSONSchema(schema, { io: "input" });
  return load("zod-to-json-schema").zodToJsonSchema(schema, ZOD_3_OPTIONS);
}

function describesItself(schema: StandardSchemaV1): schema is StandardSchemaV1 & StandardJSONSchemaV1 {
  return "jsonSchema" in schema["~standard"];
}

// Zod Mini, and Zod 4 before 4.2.
function isZod4(schema: StandardSchemaV1): schema is Zod4Schema {
  return "_zod" in schema;
}

function isZod3(schema: StandardSchemaV1): schema is Zod3Schema {
  return schema["~standard"].vendor === "zod";
}
