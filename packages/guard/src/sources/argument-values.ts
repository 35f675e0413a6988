import { isRecord, type Json, listIn, reachedFrom, recordIn, resolveRef, toJson } from "@toolsure/base";
import { type Path, placeOf } from "../read-fields.ts";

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

/** The values of a call. A key that holds data, as in `{ "ann@example.com": "editor" }`, is one too. */
export function argumentValues(args: unknown, parameters: unknown): ArgumentValue[] {
  const values: ArgumentValue[] = [];
  const partsOf = (schemas: unknown[]): Schema[] =>
    reachedFrom(schemas, ({ $ref, allOf, anyOf, oneOf }) => [
      resolveRef(parameters, $ref),
      ...[allOf, anyOf, oneOf].flatMap(listIn),
    ]);

  const visit = (value: Json, keys: string[], shown: Path, schemas: Schema[]): void => {
    const name = shown.length > 0 ? placeOf(shown) : "the argument";
    if (Array.isArray(value)) {
      const items = partsOf(schemas.map((schema) => schema.items));
      for (const item of value) visit(item, keys, shown, items);
    } else if (isRecord(value)) {
      for (const [key, member] of Object.entries(value)) {
        const declared = partsOf(schemas.map(({ properties }) => ownOf(recordIn(properties), key)));
        const isData = declared.length === 0 && !/^[a-z_-]{1,40}\d?$/i.test(key);
        if (isData) values.push({ keys: [...keys, ""], name, value: key, isListed: false, format: undefined });
        visit(member, isData ? keys : [...keys, key], isData ? shown : [...shown, key], declared);
      }
    } else if (value !== null && typeof value !== "boolean" && String(value).trim() !== "") {
      const isListed = schemas.some((schema) => [schema.default, schema.const, ...listIn(schema.enum)].includes(value));
      values.push({ keys, name, value: String(value), isListed, format: schemas.find(({ format }) => format)?.format });
    }
  };
  visit(toJson(args), [], [], partsOf([parameters]));
  return values;
}

function ownOf(properties: Schema, key: string): unknown {
  return Object.hasOwn(properties, key) ? properties[key] : undefined;
}
