import type { JsonObject } from "@toolsure/base";
import { compileValidator } from "@toolsure/base/json-schema";
import type { Validator } from "./validate.ts";

/** A validator for plain JSON Schema. */
export function jsonSchemaValidator(schema: JsonObject, fillDefaults: boolean): Validator {
  const validate = compileValidator(schema);
  const mayFill = fillDefaults && JSON.stringify(schema).includes('"default":');
  return async (value) => {
    if (mayFill) {
      const filled = structuredClone(value);
      validate(filled, { fillDefaults });
      const refused = validate(filled);
      // Schemas often give a default that they would refuse (`null` for a string). Only those are left out.
      for (const { path } of refused) dropDefault(filled, value, path);
      if (refused.length === 0 || validate(filled).length === 0) return { value: filled };
    }
    const issues = validate(value);
    return issues.length === 0 ? { value } : { issues };
  };
}

function dropDefault(filled: unknown, given: unknown, [key, ...rest]: PropertyKey[]): void {
  if (key === undefined || !(filled instanceof Object && given instanceof Object)) return;
  if (Object.hasOwn(given, key)) dropDefault(Reflect.get(filled, key), Reflect.get(given, key), rest);
  else Reflect.deleteProperty(filled, key);
}
