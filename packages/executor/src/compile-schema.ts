import { isRecord, messageOf } from "@toolsure/base";
import { type AnyTool, ConfigError, type Json, type JsonSchema, type Schema } from "@toolsure/core";
import { isStandardSchema } from "@toolsure/core/internal";
import { standardJsonSchema } from "./standard-json-schema.ts";
import { standardValidator, type Validator } from "./validate.ts";
import { jsonSchemaValidator } from "./validate-json-schema.ts";

/** A schema of any kind, as the model is shown it and as we check against it. */
export interface CompiledSchema {
  jsonSchema: JsonSchema;
  validate: Validator;
}

/** What a tool may say about its schema. */
type SchemaOptions = Pick<AnyTool, "jsonSchema" | "fillDefaults">;

/** Compiles a schema, loading only the library that its kind needs. `owner` names it in errors. */
export async function compileSchema(
  schema: Schema,
  owner: string,
  { jsonSchema: shown, fillDefaults = true }: SchemaOptions = {},
): Promise<CompiledSchema> {
  try {
    if (isStandardSchema(schema)) {
      const jsonSchema = shown ?? (await standardJsonSchema(schema, owner));
      return { jsonSchema: withoutDialect(jsonSchema), validate: standardValidator(schema) };
    }
    if (Object.values(schema).some(isStandardSchema)) throw new Error("wrap its fields in z.object({ … })");
    // A JSON copy: builders such as TypeBox add symbols, and the caller may change the original.
    const plain: Json = JSON.parse(JSON.stringify(schema));
    if (!isRecord(plain)) throw new Error("it is not an object");
    return { jsonSchema: withoutDialect(shown ?? plain), validate: jsonSchemaValidator(plain, fillDefaults) };
  } catch (cause) {
    throw new ConfigError(`The schema of ${owner} can't be used: ${messageOf(cause)}`, { cause });
  }
}

// `$schema` costs tokens, and some providers refuse it.
function withoutDialect({ $schema: _, ...schema }: JsonSchema): JsonSchema {
  return schema;
}
