import { type Json, listIn, reachedFrom, recordIn, resolveRef, sameJson, toJson, toJsonText } from "@toolsure/base";
import { type Path, placeOf } from "../read-fields.ts";
import { means, wordsOf } from "./key-names.ts";

/** One string or number of a call's arguments. */
export interface ArgumentValue {
  /** The keys that lead to it, without places in lists. */
  keys: string[];
  /** What a person is told it is, such as `to` or `message.cc`. */
  name: string;
  value: string;
  /** The tool's schema gives it as a default or as one of a few choices, so no model made it up. */
  isListed: boolean;
  /** The `format` of its schema, such as `"uri"`. */
  format: unknown;
}

type Schema = Record<string, unknown>;

// What lies deeper counts as one value, which has no source.
const MAX_DEPTH = 32;
// A key of more words than these can hold a sentence.
const NAME = /^_?[a-z]{1,24}(?:[-_][a-z]{1,24}){0,3}_?\d?$/i;

/** The values of a call. A key that holds data, as in `{ "ann@example.com": "editor" }`, is one too. */
export function argumentValues(args: unknown, parameters: unknown): ArgumentValue[] {
  const values: ArgumentValue[] = [];
  const partsOf = (schemas: unknown[]): Schema[] =>
    reachedFrom(schemas, ({ $ref, allOf, anyOf, oneOf }) => [
      resolveRef(parameters, $ref),
      ...[allOf, anyOf, oneOf].flatMap(listIn),
    ]);

  const visit = (value: Json, keys: string[], shown: Path, schemas: Schema[], depth: number): void => {
    const name = shown.length > 0 ? placeOf(shown) : "the argument";
    const addUnknown = (text: string, isListed = false): void =>
      void values.push({ keys: [...keys, ""], name, value: text, isListed, format: undefined });
    if (typeof value !== "object" || value === null) {
      if (value === null || typeof value === "boolean" || String(value).trim() === "") return;
      const format = schemas.find((schema) => schema.format)?.format;
      values.push({ keys, name, value: String(value), isListed: isListedIn(schemas, value), format });
    } else if (depth === MAX_DEPTH) addUnknown(toJsonText(value));
    else if (keys.length > 0 && isListedIn(schemas, value)) return;
    else if (Array.isArray(value)) {
      const items = partsOf(schemas.map((schema) => schema.items));
      for (const item of value) visit(item, keys, shown, items, depth + 1);
    } else {
      const others = partsOf(schemas.map((schema) => schema.additionalProperties));
      const allowedKeys = partsOf(schemas.map((schema) => schema.propertyNames));
      const isMap = keys.length > 0 && [...others, ...allowedKeys].some((schema) => Object.keys(schema).length > 0);
      for (const [key, member] of Object.entries(value)) {
        const declared = partsOf(schemas.map(({ properties }) => ownOf(recordIn(properties), key)));
        const isData = declared.length === 0 && (isMap ? !isUsualName(key) : !NAME.test(key));
        if (isData) addUnknown(key, isListedIn(allowedKeys, key));
        const inner = declared.length > 0 ? declared : others;
        visit(member, [...keys, isData ? "" : key], isData ? shown : [...shown, key], inner, depth + 1);
      }
    }
  };
  visit(toJson(args), [], [], partsOf([parameters]), 0);
  return values;
}

function isListedIn(schemas: Schema[], value: Json): boolean {
  return schemas.some((schema) =>
    [schema.default, schema.const, ...listIn(schema.enum)].some((one) => one !== undefined && sameJson(one, value)),
  );
}

function isUsualName(key: string): boolean {
  return (
    wordsOf(key).length === 1 &&
    NAME.test(key) &&
    (means(key, "prose") || means(key, "setting") || means(key, "quantity") || means(key, "person"))
  );
}

function ownOf(properties: Schema, key: string): unknown {
  return Object.hasOwn(properties, key) ? properties[key] : undefined;
}
