import { tool } from "@toolsure/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { compileSchema, fitToSchema, repairAndValidate } from "./index.ts";

const fit = async (schema, value, options) => fitToSchema(await compileSchema(schema, "the output"), value, options);
const weather = z.object({ city: z.string(), days: z.int().default(1) });

describe("a call", () => {
  const subject = tool({ name: "get_weather", parameters: weather, execute() {} });
  const prepare = (args, options) => repairAndValidate({ id: "1", name: subject.name, args }, subject, [], options);

  test.each([
    [{ get_weather: { city: "Oslo" } }, "wrapper"],
    [{ name: "get_weather", arguments: { city: "Oslo" } }, "wrapper"],
    ['{"city": "Oslo"}', "json"],
    [{ city: "Oslo", days: null }, "null"],
  ])("with %j is repaired, and says so", async (args, kind) => {
    const { ready, repairs } = await prepare(args);
    expect(ready.args).toEqual({ city: "Oslo", days: 1 });
    expect(repairs).toMatchObject([{ kind }]);
  });

  test("that needs no repair reports none", async () => {
    expect(await prepare({ city: "Oslo", reason: "asked" })).toEqual({
      ready: { id: "1", name: "get_weather", args: { city: "Oslo", days: 1 } },
    });
  });

  test("that wraps another tool's call is refused", async () => {
    expect(await prepare({ name: "book_trip", arguments: { city: "Oslo" } })).toHaveProperty("refused");
  });

  test("that is refused hears only of what could not be repaired", async () => {
    const { refused, repairs } = await prepare({ citi: "Oslo", days: "few" });
    expect(refused.content).toMatch(/^Invalid arguments for "get_weather": days: [^;]*$/);
    expect(repairs).toHaveLength(1);
  });

  test("is taken as written with repair off", async () => {
    expect(await prepare({ city: "Oslo", days: "3" }, { repair: false })).toEqual({ refused: expect.anything() });
    expect((await prepare({ city: "Oslo", dayz: 3 }, { repair: false })).ready.args.days).toBe(1);
  });
});

test("the root may be of any type", async () => {
  expect(await fit(z.array(z.int()), "3")).toMatchObject({ value: [3] });
  expect(await fit({ enum: ["yes", "no"] }, "Yes")).toMatchObject({ value: "yes" });
});

test.each([
  [{ colorz: 1 }, "colorz"],
  [{ color: 1, Color: 2 }, "Color"],
  [{ exclude: 1 }, "exclude"],
  [{ color: 1, arguments: { include: 1 } }, "arguments"],
])("%j is an error, though Zod would drop the key silently", async (value, key) => {
  const schema = z.object({ color: z.int(), colors: z.int(), include: z.int() }).partial();
  expect((await fit(schema, value)).problem).toBe(`${key}: is not a known key (known: color, colors, include)`);
});

test.each([
  ["categories", "category"],
  ["lcoaiton", "location"],
])("%j is too far from %j to repair, and too near to drop", async (typed, key) => {
  expect((await fit(z.object({ [key]: z.int().optional() }), { [typed]: 1 })).problem).toContain(`known: ${key}`);
});

test.each([[z.number()], [z.coerce.number()], [z.union([z.coerce.number(), z.boolean()])], [{ type: "integer" }]])(
  "a long number is an error, and never rounded (%#)",
  async (schema) => {
    expect((await fit(schema, "12345678901234567890")).problem).toBe("has more digits than a number can hold exactly");
  },
);

test("the nesting limit holds for JSON in a string too", async () => {
  const schema = z.object({ list: z.array(z.unknown()) });
  expect(await fit(schema, { list: "[[1]]" }, { maxDepth: 3 })).toMatchObject({ value: { list: [[1]] } });
  expect(await fit(schema, { list: "[[[1]]]" }, { maxDepth: 3 })).toHaveProperty("problem");
  expect((await fit(schema, { list: [[[1]]] }, { maxDepth: 3 })).problem).toContain("limits.jsonDepth, 3");
  expect(await fit(schema, { list: "[".repeat(100_000) + "]".repeat(100_000) })).toHaveProperty("problem");
});

const shapes = (z) =>
  z.object({
    shape: z.union([
      z.object({ kind: z.literal("circle"), radius: z.number().min(0) }),
      z.object({ kind: z.literal("square"), side: z.number() }),
    ]),
  });

describe.each([
  ["Zod 4", shapes(z)],
  ["Zod 3", shapes(z3)],
  ["JSON Schema", JSON.parse(JSON.stringify(z.toJSONSchema(shapes(z))))],
])("a union in %s names the fault of the branch that was meant", (_, schema) => {
  test.each([
    [{ kind: "square", side: "wide" }, /^shape.side: must be number$/],
    [{ kind: "circle" }, /^shape.radius: is required$/],
    [{ kind: "oval" }, /^shape.kind: must be "circle" or "square"$/],
    [{ kind: "circle", radius: -1 }, /^shape.radius: [^;]*0$/],
    [3, /^shape: must be object$/],
  ])("%j", async (shape, problem) => expect((await fit(schema, { shape })).problem).toMatch(problem));
});

test("a schema's own error message is kept", async () => {
  const schema = z.object({ size: z.enum(["s", "m"], "we stock only s and m") });
  expect((await fit(schema, { size: "xl" })).problem).toBe("size: we stock only s and m");
});

test("a schema with $ref names every fault, and leaves out only the defaults that it refuses", async () => {
  const properties = { a: { $ref: "#/$defs/n" }, b: { $ref: "#/$defs/n" }, c: { type: "string", default: null } };
  const schema = { properties: { ...properties, d: { default: 1 } }, $defs: { n: { type: "number" } } };
  expect((await fit(schema, { a: "x", b: "y" })).problem).toBe("a: must be number; b: must be number");
  expect((await fit(schema, { a: 1 })).value).toEqual({ a: 1, d: 1 });
});

// In exponential time these would never end.
test.each([
  ["1", "repairs"],
  [1, "value"],
  ["one", "problem"],
])("unions nested 100 deep around %j end", async (leaf, outcome) => {
  const branch = (op) => ({ type: "object", properties: { of: { $ref: "#" }, op: { const: op } }, required: ["op"] });
  let value = leaf;
  for (let depth = 0; depth < 100; depth++) value = { of: value, op: "abs" };
  const result = await fit({ anyOf: [branch("neg"), branch("sqrt"), branch("abs"), { type: "number" }] }, value);
  expect(result).toHaveProperty(outcome);
  expect(result.repairs).toHaveLength(leaf === "1" ? 1 : 0);
});

test("unions that double at each of 40 levels end, and still take a valid value", async () => {
  const next = (at) => ({ $ref: `#/$defs/${at + 1}` });
  const levels = Array.from({ length: 40 }, (_, at) => [at, { anyOf: [next(at), next(at)] }]);
  const schema = { properties: { a: next(-1) }, $defs: { ...Object.fromEntries(levels), 40: { type: "string" } } };
  expect(await fit(schema, { a: {} })).toHaveProperty("problem");
  expect(await fit(schema, { a: "x" })).toHaveProperty("value");
});

test("a pattern on keys can't make repair backtrack", async () => {
  const schema = { patternProperties: { "^(a+)+$": { type: "number" } } };
  const other = `${"a".repeat(80)}!`;
  expect((await fit(schema, { aa: "1", [other]: "1" })).value).toEqual({ aa: 1, [other]: "1" });
});

test("the patterns that Zod writes hold as JSON Schema", async () => {
  const zod = z.object({ to: z.email(), host: z.hostname(), wait: z.iso.duration(), at: z.iso.datetime() });
  const schema = JSON.parse(JSON.stringify(z.toJSONSchema(zod)));
  const value = { to: "ann.lee@example.com", host: "a.example", wait: "P1DT2H", at: "2024-02-29T10:00:00Z" };
  expect(await fit(schema, value)).toMatchObject({ value });
  const { problem } = await fit(schema, { ...value, to: "ann..lee@example.com", wait: "P1DT" });
  expect(problem).toMatch(/^to: must match pattern .*; wait: must match pattern /);
});
