import { isRecord, type JsonSchema } from "../json.ts";
import { reachedFrom, subschemasOf } from "./walk.ts";

/** What a local `$ref` such as `#/$defs/Address` points to, or `undefined`. */
export function resolveRef(root: unknown, ref: unknown): unknown {
  if (typeof ref !== "string" || (ref !== "#" && !ref.startsWith("#/"))) return undefined;
  let target = root;
  for (const segment of ref.split("/").slice(1)) {
    const key = decoded(segment).replaceAll("~1", "/").replaceAll("~0", "~");
    target =
      typeof target === "object" && target !== null && Object.hasOwn(target, key)
        ? Reflect.get(target, key)
        : undefined;
  }
  return target;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // Zod does not escape a "%" in an id.
    return segment;
  }
}

/** Schemas and all that they stand for or choose among, through `$ref`, `anyOf`, `oneOf` and `allOf`, each once. */
export function schemaParts(root: unknown, ...schemas: unknown[]): JsonSchema[] {
  return reachedFrom(schemas, ({ $ref, anyOf, oneOf, allOf }) => [resolveRef(root, $ref), anyOf, oneOf, allOf].flat());
}

/** Where a schema stands in its document. */
export interface Place {
  /** The address that its references start from, which `$id` sets. */
  base: string;
  /** It is in draft-07 or an earlier one. */
  isOldDraft: boolean;
  parent?: JsonSchema;
}

const ROOT: Place = { base: "toolsure://schema/", isOldDraft: false };

/** The schemas of one document, by the addresses and anchors that references use. Nothing is ever fetched. */
export class SchemaIndex {
  /** The schemas with a `$dynamicAnchor`, by `base#anchor`. */
  readonly dynamicAnchors: Map<string, JsonSchema> = new Map();
  readonly #places = new Map<JsonSchema, Place>();
  readonly #named = new Map<string, JsonSchema>();

  constructor(root: JsonSchema) {
    this.#named.set(`${ROOT.base}#`, root);
    this.#add(root, ROOT);
  }

  placeOf(schema: JsonSchema): Place {
    return this.#places.get(schema) ?? ROOT;
  }

  /** What a reference in the schema `from` leads to, or `undefined`. */
  resolve(from: JsonSchema, ref: unknown): unknown {
    if (typeof ref !== "string") return undefined;
    const [base, fragment] = addressOf(ref, this.placeOf(from).base);
    const resource = this.#named.get(`${base}#`);
    const target = this.#named.get(`${base}#${fragment}`) ?? resolveRef(resource, `#${fragment}`);
    // A pointer may lead under a keyword that is not JSON Schema's, such as OpenAPI's `components`.
    if (resource && isRecord(target)) this.#add(target, { ...this.placeOf(resource), parent: resource });
    return target;
  }

  #add(schema: JsonSchema, outer: Place): void {
    if (this.#places.has(schema)) return;
    const { $schema, $anchor, $dynamicAnchor = schema.$recursiveAnchor === true ? "" : undefined } = schema;
    const isOldDraft = typeof $schema === "string" ? /\/draft-0\d\//.test($schema) : outer.isOldDraft;
    const id = isOldDraft ? !schema.$ref && (schema.$id ?? schema.id) : schema.$id;
    const [base, idAnchor] = typeof id === "string" ? addressOf(id, outer.base) : [outer.base];
    for (const anchor of [idAnchor, $anchor, $dynamicAnchor]) {
      if (typeof anchor === "string" && !this.#named.has(`${base}#${anchor}`))
        this.#named.set(`${base}#${anchor}`, schema);
    }
    if (typeof $dynamicAnchor === "string") this.dynamicAnchors.set(`${base}#${$dynamicAnchor}`, schema);
    this.#places.set(schema, { ...outer, base, isOldDraft });
    for (const inner of subschemasOf(schema)) this.#add(inner, { base, isOldDraft, parent: schema });
  }
}

function addressOf(ref: string, base: string): [base: string, fragment: string] {
  const [address = "", ...fragment] = ref.split("#");
  return [address && URL.canParse(address, base) ? new URL(address, base).href : address || base, fragment.join("#")];
}
