import { ConfigError } from "@toolsure/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { call } from "../test/scratch.ts";
import { InMemoryToolCache } from "./index.ts";

test.each([
  [{ ttl: 300 }, `InMemoryToolCache's options has no "ttl". Did you mean "ttlMs"?`],
  [{ max_size: 5 }, 'Did you mean "maxSize"?'],
  [{ ttlMs: 0 }, "ttlMs must be a number above 0"],
  [{ ttlMs: "5m" }, "ttlMs must be a number above 0"],
  [{ maxSize: 1.5 }, "maxSize must be a whole number of 1 or more"],
  [{ tools: "search" }, "tools must be a list of names"],
  [{ now: 5 }, "now must be a function"],
  [300, "must be an object"],
])("the options %j are refused", (options, message) => {
  expect(() => new InMemoryToolCache(options)).toThrow(ConfigError);
  expect(() => new InMemoryToolCache(options)).toThrow(message);
});

test("a clock that gives no number, a result that is no content, and a missing tool name are refused", async () => {
  await expect(new InMemoryToolCache({ now: () => new Date() }).set(call(1), "a")).rejects.toThrow("now must return");
  await expect(new InMemoryToolCache().set(call(1), { rows: 3 })).rejects.toThrow("must be text");
  await expect(new InMemoryToolCache().invalidate()).rejects.toThrow("use clear()");
});

test.each([
  [100, 100],
  [undefined, 300_000],
])("with ttlMs %s, a result expires after %i ms exactly", async (ttlMs, end) => {
  let time = 0;
  const cache = new InMemoryToolCache({ ttlMs, now: () => time });
  await cache.set(call(1), "a");
  time = end - 1;
  expect(await cache.get(call(1))).toBe("a");
  time = end;
  expect(await cache.get(call(1))).toBeUndefined();
});

test("invalidate takes a date as the tool got it", async () => {
  const cache = new InMemoryToolCache();
  await cache.set(call({ day: "2024-05-01T00:00:00.000Z" }), "a");
  await cache.invalidate("search", { day: new Date("2024-05-01"), unset: undefined });
  expect((await cache.stats()).size).toBe(0);
});

test("any run of lookups and writes leaves what a plain LRU list would", async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("get", "set", "invalidate"), fc.nat(6)), { size: "medium" });
  const property = fc.asyncProperty(steps, fc.integer({ min: 1, max: 4 }), async (actions, maxSize) => {
    const cache = new InMemoryToolCache({ maxSize });
    let kept = [];
    for (const [action, key] of actions) {
      const had = kept.includes(key);
      if (action === "get") expect(await cache.get(call(key))).toBe(had ? `${key}` : undefined);
      if (action === "set") await cache.set(call(key), `${key}`);
      if (action === "invalidate") await cache.invalidate("search", key);
      kept = kept.filter((other) => other !== key);
      if (action === "set" || (action === "get" && had)) kept = [...kept, key].slice(-maxSize);
    }
    expect((await cache.stats()).size).toBe(kept.length);
  });
  await fc.assert(property, { seed: 5 });
});
