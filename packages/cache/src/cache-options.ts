import { ConfigError, closestName, isRecord } from "@toolsure/core";

/** What a cache keeps, and for how long. */
export interface ToolCacheOptions {
  /** How long a result is good for, from when it was stored. Default: for ever. */
  ttlMs?: number;
  /** How many results are kept. Past it, the least recently used one goes. Default 1,000. */
  maxSize?: number;
  /** The tools whose results are kept, by name; `*` stands for any text. Default: all. */
  tools?: readonly string[];
  /** The clock, in milliseconds since 1970. Default: `Date.now`. */
  now?: () => number;
}

/** The options, checked and with their defaults. */
export interface CacheSettings {
  ttlMs: number;
  maxSize: number;
  covers(toolName: string): boolean;
  now(): number;
}

/** For each option, what it must be: in words, and as a test. */
export type OptionChecks = ReadonlyMap<string, [wanted: string, test: (value: unknown) => boolean]>;

/** The checks of `ToolCacheOptions`. */
export const CACHE_OPTIONS: OptionChecks = new Map([
  ["ttlMs", ["a number above 0", (value) => typeof value === "number" && value > 0]],
  [
    "maxSize",
    ["a whole number of 1 or more", (value) => value === Infinity || (Number.isInteger(value) && Number(value) >= 1)],
  ],
  ["tools", ["a list of names", (value) => Array.isArray(value) && value.every((name) => typeof name === "string")]],
  ["now", ["a function", (value) => typeof value === "function"]],
]);

/** Throws a `ConfigError` for an option that is unknown or out of range. `owner` is the class that got them. */
export function readOptions(
  options: ToolCacheOptions,
  owner: string,
  checks: OptionChecks = CACHE_OPTIONS,
): CacheSettings {
  checkOptions(options, owner, checks);
  const { ttlMs = Infinity, maxSize = 1000, tools = ["*"], now = () => Date.now() } = options;
  const patterns = tools.map(toRegExp);
  return {
    ttlMs,
    maxSize,
    covers: (toolName) => patterns.some((pattern) => pattern.test(toolName)),
    now() {
      const time = now();
      if (Number.isFinite(time)) return time;
      throw new ConfigError(`${owner}'s now must return a number of milliseconds, as Date.now does.`);
    },
  };
}

/** Throws a `ConfigError` for an option that `checks` lacks or refuses. */
export function checkOptions(options: unknown, owner: string, checks: OptionChecks): void {
  const takes = `It takes ${[...checks.keys()].join(", ")}.`;
  if (!isRecord(options)) throw new ConfigError(`${owner}'s options must be an object. ${takes}`);
  for (const [name, value] of Object.entries(options)) {
    const check = checks.get(name);
    if (!check) {
      const meant = closestName(name, checks.keys());
      const advice = meant ? `Did you mean "${meant}"?` : takes;
      throw new ConfigError(`${owner} has no option ${JSON.stringify(name)}. ${advice}`);
    }
    const [wanted, test] = check;
    if (value !== undefined && !test(value)) throw new ConfigError(`${owner}'s ${name} must be ${wanted}.`);
  }
}

function toRegExp(pattern: string): RegExp {
  return new RegExp(`^${pattern.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replace(/\*+/g, ".*")}$`, "s");
}
