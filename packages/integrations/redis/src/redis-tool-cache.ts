import { parseJson } from "@toolsure/base";
import type { ToolCacheOptions } from "@toolsure/cache";
import { BaseCache, checkContent, hashesOf, isContent } from "@toolsure/cache/store";
import type { CacheKey, CacheStats, Content, ToolCache } from "@toolsure/core";
import { CACHE, FORGET, GET, SET, SIZE } from "./cache-scripts.ts";
import { KEYSPACE_OPTIONS, Keyspace } from "./keyspace.ts";
import { linkTo, type RedisConnection } from "./link.ts";

/** What a `RedisToolCache` keeps, where, and how long it waits. */
export interface RedisToolCacheOptions extends Omit<ToolCacheOptions, "now"> {
  /** What every key starts with. Caches with the same prefix share their results. Default `"toolsure:"`. */
  prefix?: string;
  /** How long an operation may wait for the server. Default 1,000. */
  timeoutMs?: number;
}

/** Keeps tools' results in Redis or Valkey, for any number of machines. Time is the server's. */
export class RedisToolCache extends BaseCache implements ToolCache {
  readonly #keyspace: Keyspace;

  /** A URL is connected to on first use. */
  constructor(connection: RedisConnection, options: RedisToolCacheOptions = {}) {
    super("RedisToolCache", options, KEYSPACE_OPTIONS);
    const { prefix, timeoutMs = 1000 } = options;
    this.#keyspace = new Keyspace(linkTo(connection, "RedisToolCache"), CACHE, { prefix, timeoutMs });
  }

  /** The call's result, unless there is none or it has expired. */
  async get(key: CacheKey): Promise<Content | undefined> {
    const [json] = await this.#keyspace.run(GET, [idOf(key), this.ttlMs], { hurried: true });
    if (json === undefined) {
      this.counts.misses += 1;
      return undefined;
    }
    const content: unknown = parseJson(json);
    if (!isContent(content)) throw this.#keyspace.damaged();
    this.counts.hits += 1;
    return content;
  }

  /** Keeps the call's result. */
  async set(key: CacheKey, content: Content): Promise<void> {
    checkContent(content);
    await this.#keyspace.run(SET, [idOf(key), JSON.stringify(content), this.ttlMs, this.maxSize], { hurried: true });
  }

  /** Forgets one call's result, or without `args` all of a tool's, for every principal and context. */
  async invalidate(toolName: string, args?: unknown): Promise<void> {
    const { call } = hashesOf({ toolName, args });
    await this.#keyspace.drain(FORGET, [`${JSON.stringify(toolName)}:${args === undefined ? "" : call}`]);
  }

  /** Forgets every result under this prefix, for all who share it. `hits` and `misses` go on counting. */
  async clear(): Promise<void> {
    await this.#keyspace.drain(FORGET, [""]);
  }

  /** This object's hits and misses, and the number of live results on the server. */
  async stats(): Promise<CacheStats> {
    const [size] = await this.#keyspace.run(SIZE);
    return { ...this.counts, size: Number(size) };
  }

  /** Ends a connection made from a URL. A later call connects again. */
  close(): Promise<void> {
    return this.#keyspace.close();
  }
}

// In quotes, no tool's name is the start of another's.
function idOf(cacheKey: CacheKey): string {
  const { call, key } = hashesOf(cacheKey);
  return `${JSON.stringify(cacheKey.toolName)}:${call}:${key}`;
}
