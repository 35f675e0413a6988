import { checkOptions, count, escapeRegExp, NAMES, POSITIVE, type Rule } from "@toolsure/base";
import type { CacheStats } from "@toolsure/core";

/** What a cache keeps, and for how long. */
export interface ToolCacheOptions {
  /** How long a result is good for, from when it was stored. Default 300,000, which is 5 minutes. `Infinity` is for ever. */
  ttlMs?: number;
  /** How many results are kept. Past it, the least recently used one goes. Default 1,000. */
  maxSize?: number;
  /** The tools whose results are kept, by name; `*` stands for any text, in the name of a tool that does not write. Default: none. */
  tools?: readonly string[];
  /** The clock, in milliseconds since 1970. Default: `Date.now`. */
  now?: () => number;
}

/** What toolsure's caches share: their options, and their counts of hits and misses. */
export abstract class BaseCache {
  protected readonly ttlMs: number;
  protected readonly maxSize: number;
  protected readonly counts: Omit<CacheStats, "size"> = { hits: 0, misses: 0 };
  readonly #names: Set<string>;
  readonly #patterns: RegExp[];

  /** `owner` is the class that got the options, and `ownRules` are for those that only it has. */
  protected constructor(owner: string, options: ToolCacheOptions, ownRules: Record<string, Rule>) {
    const rules = { ttlMs: POSITIVE, maxSize: count(1), tools: NAMES, ...ownRules };
    checkOptions<object>(`${owner}'s options`, options, rules);
    const { ttlMs = 300_000, maxSize = 1000, tools = [] } = options;
    this.ttlMs = ttlMs;
    this.maxSize = maxSize;
    this.#names = new Set(tools);
    this.#patterns = tools.map(toRegExp);
  }

  /** Whether `tools` lets this tool's results in. */
  covers(toolName: string): boolean {
    return this.#patterns.some((pattern) => pattern.test(toolName));
  }

  /** Whether `tools` has this very name. */
  names(toolName: string): boolean {
    return this.#names.has(toolName);
  }
}

function toRegExp(pattern: string): RegExp {
  return new RegExp(`^${pattern.split(/\*+/).map(escapeRegExp).join(".*")}$`, "s");
}
