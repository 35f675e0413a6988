import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { CacheKey, Content, Json, ToolCache } from "@toolsure/core";
import { type Checks, type ContractCase, listChecks } from "../contract.ts";

/** The options that the contract gives to a cache. */
export interface CacheContractSettings {
  ttlMs?: number;
  maxSize?: number;
  tools?: readonly string[];
}

/** A cache to test. */
export interface CacheContractOptions {
  /** Makes a cache on an empty store of its own. It is called once for each case. */
  create(settings: CacheContractSettings): ToolCache | Promise<ToolCache>;
  /** Makes a second object on the store of `cache`, as another process would. Leave it out if there can be none. */
  reopen?(cache: ToolCache, settings: CacheContractSettings): ToolCache | Promise<ToolCache>;
  /** Lets this much time pass on the store's clock. Default: really waits. */
  wait?(ms: number): void | Promise<void>;
  /** `"maxSize"`: eviction is left to the store's server. */
  lacks?: readonly "maxSize"[];
}

type Check = (cache: ToolCache, wait: (ms: number) => void | Promise<void>) => Promise<void>;

// Long enough for a busy machine to read a result back before it expires.
const TTL_MS = 1000;

const call = (args: Json, principal?: string, toolName = "search"): CacheKey => ({ toolName, args, principal });

/** Stores each call's place in the list as its result. */
async function fill(cache: ToolCache, keys: CacheKey[]): Promise<void> {
  for (const [index, key] of keys.entries()) await cache.set(key, String(index));
}

/** The results that are left of those that `fill` stored. */
async function left(cache: ToolCache, keys: CacheKey[]): Promise<Content[]> {
  return (await Promise.all(keys.map((key) => cache.get(key)))).filter((content) => content !== undefined);
}

async function assertApart(cache: ToolCache, keys: CacheKey[]): Promise<void> {
  await fill(cache, keys);
  assert.deepEqual(await left(cache, keys), Object.keys(keys));
}

const CHECKS: Checks<Check, { settings: CacheContractSettings }> = {
  async "gives back any text or parts exactly, and the latest for a call"(cache) {
    const parts: Content = [
      { type: "text", text: "A map" },
      { type: "image", data: "aGk=", mediaType: "image/png" },
    ];
    assert.equal(await cache.get(call({})), undefined);
    for (const content of ["", "null", "[]", 'a\r\n"b"\0\u2028 é 🌧 \ud83c', "雨".repeat(100_000), [], parts]) {
      await cache.set(call({}), content);
      assert.deepEqual(await cache.get(call({})), content);
    }
    assert.equal((await cache.stats()).size, 1);
  },

  async "shares no object with its caller"(cache) {
    const part = { type: "text" as const, text: "kept" };
    await cache.set(call({}), [part]);
    part.text = "changed";
    const got = await cache.get(call({}));
    assert.ok(Array.isArray(got));
    for (const each of got) Object.assign(each, part);
    assert.deepEqual(await cache.get(call({})), [{ type: "text", text: "kept" }]);
  },

  async "ignores the order of keys, at any depth"(cache) {
    await cache.set(call({ a: 1, b: [{ c: 2, d: 3 }] }), "found");
    assert.equal(await cache.get(call({ b: [{ d: 3, c: 2 }], a: 1 })), "found");
  },

  "keeps calls with different arguments apart"(cache) {
    const values: Json[] = [1, "1", null, "", [1, 2], [2, 1], {}, [], "a", "A", "\ud83c", "\ud83d"];
    const odd = [{}, JSON.parse('{"__proto__":{"q":1}}'), { q: `${"x".repeat(5000)}1` }, { q: "x".repeat(5001) }];
    const keys = [...values.map((q) => ({ q })), ...odd].map((args) => call(args));
    return assertApart(cache, keys);
  },

  "keeps tools and principals apart, however their names are spelt"(cache) {
    const principals = [undefined, "", "null", "undefined", "ann", "Ann", "*"].map((name) => call({}, name));
    return assertApart(cache, [...principals, call({}, "b:c", "a"), call({}, "c", "a:b"), call({}, "ann", "Search")]);
  },

  async "invalidates one call for every principal, whatever the order of its keys"(cache) {
    const args = { q: "old", page: 1 };
    const keys = [call(args), call(args, "ann"), call(args, "bob"), call({ q: "new" }), call(args, "ann", "other")];
    await fill(cache, keys);
    await cache.invalidate("search", { page: 1, q: "old" });
    await cache.invalidate("search", {});
    assert.deepEqual(await left(cache, keys), ["3", "4"]);
    assert.equal((await cache.stats()).size, 2);
  },

  async "invalidates all calls of one tool, and takes its name as no pattern"(cache) {
    const keys = [call(1), call(2, "ann"), call(1, "ann", "search_web"), call(1, "ann", "search:web")];
    await fill(cache, keys);
    for (const name of ["search", "*", "search_we?", "unknown"]) await cache.invalidate(name);
    assert.deepEqual(await left(cache, keys), ["2", "3"]);
  },

  async "clears every result, and works on afterwards"(cache) {
    const keys = [call(1), call(2, "ann", "other")];
    await cache.clear();
    await fill(cache, keys);
    await cache.clear();
    assert.deepEqual(await left(cache, keys), []);
    assert.deepEqual(await cache.stats(), { hits: 0, misses: 2, size: 0 });
    await assertApart(cache, keys);
  },

  async "counts hits, misses and results"(cache) {
    assert.deepEqual(await cache.stats(), { hits: 0, misses: 0, size: 0 });
    await fill(cache, [call(1), call(2), call(3)]);
    await left(cache, [call(1), call(1), call(4)]);
    assert.deepEqual(await cache.stats(), { hits: 2, misses: 1, size: 3 });
  },

  async "loses none of many writes at once"(cache) {
    const keys = Array.from({ length: 40 }, (_, index) => call({ index }));
    await Promise.all(keys.map((key, index) => cache.set(key, String(index))));
    assert.deepEqual(await left(cache, keys), Object.keys(keys));
  },

  "covers no tool by default": async (cache) => assert.equal(cache.covers("any.tool-name_1"), false),

  "covers the names and patterns in tools, and no others": {
    settings: { tools: ["search", "get_*", "*.read"] },
    async run(cache) {
      const names = ["search", "search_web", "Search", "get_", "get_time", "forget_me", "fs.read", "fs_read"];
      const covered = names.filter((name) => cache.covers(name));
      assert.deepEqual(covered, ["search", "get_", "get_time", "fs.read"]);
      if (cache.names)
        assert.deepEqual(
          names.filter((name) => cache.names?.(name)),
          ["search"],
        );
    },
  },

  "forgets a result ttlMs after it was stored, though it was hit in between": {
    settings: { ttlMs: TTL_MS },
    async run(cache, wait) {
      await fill(cache, [call(1), call(2)]);
      await wait(TTL_MS * 0.3);
      assert.equal(await cache.get(call(1)), "0");
      await wait(TTL_MS * 0.5);
      await cache.set(call(2), "renewed");
      await wait(TTL_MS * 0.3);
      assert.deepEqual(await left(cache, [call(1), call(2)]), ["renewed"]);
      assert.equal((await cache.stats()).size, 1);
    },
  },

  "evicts the least recently used result past maxSize": {
    settings: { maxSize: 3 },
    async run(cache) {
      await fill(cache, [call(0), call(1), call(2)]);
      await cache.get(call(0));
      await cache.set(call(2), "2");
      assert.equal((await cache.stats()).size, 3);
      await cache.set(call(3), "3");
      assert.deepEqual(await left(cache, [call(0), call(1), call(2), call(3)]), ["0", "2", "3"]);
    },
  },
};

const SHARED_CHECKS: Record<string, (one: ToolCache, other: ToolCache) => Promise<void>> = {
  async "shows another object on its store each change at once"(one, other) {
    const keys = [call(1), call(2, "ann")];
    assert.deepEqual(await left(other, keys), []);
    await fill(one, keys);
    assert.deepEqual(await left(other, keys), ["0", "1"]);
    await other.invalidate("search", 2);
    assert.deepEqual(await left(one, keys), ["0"]);
    await one.clear();
    assert.deepEqual(await left(other, keys), []);
  },
  async "counts lookups by object, and results by store"(one, other) {
    await one.set(call(1), "found");
    await other.get(call(1));
    assert.deepEqual(await one.stats(), { hits: 0, misses: 0, size: 1 });
    assert.deepEqual(await other.stats(), { hits: 1, misses: 0, size: 1 });
  },
  async "loses none of the writes that two objects make at once"(one, other) {
    const keys = Array.from({ length: 40 }, (_, index) => call({ index }));
    await Promise.all(keys.map((key, index) => (index % 2 ? one : other).set(key, String(index))));
    assert.deepEqual(await left(one, keys), Object.keys(keys));
  },
};

/** What every `ToolCache` has to do. */
export function cacheContract({ create, reopen, wait = sleep, lacks = [] }: CacheContractOptions): ContractCase[] {
  const alone = listChecks(CHECKS)
    .filter(({ settings }) => !(settings?.maxSize && lacks.includes("maxSize")))
    .map(({ name, settings = {}, run }) => ({ name, run: async () => run(await create(settings), wait) }));
  if (!reopen) return alone;
  const shared = Object.entries(SHARED_CHECKS).map(([name, check]) => ({
    name,
    async run() {
      const one = await create({});
      await check(one, await reopen(one, {}));
    },
  }));
  return [...alone, ...shared];
}
