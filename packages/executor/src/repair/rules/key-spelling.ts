import { type JsonObject, sameJson } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import type { KeyMatch } from "../known-keys.ts";
import type { KeyChange, ObjectRule } from "../rule.ts";
import type { Shape } from "../shapes.ts";

interface Stray extends KeyMatch {
  key: string;
  value: Json;
}

/** `citi` or `City` for `city`. */
export const keySpelling: ObjectRule = {
  kind: "key",
  rescues: true,
  read(object, shape) {
    const claims = new Map<string, Stray[]>();
    for (const stray of strays(object, shape)) {
      const [target, rival] = stray.candidates;
      if (target === undefined || rival !== undefined || stray.likeness === "near") continue;
      if (!claims.get(target)?.push(stray)) claims.set(target, [stray]);
    }

    const renames = new Map<string, string>();
    const changes: KeyChange[] = [];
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
  },
};

/** The keys that look like a known one and could not be repaired. Ignoring them would lose what the model meant. */
export function doubtfulKeys(object: JsonObject, shape: Shape): string[] {
  return strays(object, shape)
    .filter(({ candidates, likeness, value }) =>
      candidates.some((key) => !Object.hasOwn(object, key) || (likeness !== "near" && !sameJson(object[key], value))),
    )
    .map(({ key }) => key);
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
