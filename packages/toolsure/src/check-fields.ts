// Checks that nest, and name an option by its path. The flat options of stores use @toolsure/core/check-options.
import { ConfigError, closestName, isRecord } from "@toolsure/core";

/** Throws a `ConfigError` unless the value suits the option at `path`. */
export type Check = (value: unknown, path: string) => void;

/** A check from a test, and the words for what passes it. */
export function must(wanted: string, test: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!test(value)) throw new ConfigError(`${path} must be ${wanted}.`);
  };
}

/** For an option that the code which takes it checks. */
export const anything: Check = () => {};
/** Any string. */
export const text: Check = must("a string", (value) => typeof value === "string");
/** A boolean. */
export const flag: Check = must("true or false", (value) => typeof value === "boolean");
/** Any function. */
export const callback: Check = must("a function", (value) => typeof value === "function");
/** A number other than `NaN` and the infinities. */
export const finite: Check = must("a number", Number.isFinite);
/** A number above 0, `Infinity` included. */
export const positive: Check = must("a number above 0", (value) => typeof value === "number" && value > 0);
/** A list of strings. */
export const names: Check = must(
  "a list of names",
  (value) => Array.isArray(value) && value.every((name) => typeof name === "string"),
);

/** A whole number from `least` up. `Infinity` passes, and means no bound. */
export function count(least: number): Check {
  return must(
    `a whole number of ${least} or more`,
    (value) => typeof value === "number" && value >= least && (Number.isInteger(value) || value === Infinity),
  );
}

/** One of these strings. */
export function oneOf(choices: readonly string[]): Check {
  return must(`one of "${choices.join('", "')}"`, (value) => choices.some((choice) => choice === value));
}

/** A list whose every item passes `check`. */
export function listOf(check: Check): Check {
  return (value, path) => {
    if (!Array.isArray(value)) throw new ConfigError(`${path} must be a list.`);
    for (const [index, item] of value.entries()) check(item, `${path}[${index}]`);
  };
}

/** An object that has these methods. */
export function withMethods(wanted: string, ...methods: string[]): Check {
  return must(wanted, (value) => isRecord(value) && methods.every((method) => typeof value[method] === "function"));
}

/** An object with these keys and no others: a misspelt `guard` or `maxToolCalls` must not go unnoticed. */
export function fields<T>(checks: Record<keyof T, Check>, required: readonly (keyof T & string)[] = []): Check {
  const byKey = new Map<string, Check>(Object.entries(checks));
  return (value, path) => {
    if (!isRecord(value)) throw new ConfigError(`${path} must be an object.`);
    for (const [key, given] of Object.entries(value)) {
      const check = byKey.get(key);
      if (!check) {
        const meant = closestName(key, byKey.keys());
        const advice = meant ? `Did you mean "${meant}"?` : `It takes ${[...byKey.keys()].join(", ")}.`;
        throw new ConfigError(`${path} has no ${JSON.stringify(key)}. ${advice}`);
      }
      if (given !== undefined) check(given, `${path}.${key}`);
    }
    for (const key of required) if (value[key] === undefined) throw new ConfigError(`${path}.${key} is required.`);
  };
}
