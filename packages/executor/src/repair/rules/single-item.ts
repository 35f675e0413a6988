import { isRecord, type JsonObject } from "@toolsure/base";
import type { ValueRule } from "../rule.ts";
import { admits, type Shape } from "../shapes.ts";
import { isNullAsText } from "./scalars.ts";

// Empty, several values in one, or what is left of a list.
const NOT_ONE_ITEM = /^\s*($|[[{("'`])|[,;\n，；、]|\]\s*$/;

/** `"a"` for `["a"]`. Never inside a list, where `[1, 2]` could be `[[1, 2]]` or `[[1], [2]]`. */
export const singleItem: ValueRule = {
  kind: "list",
  message: "Put a single value in a list.",
  read(value, shape, { inList }) {
    if (shape.type !== "array" || shape.tupleLength > 0 || inList) return undefined;
    const items = shape.item(0);
    if (typeof value === "string") {
      const isListed = items.some((item) => item.values && admits(item, value));
      return isListed || !(NOT_ONE_ITEM.test(value) || isNullAsText(value)) ? [value] : undefined;
    }
    if (isRecord(value)) return items.some((item) => looksLike(value, item)) ? [value] : undefined;
    return typeof value === "number" || typeof value === "boolean" ? [value] : undefined;
  },
};

// `{ "items": [ … ] }` is a wrapped list, though an item that ignores unknown keys would take it.
function looksLike(object: JsonObject, { keys, type }: Shape): boolean {
  if (type !== undefined && type !== "object") return false;
  if (keys.size === 0) return Object.values(object).some((member) => !Array.isArray(member));
  return Object.keys(object).some((key) => keys.match(key));
}
