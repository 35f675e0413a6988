import { CALLBACK } from "@toolsure/base";
import { type CacheKey, type CacheStats, ConfigError, type Content, type ToolCache } from "@toolsure/core";
import { BaseCache, type ToolCacheOptions } from "./base-cache.ts";
import { checkContent, type Entries, type Entry, type EntryStore } from "./entries.ts";
import { hashesOf } from "./hashes.ts";

/** Keys, expiry and eviction, over entries in memory or in a file. */
export abstract class LruToolCache extends BaseCache implements ToolCache {
  readonly #store: EntryStore;
  readonly #now: () => number;
  /** Hits wait here for the next write, so that a hit writes nothing. */
  readonly #used = new Set<string>();

  protected constructor(owner: string, store: EntryStore, options: ToolCacheOptions) {
    super(owner, options, { now: CALLBACK });
    const { now = () => Date.now() } = options;
    this.#store = store;
    this.#now = () => {
      const time = now();
      if (Number.isFinite(time)) return time;
      throw new ConfigError(`${owner}'s now must return a number of milliseconds, as Date.now does.`);
    };
  }

  /** A copy of the call's result, unless there is none or it has expired. */
  async get(cacheKey: CacheKey): Promise<Content | undefined> {
    const { key } = hashesOf(cacheKey);
    return this.#store.read((entries) => {
      const entry = entries.get(key);
      if (!entry || !this.#isLive(entry, this.#now())) {
        this.counts.misses += 1;
        return undefined;
      }
      this.counts.hits += 1;
      this.#used.delete(key);
      this.#used.add(key);
      // Other processes replace the entries, so one that only reads would gather keys without end.
      if (this.#used.size > entries.size) for (const old of this.#used) if (!entries.has(old)) this.#used.delete(old);
      return copyOf(entry.content);
    });
  }

  /** Keeps a copy of the call's result. */
  async set(cacheKey: CacheKey, content: Content): Promise<void> {
    checkContent(content);
    const savedAt = this.#now();
    const expiresAt = savedAt + this.ttlMs;
    const entry: Entry = {
      ...hashesOf(cacheKey),
      tool: cacheKey.toolName,
      savedAt,
      ...(Number.isFinite(expiresAt) && { expiresAt }),
      content: copyOf(content),
    };
    await this.#store.write((entries) => {
      const change = { used: [...this.#used], drop: this.#toEvict(entries, entry), set: entry };
      this.#used.clear();
      return change;
    });
  }

  /** Forgets one call's result, or without `args` all of a tool's, for every principal and context. */
  async invalidate(toolName: string, args?: unknown): Promise<void> {
    const { call } = hashesOf({ toolName, args });
    const matches = (entry: Entry): boolean => (args === undefined ? entry.tool === toolName : entry.call === call);
    await this.#store.write((entries) => ({ drop: [...entries.values()].filter(matches).map(({ key }) => key) }));
  }

  /** Forgets every result. `hits` and `misses` go on counting. */
  async clear(): Promise<void> {
    await this.#store.clear();
  }

  /** This object's hits and misses, and the number of results that it could serve now. */
  async stats(): Promise<CacheStats> {
    return this.#store.read((entries) => {
      const now = this.#now();
      const size = [...entries.values()].filter((entry) => this.#isLive(entry, now)).length;
      return { ...this.counts, size };
    });
  }

  // The shorter life counts, so that lowering `ttlMs` also applies to what a file already holds.
  #isLive({ savedAt, expiresAt = Infinity }: Entry, now: number): boolean {
    return now < Math.min(expiresAt, savedAt + this.ttlMs);
  }

  /** From the least recently used on: as many as make room, and the expired ones next to them. */
  #toEvict(entries: Entries, added: Entry): string[] {
    const excess = entries.size + (entries.has(added.key) ? 0 : 1) - this.maxSize;
    const evicted: string[] = [];
    for (const { key, expiresAt = Infinity } of this.#byLastUse(entries)) {
      if (evicted.length >= excess && added.savedAt < expiresAt) break;
      if (key !== added.key) evicted.push(key);
    }
    return evicted;
  }

  *#byLastUse(entries: Entries): Generator<Entry> {
    for (const entry of entries.values()) if (!this.#used.has(entry.key)) yield entry;
    for (const key of this.#used) {
      const entry = entries.get(key);
      if (entry) yield entry;
    }
  }
}

// `structuredClone` would copy every character of a string, which nobody can change anyway.
function copyOf(content: Content): Content {
  return typeof content === "string" ? content : content.map((part) => ({ ...part }));
}
