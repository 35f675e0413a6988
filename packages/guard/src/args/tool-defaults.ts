import {
  hasType,
  isRecord,
  type JsonSchema,
  listIn,
  reachedFrom,
  recordIn,
  resolveRef,
  subschemasOf,
  ToolsureError,
  typeOf,
} from "@toolsure/base";
import { Budget } from "@toolsure/base/json-schema";
import type { CheckOptions } from "../options.ts";
import { isPlainObject, ownValue, type Snapshot } from "../snapshot.ts";

/** What a check knows of its tool's defaults. */
export type DefaultsOptions = Pick<CheckOptions, "definition" | "trustDefaults">;

/** What a policy's schema says of keys, at any depth. */
export interface SchemaKeys {
  described: Set<string>;
  required: Set<string>;
  /** Whether it refuses, somewhere, the keys that it doesn't describe. */
  closed: boolean;
}

/**
 * Each form of the arguments that has to pass. The last has the defaults that a tool which runs elsewhere fills in after
 * the guard has spoken. `keys` are those of the schema that judges, if one does.
 */
export function argsToJudge(
  args: Snapshot | undefined,
  { definition, trustDefaults }: DefaultsOptions,
  keys?: SchemaKeys,
): (Snapshot | undefined)[] {
  const fills = (key: string, fallback: unknown): boolean => {
    const described = !keys || keys.described.has(key);
    // The call has to pass as it is, so only a default that says something can matter.
    if (!trustDefaults) return described && fallback !== null && fallback !== "";
    if (!keys || keys.required.has(key)) return true;
    // Null stands for none, and a default that the policy never speaks of must not trip `additionalProperties`.
    return fallback !== null && (described || !keys.closed);
  };
  const filled = withToolDefaults(args, definition?.parameters, fills);
  if (!filled) return [args];
  return trustDefaults ? [filled] : [args, filled];
}

/** The arguments with the defaults that `fills` chooses, or nothing if the call leaves out none of those. */
function withToolDefaults(
  args: Snapshot | undefined,
  parameters: unknown,
  fills: (key: string, fallback: unknown) => boolean,
): Snapshot | undefined {
  if (!args || !isPlainObject(parameters)) return undefined;
  let filledAny = false;

  const budget = new Budget(args.value);

  // `applied` holds the schemas that this very value has had, since a `$ref` can lead to one again.
  function fill(value: unknown, schema: unknown, applied = new Set<unknown>()): unknown {
    if (!isRecord(schema) || applied.has(schema) || Object(value) !== value) return value;
    applied.add(schema);
    budget.spend(10);
    const base = partsOf(schema, parameters).reduce((each, part) => fill(each, part, applied), value);
    if (Array.isArray(base)) return base.map((item) => fill(item, schema.items));
    const { properties } = schema;
    if (!isPlainObject(base) || !isPlainObject(properties)) return base;

    const members = Object.entries(properties).flatMap(([key, member]) => {
      const given = ownValue(base, key);
      if (given !== undefined) return [[key, fill(given, member)]];
      const fallback = ownValue(member, "default");
      if (fallback === undefined || !admits(recordIn(member), fallback) || !fills(key, fallback)) return [];
      filledAny = true;
      return [[key, fill(fallback, member)]];
    });
    return { ...base, ...Object.fromEntries(members) };
  }

  try {
    const value = fill(args.value ?? {}, parameters);
    return filledAny ? { ...args, value } : undefined;
  } catch (error) {
    // The schema takes too many steps, and a call whose defaults are unknown must not pass.
    if (error instanceof ToolsureError) throw error;
    // The arguments hold themselves, or are nested too deeply. No JSON is, so no tool elsewhere can get them.
    return undefined;
  }
}

// Schemas often give a default that they would refuse, such as null for a string. No tool takes that.
function admits({ type, enum: values }: JsonSchema, value: unknown): boolean {
  const choices = listIn(values);
  if (choices.length > 0 && Object(value) !== value && !choices.includes(value)) return false;
  return [type ?? typeOf(value)].flat().some((one) => hasType(value, one));
}

/** The further schemas that a value must fit: those of `$ref` and `allOf`, and a choice's only branch beside null. */
function partsOf({ $ref, allOf, anyOf, oneOf }: JsonSchema, root: unknown): unknown[] {
  const branches = [...listIn(anyOf), ...listIn(oneOf)].filter((branch) => recordIn(branch).type !== "null");
  return [resolveRef(root, $ref), ...listIn(allOf), ...(branches.length === 1 ? branches : [])];
}

/** Reads what a policy's schema says of keys. */
export function keysOf(schema: unknown): SchemaKeys {
  const all = reachedFrom([schema], subschemasOf);
  return {
    described: new Set(all.flatMap(({ properties }) => Object.keys(Object(properties)))),
    required: new Set(all.flatMap((each) => listIn(each.required).map(String))),
    closed: all.some((each) => each.additionalProperties === false || each.unevaluatedProperties === false),
  };
}
