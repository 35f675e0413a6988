import { isRecord, type JsonSchema, toJsonText } from "../json.ts";
import type { Pattern } from "./pattern.ts";
import { hasType, isMultipleOf, sameJson } from "./values.ts";
import type { Check, Key, Node, Visit } from "./visit.ts";
import { listIn, recordIn } from "./walk.ts";

/** What a keyword is compiled with. */
interface Site {
  keyword: string;
  /** The schema that has the keyword, less the keywords that its draft lacks. */
  schema: JsonSchema;
  node(schema: unknown): Node;
  pattern(source: string): Pattern;
  /** The schema that a reference leads to, in the course of a visit. */
  target(ref: string): (visit: Visit) => Node;
}

/** Compiles one keyword's setting. It throws if that is of the wrong form. */
export type Keyword = (setting: unknown, site: Site) => Check | undefined;

const TYPES = new Set<unknown>(["object", "array", "string", "number", "integer", "boolean", "null"]);
const isNumber = (value: unknown): value is number => typeof value === "number";
const isText = (value: unknown): value is string => typeof value === "string";
const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isMap = (value: unknown): value is Record<string, unknown> => isRecord(value);
const isFlag = (value: unknown): value is boolean => typeof value === "boolean";

function read<T>(setting: unknown, is: (setting: unknown) => setting is T, { keyword }: Site): T {
  if (is(setting)) return setting;
  throw new TypeError(`${keyword} can't be ${toJsonText(setting).slice(0, 80)}`);
}

/** A check that values of other types pass. */
function only<T>(is: (value: unknown) => value is T, check: Check<T>): Check {
  return (value, visit) => is(value) && check(value, visit);
}

/** A check that only passes or fails. */
export function keywordTest(
  keyword: string,
  message: string,
  passes: (value: unknown, visit: Visit) => boolean,
): Check {
  return (value, visit) => passes(value, visit) || visit.fail(keyword, message);
}

// A key whose value is `undefined` is missing, as it would be in JSON.
const has = (object: Record<string, unknown>, key: string): boolean =>
  Object.hasOwn(object, key) && object[key] !== undefined;

function keysOf(object: object, visit: Visit): string[] {
  const keys = Object.keys(object);
  visit.validation.budget.spend(keys.length);
  return keys;
}

const type: Keyword = (setting, site) => {
  // OpenAPI's `nullable` adds a type.
  const types = [setting, site.schema.nullable === true ? "null" : []].flat();
  if (!types.every((one) => TYPES.has(one))) throw new TypeError(`${toJsonText(setting).slice(0, 80)} is no type`);
  return keywordTest("type", `must be ${types.join(" or ")}`, (value) => types.some((one) => hasType(value, one)));
};

function among(keyword: string, message: string, allowed: unknown[]): Check {
  const scalars = new Set(allowed);
  const containers = allowed.filter((one) => typeof one === "object");
  return keywordTest(keyword, message, (value, { validation }) => {
    if (typeof value !== "object" || value === null) return scalars.has(value);
    validation.budget.spend(containers.length * (Object.keys(value).length + 1));
    return containers.some((one) => sameJson(one, value));
  });
}

const reference: Keyword = (setting, site) => {
  const target = site.target(read(setting, isText, site));
  return (value, visit) => visit.follow(target(visit), value);
};

// A branch that fails on one of these was not the one meant, and its complaints would only mislead.
const MISMATCHES = new Set(["anyOf", "oneOf", "type", "const", "enum", "required", "additionalProperties", "false"]);

const union: Keyword = (setting, site) => {
  const { keyword } = site;
  const branches = read(setting, isList, site).map(site.node);
  const message = `must match ${keyword === "anyOf" ? "a" : "exactly one"} schema in ${keyword}`;
  const mismatches = ({ issues }: Visit): number => issues.filter((issue) => MISMATCHES.has(issue.keyword)).length;
  return (value, visit) => {
    const attempts = branches.map((branch) => visit.attempt(branch, value));
    const passing = attempts.filter(({ passes }) => passes);
    if (passing.length > 1 && keyword === "oneOf") visit.fail(keyword, message);
    for (const attempt of passing) visit.include(attempt);
    if (passing.length > 0) return;
    const [nearest] = attempts.sort((a, b) => mismatches(a) - mismatches(b));
    if (!nearest || mismatches(nearest) > 0) visit.fail(keyword, message);
    if (nearest) visit.include(nearest);
  };
};

const condition: Keyword = (setting, { schema, node }) => {
  const [ask, ifSo, ifNot] = [node(setting), node(schema.then ?? true), node(schema.else ?? true)];
  return (value, visit) => {
    const attempt = visit.attempt(ask, value);
    if (attempt.passes) visit.include(attempt);
    visit.apply(attempt.passes ? ifSo : ifNot, value);
  };
};

const COMPARISONS = {
  "<=": (value: number, limit: number) => value <= limit,
  "<": (value: number, limit: number) => value < limit,
  ">=": (value: number, limit: number) => value >= limit,
  ">": (value: number, limit: number) => value > limit,
};

function bound(sign: keyof typeof COMPARISONS): Keyword {
  return (setting, site) => {
    const limit = read(setting, isNumber, site);
    const holds = COMPARISONS[sign];
    return keywordTest(site.keyword, `must be ${sign} ${limit}`, (value) => !isNumber(value) || holds(value, limit));
  };
}

// In draft-04 and OpenAPI 3.0 this is a flag, which makes the plain bound exclusive.
function exclusiveBound(sign: "<" | ">", plain: string): Keyword {
  return (setting, site) =>
    setting === false ? undefined : bound(sign)(setting === true ? site.schema[plain] : setting, site);
}

function size<T>(
  is: (value: unknown) => value is T,
  unit: string,
  sizeOf: (value: T, visit: Visit) => number,
): Keyword {
  return (setting, site) => {
    const limit = read(setting, isNumber, site);
    const [word, holds] = site.keyword.startsWith("max") ? ["more", COMPARISONS["<="]] : ["fewer", COMPARISONS[">="]];
    const message = `must NOT have ${word} than ${limit} ${unit}`;
    return keywordTest(site.keyword, message, (value, visit) => !is(value) || holds(sizeOf(value, visit), limit));
  };
}

const length = size(isText, "characters", (text, { validation }) => {
  validation.budget.spend(text.length / 16);
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, " ").length;
});
const itemCount = size(isList, "items", (list) => list.length);
const keyCount = size(isMap, "properties", (object, visit) => keysOf(object, visit).length);

const tuple: Keyword = (setting, site) => {
  const nodes = read(setting, isList, site).map(site.node);
  return only(isList, (list, visit) => {
    for (const [at, node] of nodes.slice(0, list.length).entries()) visit.descend(at, node, list[at]);
  });
};

function itemsFrom(start: number, setting: unknown, site: Site): Check | undefined {
  if (setting === false) return itemCount(start, { ...site, keyword: "maxItems" });
  const node = site.node(setting);
  return only(isList, (list, visit) => {
    for (let at = start; at < list.length; at++) visit.descend(at, node, list[at]);
  });
}

const contains: Keyword = (setting, site) => {
  const node = site.node(setting);
  const least = read(site.schema.minContains ?? 1, isNumber, { ...site, keyword: "minContains" });
  const most = read(site.schema.maxContains ?? Infinity, isNumber, { ...site, keyword: "maxContains" });
  const message = `must contain at least ${least}${most < Infinity ? ` and no more than ${most}` : ""} valid item(s)`;
  return only(isList, (list, visit) => {
    const found = [...list.keys()].filter((at) => visit.attempt(node, list[at]).passes);
    for (const at of found) visit.evaluated.push(at);
    if (found.length < least || found.length > most) visit.fail("contains", message);
  });
};

const checkUnique = only(isList, (list, visit) => {
  const firstAt = new Map<string, number>();
  for (const [at, item] of list.entries()) {
    const text = toJsonText(item, { sortKeys: true });
    visit.validation.budget.spend(1 + text.length / 4);
    const first = firstAt.get(text);
    if (first !== undefined)
      return visit.fail("uniqueItems", `must NOT have duplicate items (${first} and ${at} are identical)`);
    firstAt.set(text, at);
  }
});

const properties: Keyword = (setting, site) => {
  const members = Object.entries(read(setting, isMap, site)).map(([key, inner]) => ({
    key,
    node: site.node(inner),
    fallback: recordIn(inner).default,
  }));
  return only(isMap, (object, visit) => {
    visit.validation.budget.spend(members.length / 4);
    for (const { key, node, fallback } of members) {
      if (visit.fills && fallback !== undefined && !has(object, key)) {
        // Assigning would run the setter of "__proto__".
        Object.defineProperty(object, key, { ...PLAIN_PROPERTY, value: structuredClone(fallback) });
        visit.validation.budget.spend(toJsonText(fallback).length + 100);
      }
      if (has(object, key)) visit.descend(key, node, object[key]);
    }
  });
};
const PLAIN_PROPERTY = { enumerable: true, writable: true, configurable: true };

const patternProperties: Keyword = (setting, site) => {
  const entries = Object.entries(read(setting, isMap, site));
  const members = entries.map(([source, inner]) => ({ matches: site.pattern(source), node: site.node(inner) }));
  return only(isMap, (object, visit) => {
    for (const key of keysOf(object, visit)) {
      for (const { matches, node } of members)
        if (matches(key, visit.validation.budget)) visit.descend(key, node, object[key]);
    }
  });
};

/** Holds to a schema the keys or items that `isOther` picks out. */
function others(setting: unknown, site: Site, isOther: (visit: Visit) => (key: Key) => boolean): Check<object> {
  const node = site.node(setting);
  return (value, visit) => {
    const keys: Key[] = isList(value) ? keysOf(value, visit).map(Number) : keysOf(value, visit);
    for (const key of keys.filter(isOther(visit))) {
      if (setting === false && isText(key)) visit.fail(site.keyword, "is not a known key", key);
      else visit.descend(key, node, Reflect.get(value, key));
    }
  };
}

const additionalProperties: Keyword = (setting, site) => {
  const listed = recordIn(site.schema.properties);
  const patterns = Object.keys(recordIn(site.schema.patternProperties)).map(site.pattern);
  const isUnlisted = (visit: Visit) => (key: Key) =>
    !Object.hasOwn(listed, key) && !patterns.some((matches) => matches(String(key), visit.validation.budget));
  return only(isMap, others(setting, site, isUnlisted));
};

function isUnevaluated({ evaluated }: Visit): (key: Key) => boolean {
  const judged = new Set(evaluated);
  return (key) => !judged.has(key);
}

function requires(keys: string[], keyword: string, message: string): Check {
  return only(isMap, (object, visit) => {
    visit.validation.budget.spend(keys.length);
    for (const key of keys) if (!has(object, key)) visit.fail(keyword, message, key);
  });
}

const dependencies: Keyword = (setting, site) => {
  const rules = Object.entries(read(setting, isMap, site)).map(([key, needs]): [string, Check] => {
    if (isList(needs) || site.keyword === "dependentRequired")
      return [key, requires(read(needs, isList, site).map(String), site.keyword, `is required beside ${key}`)];
    const node = site.node(needs);
    return [key, (value, visit) => visit.apply(node, value)];
  });
  return only(isMap, (object, visit) => {
    visit.validation.budget.spend(rules.length);
    for (const [key, check] of rules) if (has(object, key)) check(object, visit);
  });
};

/** The keywords that judge a value, in the order in which they are checked. Any other keyword is a note. */
export const KEYWORDS: Readonly<Record<string, Keyword>> = {
  type,
  $ref: reference,
  $dynamicRef: reference,
  $recursiveRef: reference,
  const: (setting) => among("const", `must be ${toJsonText(setting)}`, [setting]),
  enum: (setting, site) => among("enum", `must be one of ${toJsonText(setting)}`, read(setting, isList, site)),
  not(setting, site) {
    const node = site.node(setting);
    return keywordTest("not", "must NOT be valid", (value, visit) => !visit.attempt(node, value).passes);
  },
  anyOf: union,
  oneOf: union,
  allOf(setting, site) {
    const nodes = read(setting, isList, site).map(site.node);
    return (value, visit) => {
      for (const node of nodes) visit.apply(node, value);
    };
  },
  if: condition,

  maximum: bound("<="),
  minimum: bound(">="),
  exclusiveMaximum: exclusiveBound("<", "maximum"),
  exclusiveMinimum: exclusiveBound(">", "minimum"),
  multipleOf(setting, site) {
    const step = read(setting, (one): one is number => isNumber(one) && one > 0, site);
    return keywordTest(
      "multipleOf",
      `must be multiple of ${step}`,
      (value) => !isNumber(value) || isMultipleOf(value, step),
    );
  },

  maxLength: length,
  minLength: length,
  pattern(setting, site) {
    const matches = site.pattern(read(setting, isText, site));
    const message = `must match pattern "${setting}"`;
    return keywordTest("pattern", message, (value, visit) => !isText(value) || matches(value, visit.validation.budget));
  },

  maxItems: itemCount,
  minItems: itemCount,
  prefixItems: tuple,
  // A list under `items` has no other meaning in any draft, so it is always a tuple.
  items: (setting, site) =>
    isList(setting) ? tuple(setting, site) : itemsFrom(listIn(site.schema.prefixItems).length, setting, site),
  additionalItems: (setting, site) =>
    isList(site.schema.items) ? itemsFrom(site.schema.items.length, setting, site) : undefined,
  contains,
  uniqueItems: (setting, site) => (read(setting, isFlag, site) ? checkUnique : undefined),

  maxProperties: keyCount,
  minProperties: keyCount,
  required: (setting, site) => requires(read(setting, isList, site).map(String), "required", "is required"),
  propertyNames(setting, site) {
    const node = site.node(setting);
    return only(isMap, (object, visit) => {
      for (const key of keysOf(object, visit)) {
        const [issue] = visit.attempt(node, key).issues;
        if (issue) visit.fail("propertyNames", `is not a valid key: it ${issue.message}`, key);
      }
    });
  },
  additionalProperties,
  properties,
  patternProperties,
  dependencies,
  dependentRequired: dependencies,
  dependentSchemas: dependencies,

  unevaluatedItems: (setting, site) => only(isList, others(setting, site, isUnevaluated)),
  unevaluatedProperties: (setting, site) => only(isMap, others(setting, site, isUnevaluated)),
};
