import { isRecord } from "@toolsure/base";
import type { ValueRule } from "../rule.ts";

/** `'{"a": 1}'` for an object or a list. */
export const jsonInText: ValueRule = {
  kind: "json",
  message: "Read the JSON inside a string.",
  read(value, { type }, place) {
    if (typeof value !== "string" || (type !== "object" && type !== "array")) return undefined;
    const parsed = place.readJson(value);
    // An object may still be a list's single item.
    return type === "array" || isRecord(parsed) ? parsed : undefined;
  },
};
