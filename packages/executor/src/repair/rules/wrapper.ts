import { isRecord, type JsonObject } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import type { ObjectRule, Place } from "../rule.ts";
import type { Shape } from "../shapes.ts";
import { plainSpelling } from "../spelling.ts";

const WRAPPERS = new Set(["arguments", "args", "kwargs", "parameters", "params", "input", "toolinput", "properties"]);
const NAME_KEYS = new Set(["name", "tool", "tool_name", "function"]);
const TYPES = new Set<Json>(["function", "tool_call", "tool_use", "object"]);

/** `{ "arguments": { … } }`, alone or beside the tool's name. */
export const wrapper: ObjectRule = {
  kind: "wrapper",
  rescues: true,
  read(object, shape, place) {
    const [found] = wrappersIn(object, shape, place);
    if (!found) return undefined;
    if (!Object.entries(object).every(([key, value]) => key === found.key || isLabel(key, value, shape, place))) {
      return undefined;
    }
    return { object: found.inner, changes: [{ message: `Took the object out of ${JSON.stringify(found.key)}.` }] };
  },
};

/** The members that are no parameter, and hold the object that was wanted. */
export function wrappersIn(object: JsonObject, shape: Shape, place: Place): { key: string; inner: JsonObject }[] {
  const named = Object.entries(object).filter(([key]) => !shape.keys.has(key) && isWrapperName(key, place));
  if (named.length === 0) return [];
  const invalid = shape.otherKeys === "refused" || [...shape.needed].some((key) => !Object.hasOwn(object, key));
  if (!invalid && shape.otherKeys === "data") return [];
  return named.flatMap(([key, value]) => {
    const inner = typeof value === "string" ? place.readJson(value) : value;
    // "params" may as well be a misspelt "param".
    if (!isRecord(inner) || shape.keys.match(key)) return [];
    const holdsParameters = Object.keys(inner).some((name) => shape.keys.match(name) || isWrapperName(name, place));
    return invalid || holdsParameters ? { key, inner } : [];
  });
}

function isWrapperName(key: string, { toolName }: Place): boolean {
  return key === toolName || WRAPPERS.has(plainSpelling(key));
}

// The name of another tool is no label: the model may have meant to call that one.
function isLabel(key: string, value: Json, shape: Shape, { toolName }: Place): boolean {
  if (NAME_KEYS.has(key) && value === toolName) return true;
  if (shape.keys.has(key)) return false;
  return key === "type" ? TYPES.has(value) : NAME_KEYS.has(key) && toolName === undefined && typeof value === "string";
}
