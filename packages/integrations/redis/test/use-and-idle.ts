// Uses both stores, leaves a hold open and closes nothing. The process has to end by itself.
import { RedisGuardStore, RedisToolCache } from "../src/index.ts";

const [url, prefix] = process.argv.slice(2);
const cache = new RedisToolCache(url, { prefix, ttlMs: 60_000 });
await cache.set({ toolName: "search", args: {} }, "found");
const { ok } = await new RedisGuardStore(url, { prefix }).reserve("id", [{ key: "k", amount: 1, max: 1 }]);
console.log(await cache.get({ toolName: "search", args: {} }), ok);
