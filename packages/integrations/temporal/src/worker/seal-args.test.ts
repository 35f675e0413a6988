import { expect, test } from "vitest";
import { sealArgs, unsealArgs } from "./seal-args.ts";

class Amount {
  readonly cents: number;
  constructor(cents: number) {
    this.cents = cents;
  }
}

/** Seals arguments, sends them as JSON, and opens them where a new parse gives `again`. */
function sent(args: unknown, again?: unknown) {
  return unsealArgs(JSON.parse(JSON.stringify(sealArgs(args, {}))), async () => again);
}

test.each([
  { plain: [1, "a", null, { "": true }] },
  JSON.parse('{"__proto__":{"admin":true}}'),
  { day: new Date(0), big: 2n ** 70n, gone: undefined, odd: [Number.NaN, -0, Infinity] },
  { map: new Map([[1, new Set(["a"])]]), url: new URL("https://example.com/?a"), bytes: new Uint8Array([1, 2]) },
])("arguments arrive as they were, with no second parse: %#", async (args) => {
  expect(await sent(args)).toStrictEqual({ args });
});

test("instances and functions come from a new parse, and all else stays as it was judged", async () => {
  const again = { key: "second", amount: new Amount(5), file: Buffer.from("a"), run() {} };
  const opened = await sent({ key: "first", amount: new Amount(5), file: Buffer.from("a"), run() {} }, again);
  expect(opened).toStrictEqual({ args: { ...again, key: "first" } });
});

test.each([{ amount: new Amount(500) }, { amount: 5 }, undefined])(
  "a new parse that differs gives none: %#",
  async (again) => {
    expect(await sent({ amount: new Amount(5) }, again)).toBeUndefined();
  },
);
