import { describe, expect, test } from "vitest";
import { compileValidator } from "./index.ts";

const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
const problems = (schema, value) =>
  compileValidator(schema)(value).map(({ path, message }) => `${path.join(".")}: ${message}`);

// Each row has a schema, values that fit it, and values that don't.
test.each([
  [{ type: "integer" }, [1, 1e21], [1.5, "1", Number.NaN]],
  [{ type: "string", nullable: true }, ["a", null], [1]],
  [{ enum: [{ a: 1, b: 2 }, 0] }, [{ b: 2, a: 1 }, 0], [{ a: 1 }, false]],
  [{ const: null }, [null], [0]],
  [{ maximum: 0 }, [0, "a"], [5, Number.NaN]],
  [{ exclusiveMaximum: 3, minimum: 0, exclusiveMinimum: true }, [1], [0, 3]],
  [{ multipleOf: 0.01 }, [19.99, 0.07, -1.1, 0, 1e21], [19.995, 0.1 + 0.2, 1e-9, Infinity]],
  [{ multipleOf: 3 }, [9, 3e30], [10, 1e30]],
  [{ minLength: 2, maxLength: 2 }, ["😀😀", "ab"], ["😀", "abc"]],
  [{ pattern: "^\\P{Cc}+$" }, ["Notes"], ["a\n"]],
  [{ uniqueItems: true }, [[1, "1", [1], { a: 1 }]], [[0, -0], JSON.parse('[{"a":1,"b":2},{"b":2,"a":1}]')]],
  [{ prefixItems: [{ type: "number" }], items: false, examples: [{ items: [] }] }, [[], [1]], [["a"], [1, 2]]],
  [{ items: [{ type: "number" }], additionalItems: { type: "string" } }, [[1, "a"]], [["a"], [1, 2]]],
  [{ contains: { const: 1 }, minContains: 2, maxContains: 2 }, [[1, 0, 1]], [[1], [1, 1, 1]]],
  [{ required: ["toString"] }, [{ toString: 1 }], [{}]],
  [{ properties: { a: {} }, additionalProperties: false }, [{ a: 1 }], [{ _id: 1 }, { constructor: 1 }]],
  [
    { patternProperties: { "^x": { type: "number" } }, additionalProperties: false },
    [{ x1: 1 }],
    [{ x1: "" }, { y: 1 }],
  ],
  [{ propertyNames: { maxLength: 1 }, maxProperties: 1 }, [{ a: 1 }], [{ ab: 1 }, { a: 1, b: 1 }]],
  [{ dependentRequired: { a: ["b"] }, dependentSchemas: { c: false } }, [{ a: 1, b: 1 }], [{ a: 1 }, { c: 1 }]],
  [{ oneOf: [{ minimum: 2 }, { maximum: 4 }], not: { const: 0 } }, [1, 5], [0, 3]],
  [JSON.parse('{"if":{"minimum":0},"then":{"maximum":1},"else":{"const":-1}}'), [1, -1], [2, -2]],
  [
    { anyOf: [{ properties: { a: { const: 1 } } }, { properties: { b: true } }], unevaluatedProperties: false },
    [{ a: 1, b: 1 }],
    [{ a: 2, b: 1 }],
  ],
  [{ allOf: [{ prefixItems: [true] }], unevaluatedItems: { type: "string" } }, [[1, "a"]], [[1, 2]]],
  [{ $ref: "#/$defs/a", maximum: 1, $defs: { a: { type: "number" } } }, [1], [2, "a"]],
  [{ $schema: DRAFT_7, $ref: "#/definitions/a", maximum: 1, definitions: { a: { type: "number" } } }, [2], ["a"]],
  [{ $schema: DRAFT_7, prefixItems: [{ type: "string" }], items: { type: "number" } }, [[1]], [["a"]]],
  [{ $id: "https://a.test/x", $ref: "y#n", $defs: { y: { $id: "y", $anchor: "n", type: "number" } } }, [1], ["a"]],
  [{ $ref: "#/components/a", components: { a: { $ref: "#/components/b" }, b: { type: "number" } } }, [1], ["a"]],
  [
    {
      $ref: "list",
      $defs: {
        text: { $dynamicAnchor: "item", type: "string" },
        list: { $id: "list", items: { $dynamicRef: "#item" }, $defs: { any: { $dynamicAnchor: "item" } } },
      },
    },
    [["a"]],
    [[1]],
  ],
])("%j", (schema, valid, invalid) => {
  const validate = compileValidator(schema);
  expect([...valid, ...invalid].filter((value) => validate(value).length === 0)).toEqual(valid);
});

test.each([
  [{ maximum: "5" }],
  [{ type: "text" }],
  [{ required: true }],
  [{ multipleOf: 0 }],
  [{ properties: { a: "string" } }],
  [{ dependentRequired: { a: {} } }],
  [{ $ref: "https://a.test/schema" }],
])("%j is refused", (schema) => expect(() => compileValidator(schema)).toThrow());

test("a faulty definition that nothing refers to does no harm", () => {
  expect(problems({ $defs: { a: { $ref: "#/gone" } } }, 1)).toEqual([]);
});

test("every fault is named, and in a union those of the nearest branch", () => {
  const size = { anyOf: [{ type: "null" }, { type: "number", maximum: 5 }] };
  const schema = { properties: { sizes: { items: size } }, required: ["a/b"], additionalProperties: false };
  expect(problems(schema, { sizes: [1, 9], x: 1 })).toEqual([
    "a/b: is required",
    "x: is not a known key",
    "sizes.1: must be <= 5",
  ]);
});

test("defaults are filled in only on request, as copies, and never from a branch", () => {
  const schema = { properties: { list: { default: [] } }, anyOf: [{ properties: { b: { default: 1 } } }] };
  const [plain, filled] = [{}, {}];
  compileValidator(schema)(plain);
  compileValidator(schema)(filled, { fillDefaults: true });
  expect([plain, filled]).toEqual([{}, { list: [] }]);
  expect(filled.list).not.toBe(schema.properties.list.default);
});

describe("references that double at each of 40 levels", () => {
  const chain = (level, more) => {
    const levels = Array.from({ length: 40 }, (_, at) => [at, level({ $ref: `#/$defs/${at + 1}` })]);
    return { $ref: "#/$defs/0", $defs: { ...Object.fromEntries(levels), 40: { type: "string" }, ...more } };
  };

  test.each(["anyOf", "allOf"])("under %s get an answer", (keyword) => {
    const validate = compileValidator(chain((next) => ({ [keyword]: [next, { ...next }] })));
    expect([validate("a").length === 0, validate(1).length === 0]).toEqual([true, false]);
  });

  test("are an error where no answer can be reused, also under not", () => {
    const { $defs } = chain((next) => ({ allOf: [next, next] }), { anchor: { $dynamicAnchor: "a" } });
    const validate = compileValidator({ not: { $ref: "#/$defs/0" }, $defs });
    expect(() => validate(1)).toThrow(expect.objectContaining({ code: "schema_too_costly" }));
  });
});

test("a large value is given the steps that it needs", () => {
  const rows = Array.from({ length: 100_000 }, (_, id) => ({ id, name: "abc" }));
  const row = { properties: { id: { type: "integer" }, name: { pattern: "^[a-z]+$" } } };
  expect(problems({ items: row, uniqueItems: true }, rows)).toEqual([]);
});
