import { CALLBACK, checkOptions, count, NAMES, POSITIVE, type Rule } from "@toolsure/base";
import { ConfigError } from "@toolsure/core";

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

/** The options, checked and with their defaults. */
export interface CacheSettings {
  ttlMs: number;
  maxSize: number;
  covers(toolName: string): boolean;
  names(toolName: string): boolean;
  now(): number;
}

/** The rules for the options that every cache has. */
export const CACHE_OPTIONS: Record<Exclude<keyof ToolCacheOptions, "now">, Rule> = {
  ttlMs: POSITIVE,
  maxSize: count(1),
  tools: NAMES,
};

/** Throws a `ConfigError` for an option that is unknown or out of range. `owner` is the class that got them. */
export function readOptions(
  options: ToolCacheOptions,
  owner: string,
  rules: Record<string, Rule> = { ...CACHE_OPTIONS, now: CALLBACK },
): CacheSettings {
  checkOptions<object>(`${owner}'s options`, options, rules);
  const { ttlMs = 300_000, maxSize = 1000, tools = [], now = () => Date.now() } = options;
  const patterns = tools.map(toRegExp);
  const listed = new Set(tools);
  return {
    ttlMs,
    maxSize,
    covers: (toolName) => patterns.some((pattern) => pattern.test(toolName)),
    names: (toolName) => listed.has(toolName),
    now() {
      const time = now();
      if (Number.isFinite(time)) return time;
      throw new ConfigError(`${owner}'s now must return a number of milliseconds, as Date.now does.`);
    },
  };
}

function toRegExp(pattern: string): RegExp {
  return new RegExp(`^${pattern.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replace(/\*+/g, ".*")}$`, "s");
}
