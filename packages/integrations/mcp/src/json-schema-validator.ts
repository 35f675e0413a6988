import type { JsonSchemaValidator, jsonSchemaValidator as SdkValidator } from "@modelcontextprotocol/client";
import type { JsonSchema } from "@toolsure/base";
import { compileValidator } from "@toolsure/base/json-schema";
import { describeIssues } from "@toolsure/executor";

/** Our validator, as the SDK takes one to check a result against its `outputSchema`. The SDK's own needs `eval`. */
export const jsonSchemaValidator: SdkValidator = {
  getValidator<T>(schema: JsonSchema): JsonSchemaValidator<T> {
    const validate = compileValidator(schema);
    const fits = (value: unknown): value is T => validate(value).length === 0;
    return (data) =>
      fits(data)
        ? { valid: true, data, errorMessage: undefined }
        : { valid: false, data: undefined, errorMessage: describeIssues(validate(data)) };
  },
};
