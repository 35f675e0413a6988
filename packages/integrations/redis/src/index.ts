export type { RedisConnection } from "./link.ts";
export { RedisGuardStore, type RedisGuardStoreOptions } from "./redis-guard-store.ts";
export { RedisToolCache, type RedisToolCacheOptions } from "./redis-tool-cache.ts";
