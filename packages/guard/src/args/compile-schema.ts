import { messageOf } from "@toolsure/base";
import type { Ajv2020, ErrorObject } from "ajv/dist/2020.js";
import loadAjv from "../../load-ajv.cjs";
import type { ArgsSchema } from "../policy.ts";
import { mistake, type Path } from "../read-fields.ts";
import type { Snapshot } from "../snapshot.ts";
import { KEYWORDS } from "./keywords.ts";
import { argsToJudge, type DefaultsOptions, keysOf, type SchemaKeys } from "./tool-defaults.ts";

/**
 * Says how the arguments fail a schema, with the defaults of the tool's `definition`. It gives nothing if they fit,
 * and never quotes their values.
 */
export type SchemaCheck = (args: Snapshot | undefined, options?: DefaultsOptions) => string | undefined;

/** Compiles the schemas of one policy, as `readSchema` gives them. Ajv is loaded for the first. */
export function schemaCompiler(cwd: string | null | undefined): (schema: ArgsSchema, path: Path) => SchemaCheck {
  let ajv: Ajv2020 | undefined;
  return (schema, path) => {
    ajv ??= createAjv(cwd);
    try {
      return withDefaults(checkWith(ajv.compile(schema)), keysOf(schema));
    } catch (error) {
      throw mistake(path, `is not a usable schema: ${JSON.stringify(messageOf(error).slice(0, 200))}.`);
    }
  };
}

function withDefaults(check: SchemaCheck, keys: SchemaKeys): SchemaCheck {
  return (args, options = {}) => {
    for (const form of argsToJudge(args, options, keys)) {
      const problem = check(form);
      if (problem) return form === args || problem === check(args) ? problem : `with the tool's defaults, ${problem}`;
    }
    return undefined;
  };
}

function checkWith(fits: { (value: unknown): boolean; errors?: ErrorObject[] | null }): SchemaCheck {
  return (args) => {
    if (!args || args.opaque.length > 0) return "the arguments are not plain data, so a schema can't judge them";
    try {
      if (fits(args.value ?? {})) return undefined;
      // The last is the one that settled it; those before it are from the branches of an anyOf.
      return describe(fits.errors?.at(-1));
    } catch {
      return "the schema could not be applied; the arguments may be nested too deeply";
    }
  };
}

function createAjv(cwd: string | null | undefined): Ajv2020 {
  const ajv = new (loadAjv())({
    ownProperties: true,
    strictTypes: false,
    strictTuples: false,
    allowMatchingProperties: true,
    // `readSchema` has checked the keywords, and compiling the meta-schema would double the time to start.
    meta: false,
    validateSchema: false,
  });
  for (const [keyword, { compile, wants }] of KEYWORDS) {
    ajv.addKeyword({
      keyword,
      errors: false,
      error: { message: ({ schema }) => `must be ${wants} ${schema.join(" or ")}` },
      compile(entries: string[]) {
        const passes = compile(entries, cwd);
        return (value: unknown) => typeof value === "string" && passes(value);
      },
    });
  }
  return ajv;
}

function describe(error: ErrorObject | undefined): string {
  const place = error?.instancePath.slice(1, 200).replaceAll("/", ".") || "the arguments";
  const extra = error?.params.additionalProperty ?? error?.params.unevaluatedProperty;
  if (extra !== undefined) return `${place} must not have ${JSON.stringify(String(extra).slice(0, 80))}`;
  return `${place.replace(/\p{Cc}/gu, " ")} ${error?.message}`;
}
