import { isRecord, type JsonObject } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import type { ErrorObject } from "ajv";
import { type Issue, type Validator, withinAny } from "./validate.ts";

/** A validator for plain JSON Schema: draft 2020-12, or draft-07 where `$schema` names an older draft. */
export async function jsonSchemaValidator(
  { $schema, $async: _, ...schema }: JsonObject,
  fillDefaults: boolean,
): Promise<Validator> {
  // With `$async`, Ajv would answer with a promise, which reads as a pass.
  const text = JSON.stringify(schema);
  // A list under `items` is a draft-07 tuple, whatever the schema declares.
  const older = String($schema).includes("draft-0") || text.includes('"items":[');
  const Ajv = older ? (await import("ajv")).Ajv : (await import("ajv/dist/2020.js")).Ajv2020;
  const compile = (useDefaults: boolean, allErrors: boolean) =>
    new Ajv({
      useDefaults,
      allErrors,
      ownProperties: true,
      // Tool schemas in the wild carry vendors' keywords and formats, and patterns that the `u` flag refuses.
      strict: false,
      validateFormats: false,
      unicodeRegExp: text.includes("\\\\p{"),
      meta: false,
      validateSchema: false,
    }).compile(JSON.parse(text, tagsFirst));
  // To find every error Ajv reads each branch of a union to its end, which through `$ref` takes exponential time.
  const firstOnly = text.includes('"$ref":');
  const check = compile(false, !firstOnly);
  const fill = fillDefaults && text.includes('"default":') ? compile(true, !firstOnly) : undefined;
  let fillToTheEnd = firstOnly ? undefined : fill;

  return async (value) => {
    if (fill) {
      const filled = structuredClone(value);
      if (fill(filled)) return { value: filled };
      if (!firstOnly || check(value)) {
        // Schemas often give a default that they would refuse (`null` for a string). Only those are left out.
        fillToTheEnd ??= compile(true, true);
        fillToTheEnd(filled);
        for (const error of fillToTheEnd.errors ?? []) dropDefault(filled, value, toIssue(error).path);
        if (check(filled)) return { value: filled };
      }
    }
    return check(value) ? { value } : { issues: withoutOtherBranches(check.errors ?? []).map(toIssue), firstOnly };
  };
}

// Ajv checks properties in order, so a union's tag should rule a branch out before anything nested is read.
function tagsFirst(key: string, value: Json): Json {
  if (key !== "properties" || !isRecord(value)) return value;
  const rank = (schema: Json): number => (isRecord(schema) && ("const" in schema || "enum" in schema) ? 0 : 1);
  return Object.fromEntries(Object.entries(value).sort(([, a], [, b]) => rank(a) - rank(b)));
}

const BRANCH_KEYWORDS = new Set(["anyOf", "oneOf", "type", "const", "enum", "required", "additionalProperties"]);

// Where a union fails on a bound or a pattern, the complaints of its other branches only mislead.
function withoutOtherBranches(errors: ErrorObject[]): ErrorObject[] {
  const pathOf = ({ instancePath }: ErrorObject): string[] => instancePath.split("/");
  const inUnion = withinAny(errors.filter(({ keyword }) => keyword === "anyOf" || keyword === "oneOf").map(pathOf));
  const kept = errors.filter((error) => !BRANCH_KEYWORDS.has(error.keyword) || !inUnion(pathOf(error)));
  return kept.some((error) => inUnion(pathOf(error))) ? kept : errors;
}

function dropDefault(filled: unknown, given: unknown, [key, ...rest]: PropertyKey[]): void {
  if (key === undefined || !(filled instanceof Object && given instanceof Object)) return;
  if (Object.hasOwn(given, key)) dropDefault(Reflect.get(filled, key), Reflect.get(given, key), rest);
  else Reflect.deleteProperty(filled, key);
}

function toIssue({ instancePath, keyword, params, message = "is not valid" }: ErrorObject): Issue {
  const path = instancePath
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (keyword === "required") return { path: [...path, params.missingProperty], message: "is required" };
  if (keyword === "additionalProperties")
    return { path: [...path, params.additionalProperty], message: "is not a known key" };
  if (keyword === "enum") return { path, message: `must be one of ${JSON.stringify(params.allowedValues)}` };
  if (keyword === "const") return { path, message: `must be ${JSON.stringify(params.allowedValue)}` };
  return { path, message };
}
