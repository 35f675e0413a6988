import { isRecord, type JsonSchema } from "../json.ts";

/** How a keyword holds schemas: as its value, in a list, or by name. */
export type Holding = "one" | "list" | "map";

const holding = (how: Holding, keywords: string): [string, Holding][] =>
  keywords.split(" ").map((keyword) => [keyword, how]);

/** The keywords, of any draft, that hold schemas. Before 2020-12, `items` may hold a list too. */
export const SUBSCHEMA_KEYWORDS: ReadonlyMap<string, Holding> = new Map([
  ...holding("one", "additionalProperties unevaluatedProperties propertyNames not if then else"),
  ...holding("one", "items additionalItems unevaluatedItems contains contentSchema"),
  ...holding("list", "allOf anyOf oneOf prefixItems"),
  ...holding("map", "properties patternProperties dependentSchemas dependencies $defs definitions"),
]);

/** A copy of a schema in which `change` has replaced each schema directly within it. `true` and `false` stay. */
export function mapSubschemas(schema: JsonSchema, change: (inner: JsonSchema) => unknown): JsonSchema {
  const changeOne = (inner: unknown): unknown => (isRecord(inner) ? change(inner) : inner);
  const keywords = Object.entries(schema).map(([keyword, held]) => {
    const how = SUBSCHEMA_KEYWORDS.get(keyword);
    if (!how) return [keyword, held];
    if (Array.isArray(held)) return [keyword, held.map(changeOne)];
    if (how !== "map" || !isRecord(held)) return [keyword, changeOne(held)];
    return [keyword, Object.fromEntries(Object.entries(held).map(([name, inner]) => [name, changeOne(inner)]))];
  });
  return Object.fromEntries(keywords);
}

/** The schemas directly within a schema. */
export function subschemasOf(schema: JsonSchema): JsonSchema[] {
  const found: JsonSchema[] = [];
  mapSubschemas(schema, (inner) => found.push(inner));
  return found;
}

/** These schemas, and all that `next` leads to from them. Each is given once, so no circle or doubling can trap it. */
export function reachedFrom(schemas: unknown[], next: (schema: JsonSchema) => unknown[]): JsonSchema[] {
  const reached = new Set<JsonSchema>(schemas.filter(isRecord));
  for (const schema of reached) for (const inner of next(schema)) if (isRecord(inner)) reached.add(inner);
  return [...reached];
}

/** The list that a keyword holds, or an empty one. */
export function listIn(held: unknown): unknown[] {
  return Array.isArray(held) ? held : [];
}

/** The object that a keyword holds, or an empty one. */
export function recordIn(held: unknown): Record<string, unknown> {
  return isRecord(held) ? held : {};
}
