import { isRecord, type JsonObject, sameJson } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import type { KeyMatch } from "./known-keys.ts";
import { admits, type Shape } from "./shapes.ts";
import { plainSpelling } from "./spelling.ts";
import { isNullAsText, type Place } from "./value-rules.ts";

/** An object as it was meant. A change's `key` is where it now stands, or stood if it is gone. */
interface Repaired {
  object: JsonObject;
  changes: { key?: string; message: string }[];
}

/** A repair of an object's keys. */
interface ObjectRule {
  kind: string;
  /** It saves what a schema that ignores unknown keys would lose, so it acts on valid objects too. */
  rescues: boolean;
  /** Gives `undefined` if there is nothing to do. */
  read(object: JsonObject, shape: Shape, place: Place): Repaired | undefined;
}

/** Applied to an object until none has anything to do. */
export const OBJECT_RULES: readonly ObjectRule[] = [
  { kind: "null", rescues: false, read: dropNulls },
  { kind: "wrapper", rescues: true, read: unwrap },
  { kind: "key", rescues: true, read: respellKeys },
];

const WRAPPERS = new Set(["arguments", "args", "kwargs", "parameters", "params", "input", "toolinput", "properties"]);
const NAME_KEYS = new Set(["name", "tool", "tool_name", "function"]);
const TYPES = new Set<Json>(["function", "tool_call", "tool_use", "object"]);

/** `null` for an optional key that can't be null. */
function dropNulls(object: JsonObject, shape: Shape): Repaired | undefined {
  const entries = Object.entries(object);
  const absent = new Set(entries.filter(([key, value]) => meansAbsent(key, value, shape)).map(([key]) => key));
  if (absent.size === 0) return undefined;
  return {
    object: Object.fromEntries(entries.filter(([key]) => !absent.has(key))),
    changes: [...absent].map((key) => ({ key, message: "Left out an optional key that was null." })),
  };
}

function meansAbsent(key: string, value: Json, shape: Shape): boolean {
  if (value !== null && !isNullAsText(value)) return false;
  if (!shape.keys.has(key) || shape.required.has(key)) return false;
  // Where text is wanted, "None" may be meant as a word.
  const takesText = ({ type }: Shape): boolean => type === "string" || type === "array";
  return !shape.member(key).some((member) => admits(member, null) || (value !== null && takesText(member)));
}

/** `{ "arguments": { … } }`, alone or beside the tool's name. */
function unwrap(object: JsonObject, shape: Shape, place: Place): Repaired | undefined {
  const [found] = wrappersIn(object, shape, place);
  if (!found) return undefined;
  const isAlone = Object.entries(object).every(
    ([key, value]) => key === found.key || isLabel(key, value, shape, place),
  );
  const message = `Took the object out of ${JSON.stringify(found.key)}.`;
  return isAlone ? { object: found.inner, changes: [{ message }] } : undefined;
}

/** The members that are no parameter, and hold the object that was wanted. */
function wrappersIn(object: JsonObject, shape: Shape, place: Place): { key: string; inner: JsonObject }[] {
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

interface Stray extends KeyMatch {
  key: string;
  value: Json;
}

/** `citi` or `City` for `city`. */
function respellKeys(object: JsonObject, shape: Shape): Repaired | undefined {
  const claims = new Map<string, Stray[]>();
  for (const stray of strays(object, shape)) {
    const [target, rival] = stray.candidates;
    if (target === undefined || rival !== undefined || stray.likeness === "near") continue;
    if (!claims.get(target)?.push(stray)) claims.set(target, [stray]);
  }

  const renames = new Map<string, string>();
  const changes: Repaired["changes"] = [];
  for (const [target, claimants] of claims) {
    const given = Object.hasOwn(object, target);
    const meant = given ? object[target] : claimants[0]?.value;
    // Beside the real key, only its very name with its very value is a repetition.
    if (claimants.some(({ value, likeness }) => !sameJson(value, meant) || (given && likeness !== "spelling")))
      continue;
    for (const { key } of claimants) {
      renames.set(key, target);
      changes.push({ key: target, message: `Read the key ${JSON.stringify(key)} as ${JSON.stringify(target)}.` });
    }
  }
  if (changes.length === 0) return undefined;
  const entries = Object.entries(object).map(([key, value]): [string, Json] => [renames.get(key) ?? key, value]);
  return { object: Object.fromEntries(entries), changes };
}

/** The keys that look like a known one or a wrapper, and could not be repaired. Ignoring them would lose what the model meant. */
export function doubtfulKeys(object: JsonObject, shape: Shape, place: Place): string[] {
  const misspelt = strays(object, shape).filter(({ candidates, likeness, value }) =>
    candidates.some((key) => !Object.hasOwn(object, key) || (likeness !== "near" && !sameJson(object[key], value))),
  );
  return [...misspelt, ...wrappersIn(object, shape, place)].map(({ key }) => key);
}

function strays(object: JsonObject, shape: Shape): Stray[] {
  const unknown = Object.entries(object).filter(([key]) => !shape.keys.has(key));
  const isMissing = (key: string): boolean => shape.needed.has(key) && !Object.hasOwn(object, key);
  return unknown.flatMap(([key, value]) => {
    const match = shape.keys.match(key);
    // In a record a key is data, unless the object is invalid without the key that it resembles.
    return match && (shape.otherKeys !== "data" || match.candidates.some(isMissing)) ? { ...match, key, value } : [];
  });
}
