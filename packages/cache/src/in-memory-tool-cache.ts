import type { ToolCacheOptions } from "./base-cache.ts";
import { applyChange, type Entry, type EntryStore } from "./entries.ts";
import { LruToolCache } from "./lru-tool-cache.ts";

/** Keeps tools' results in this process, until it ends. */
export class InMemoryToolCache extends LruToolCache {
  constructor(options: ToolCacheOptions = {}) {
    const entries = new Map<string, Entry>();
    const store: EntryStore = {
      read: async (look) => look(entries),
      write: async (plan) => applyChange(entries, plan(entries)),
      clear: async () => entries.clear(),
    };
    super("InMemoryToolCache", store, options);
  }
}
