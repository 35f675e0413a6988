import type { Json } from "@toolsure/base";
import type { Content } from "./messages.ts";

/** What makes two calls the same. The order of keys in `args` does not matter. */
export interface CacheKey {
  toolName: string;
  /** As the tool gets them. */
  args: Json;
  /** Whose result it is. In a run with a `context`, a hash of the principal and of the tool's `cacheKey`. */
  principal?: string;
}

/** How a cache has done. `hits` and `misses` count this object's lookups; `size` is the live entries in the store. */
export interface CacheStats {
  hits: number;
  misses: number;
  size: number;
}

/** Where tools' results are kept. The agent decides which calls may be cached, and passes each through the guard first. */
export interface ToolCache {
  /** Whether this tool's results belong in the cache. A tool with `cache: true` is stored whatever this says. */
  covers(toolName: string): boolean;
  /** Whether this very name was listed, and not only matched by a pattern. A tool that writes is cached only then. */
  names?(toolName: string): boolean;
  get(key: CacheKey): Promise<Content | undefined>;
  set(key: CacheKey, content: Content): Promise<void>;
  /** Forgets one call's result, or without `args` all of a tool's, for every principal and context. */
  invalidate(toolName: string, args?: unknown): Promise<void>;
  clear(): Promise<void>;
  stats(): Promise<CacheStats>;
}
