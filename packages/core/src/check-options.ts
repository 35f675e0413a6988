// For toolsure's own stores and caches.
import { closestName } from "./closest-name.ts";
import { ConfigError } from "./errors.ts";
import { isRecord } from "./json.ts";

/** What an option has to be, in words and as a test. */
export interface Rule {
  wanted: string;
  test(value: unknown): boolean;
  required?: boolean;
}

/** Any string. */
export const TEXT: Rule = { wanted: "a string", test: (value) => typeof value === "string" };

/** A boolean. */
export const FLAG: Rule = { wanted: "true or false", test: (value) => typeof value === "boolean" };

/** Any function. */
export const CALLBACK: Rule = { wanted: "a function", test: (value) => typeof value === "function" };

/** A moment, as `Date.now()` gives it. */
export const TIME: Rule = {
  wanted: "a time in milliseconds since 1970",
  test: (value) => typeof value === "number" && !Number.isNaN(value),
};

/** A time that a timer can count. */
export const DURATION: Rule = {
  wanted: "a whole number of milliseconds, from 1 to 24 days",
  test: (value) => typeof value === "number" && Number.isInteger(value) && value >= 1 && value < 2 ** 31,
};

/** A whole number from `least` up, or `Infinity`. */
export function count(least: number): Rule {
  return {
    wanted: `a whole number of ${least} or more`,
    test: (value) => value === Infinity || (Number.isSafeInteger(value) && Number(value) >= least),
  };
}

/** The same rule, for an option that can't be left out. */
export function required(rule: Rule): Rule {
  return { ...rule, required: true };
}

/** Refuses options that `owner` does not have, and values that break their rule. */
export function checkOptions<T>(owner: string, options: T, rules: Record<keyof T, Rule>): void {
  const names = Object.keys(rules);
  if (!isRecord(options)) throw new ConfigError(`For ${owner}, give an object: { ${names.join(", ")} }.`);
  for (const name of Object.keys(options).filter((given) => !names.includes(given))) {
    const closest = closestName(name, names);
    const advice = closest ? `Did you mean "${closest}"?` : `It takes ${names.join(", ")}.`;
    throw new ConfigError(`There is no ${JSON.stringify(name)} in ${owner}. ${advice}`);
  }
  for (const [name, { wanted, test, required }] of Object.entries<Rule>(rules)) {
    if (options[name] === undefined ? required : !test(options[name]))
      throw new ConfigError(`In ${owner}, ${name} must be ${wanted}.`);
  }
}
