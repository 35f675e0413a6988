import { isRecord, messageOf } from "@toolsure/base";
import { ConfigError, type Json, type JsonSchema, type Repair, type Schema } from "@toolsure/core";
import { isStandardSchema } from "@toolsure/core/internal";
import { repairValue, takesAsMeant } from "./repair/repair-value.ts";
import { standardJsonSchemaSync } from "./standard-json-schema.ts";

/**
 * Gives arguments as their schema wants them, wherever they have exactly one reading: `{ citi: "Paris", days: "3" }`
 * becomes `{ city: "Paris", days: 3 }`. The rest passes through untouched, so validate the result. `args` is never changed.
 * It is for a loop of your own. An agent repairs through `fitToSchema`.
 */
export function repairArguments(schema: Schema, args: unknown, onRepair?: (repair: Repair) => void): unknown {
  const jsonSchema = jsonSchemaOf(schema);
  if (!hasJsonType(args)) return args;
  let findings = repairValue(jsonSchema, args, "all", {});
  if (findings.repairs.length > 0 && isValid(schema, args, findings.value))
    findings = repairValue(jsonSchema, args, "rescue", {});
  for (const repair of findings.repairs) onRepair?.(repair);
  return findings.value;
}

// What is not JSON further in, such as a Date, matches no rule and passes through.
function hasJsonType(value: unknown): value is Json {
  return ["object", "string", "number", "boolean"].includes(typeof value);
}

const converted = new WeakMap<Schema, JsonSchema>();

function jsonSchemaOf(schema: Schema): JsonSchema {
  try {
    if (isStandardSchema(schema)) {
      const jsonSchema = converted.get(schema) ?? standardJsonSchemaSync(schema);
      converted.set(schema, jsonSchema);
      return jsonSchema;
    }
    if (!isRecord(schema)) throw new Error("it is not an object");
    if (Object.values(schema).some(isStandardSchema)) throw new Error("its fields are not wrapped in z.object({ … })");
    // What is known of a schema is kept by its identity, and the caller may change this one between calls.
    return { ...schema };
  } catch (cause) {
    throw new ConfigError(
      `repairArguments can't use this schema: ${messageOf(cause)}. Pass a Zod schema, a JSON Schema, or a Standard Schema that describes itself (Valibot: toStandardJsonSchema).`,
      { cause },
    );
  }
}

// A schema that converts for itself, as with z.preprocess, takes more than its JSON Schema shows.
function isValid(schema: Schema, args: Json, repaired: Json): boolean {
  if (!isStandardSchema(schema)) return false;
  try {
    const result = schema["~standard"].validate(structuredClone(args));
    if (!(result instanceof Promise)) return !result.issues && takesAsMeant(result.value, args, repaired);
    // Its answer comes too late, and its failure must not end the process.
    result.catch(() => {});
    return false;
  } catch {
    return false;
  }
}
