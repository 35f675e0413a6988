import { isRecord, listIn, reachedFrom, recordIn, resolveRef } from "@toolsure/base";
import type { ArgumentValue } from "../sources/argument-values.ts";

type Schema = Record<string, unknown>;

/** A place in a call's arguments. `above` are the schemas of the objects that it is in. */
interface Place {
  keys: string[];
  schemas: unknown[];
  above: Schema[];
}

// With `$ref`, a short schema can describe more places than there is time to visit.
const MAX_PLACES = 500;
const TIME_FORMATS: readonly unknown[] = ["date", "time", "date-time"];

/**
 * A plain value for each string and number that a tool's schema lets a model choose, the outermost first. For an object
 * that takes any keys, the last key is empty.
 */
export function sampleValues(parameters: unknown): ArgumentValue[] {
  const values: ArgumentValue[] = [];
  const places: Place[] = [{ keys: [], schemas: [parameters], above: [] }];
  for (const { keys, schemas, above } of places) {
    const inner = (schema: Schema): unknown[] => [
      resolveRef(parameters, schema.$ref),
      schema.items,
      ...["allOf", "anyOf", "oneOf", "prefixItems"].flatMap((keyword) => listIn(schema[keyword])),
    ];
    const parts = reachedFrom(
      schemas.map((schema) => (schema === true ? {} : schema)),
      inner,
    );
    const objects = parts.filter((part) => isRecord(part.properties) && !above.includes(part));
    const members = new Map<string, unknown[]>();
    for (const [key, schema] of objects.flatMap(({ properties }) => Object.entries(recordIn(properties)))) {
      members.set(key, [...(members.get(key) ?? []), schema]);
    }
    for (const [key, inside] of [...members].slice(0, MAX_PLACES - places.length)) {
      places.push({ keys: [...keys, key], schemas: inside, above: [...above, ...objects] });
    }
    if (keys.length === 0) continue;

    const format = parts.find((part) => part.format)?.format;
    const value = TIME_FORMATS.includes(format) ? "2000-01-01" : "1";
    const sample = { name: keys.join("."), value, isListed: false, format };
    if (parts.some(takesAnyScalar)) values.push({ ...sample, keys });
    else if (parts.some(takesAnyKey)) values.push({ ...sample, keys: [...keys, ""] });
  }
  return values;
}

function takesAnyScalar(schema: Schema): boolean {
  if (["enum", "const", "anyOf", "oneOf"].some((keyword) => keyword in schema)) return false;
  if (!schema.type) return !["$ref", "allOf", "properties", "required", "items"].some((keyword) => keyword in schema);
  const isOpenList = hasType(schema, "array") && !isRecord(schema.items) && !schema.prefixItems;
  return isOpenList || ["string", "number", "integer"].some((type) => hasType(schema, type));
}

function takesAnyKey(schema: Schema): boolean {
  const isBare = Object.keys(recordIn(schema.properties)).length === 0;
  return hasType(schema, "object") && isBare && schema.additionalProperties !== false;
}

function hasType({ type }: Schema, wanted: string): boolean {
  return [type].flat().includes(wanted);
}
