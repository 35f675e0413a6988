import * as fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_HELD_CHARS } from "./held-text.ts";
import { inlineRefs, locateService, WireNames } from "./index.ts";
import { JsonLines } from "./read-body.ts";

const seeded = { seed: 1 };
const toolNamed = (name) => ({ name, description: "", parameters: {} });

it("gives any set of tool names accepted ones that lead back, whatever their order", () => {
  const name = fc.oneof(
    fc.stringMatching(/^[a_.1-]{1,3}$/),
    fc.string({ unit: "grapheme", minLength: 60, maxLength: 90 }),
  );
  const property = fc.property(fc.uniqueArray(name), (real) => {
    const [names, reversed] = [real, real.toReversed()].map(
      (all) => new WireNames({ tools: all.map(toolNamed), messages: [] }),
    );
    for (const one of real) {
      expect(names.name(one)).toMatch(/^[A-Za-z_][\w-]{0,63}$/);
      expect(names.realName(names.name(one))).toBe(one);
      expect(reversed.name(one)).toBe(names.name(one));
    }
  });
  return fc.assert(property, seeded);
});

it("gives any calls unique, accepted ids, and each result the id of its call", () => {
  const id = fc.oneof(fc.constantFrom("call_0", "a.b", "x".repeat(41)), fc.string());
  const call = fc.record({ id, providerCallId: fc.constantFrom("call_0", undefined) });
  const property = fc.property(fc.array(call), (calls) => {
    const names = new WireNames({ messages: [] });
    const ids = calls.map((one) => names.callId({ ...one, name: "a", args: {} }));
    expect(new Set(ids.filter((wire) => /^[\w-]{1,40}$/.test(wire))).size).toBe(calls.length);
    expect(calls.map((one) => names.resultId(one.id))).toEqual(ids);
  });
  return fc.assert(property, seeded);
});

it("reads the same JSON lines, or spread-out object, wherever the text is cut", () => {
  const objects = fc.array(fc.record({ text: fc.string() }), { minLength: 1 });
  const property = fc.property(objects, fc.boolean(), fc.integer({ min: 1, max: 30 }), (values, spread, size) => {
    const text = spread
      ? JSON.stringify({ values }, null, 2)
      : values.map((value) => JSON.stringify(value)).join("\r\n");
    const lines = new JsonLines();
    const read = text.match(new RegExp(`[^]{1,${size}}`, "g")).flatMap((piece) => lines.push(piece));
    expect([...read, ...lines.end()].map((line) => JSON.parse(line))).toEqual(spread ? [{ values }] : values);
  });
  return fc.assert(property, seeded);
});

it("refuses a line that never ends", () => {
  const lines = new JsonLines();
  const piece = "x".repeat(MAX_HELD_CHARS / 64);
  for (let i = 0; i < 64; i++) lines.push(piece);
  expect(() => lines.push("x")).toThrow(String(MAX_HELD_CHARS));
});

it("keeps a schema small whose references double at each level", () => {
  const level = (at) => ({
    type: "object",
    properties: { a: { $ref: `#/$defs/${at + 1}` }, b: { $ref: `#/$defs/${at + 1}` } },
  });
  const $defs = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [at, level(at)]));
  const text = JSON.stringify(inlineRefs({ $ref: "#/$defs/0", $defs }));
  expect(text).not.toContain("$ref");
  expect(text.length).toBeLessThan(100_000);
});

it.each(["#/$defs/100%", "#/$defs/100%25"])("follows %s to an id with a percent sign", ($ref) => {
  const schema = { properties: { share: { $ref } }, $defs: { "100%": { type: "number" } } };
  expect(inlineRefs(schema)).toEqual({ properties: { share: { type: "number" } } });
});

it("lets an adapter have options of its own, and still checks the usual ones", () => {
  const service = { title: "Acme", baseUrl: "https://api.acme.example", keyVariables: [] };
  expect(locateService(service, { model: "m", region: "eu" }, {}).url.host).toBe("api.acme.example");
  expect(() => locateService(service, { model: "m", region: "eu", stallTimeoutMs: 0 }, {})).toThrow(
    "stallTimeoutMs must",
  );
});
