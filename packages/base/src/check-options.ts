import { LONGEST_TIMER_MS } from "./abort.ts";
import { didYouMean } from "./closest-name.ts";
import { ConfigError } from "./errors.ts";
import { isRecord } from "./json.ts";

/** What an option has to be, in words and as a test. */
export interface Rule {
  wanted: string;
  test(value: unknown): boolean;
  required?: boolean;
  /** Looks inside a value that has passed `test`. */
  within?(value: unknown): Mistake | undefined;
}

/** What is wrong with an option. It quotes no value but a number, since any other may be a key. */
export interface Mistake {
  /** The keys that lead to it. */
  path: (string | number)[];
  /** The rest of a sentence that begins with the path. */
  problem: string;
}

/** A rule from a test, and the words for what passes it. */
export function must(wanted: string, test: (value: unknown) => boolean): Rule {
  return { wanted, test };
}

/** For an option that is checked by the code that takes it. */
export const ANYTHING: Rule = must("given", () => true);
/** Any string. */
export const TEXT: Rule = must("a string", (value) => typeof value === "string");
/** A list of strings. */
export const NAMES: Rule = must("a list of names", (value) => Array.isArray(value) && value.every(TEXT.test));
/** A boolean. */
export const FLAG: Rule = must("true or false", (value) => typeof value === "boolean");
/** Any function. */
export const CALLBACK: Rule = must("a function", (value) => typeof value === "function");
/** An `AbortSignal`. */
export const SIGNAL: Rule = must("an AbortSignal", (value) => value instanceof AbortSignal);
/** A number other than `NaN` and the infinities. */
export const FINITE: Rule = must("a number", Number.isFinite);
/** A number above 0, `Infinity` included. */
export const POSITIVE: Rule = must("a number above 0", (value) => typeof value === "number" && value > 0);
/** A moment, as `Date.now()` gives it. */
export const TIME: Rule = must(
  "a time in milliseconds since 1970",
  (value) => typeof value === "number" && !Number.isNaN(value),
);
/** A time that a timer can count. */
export const DURATION: Rule = must(
  "a whole number of milliseconds, from 1 to 24 days",
  (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LONGEST_TIMER_MS,
);

/** A whole number from `least` up. `Infinity` passes, and means no bound. */
export function count(least: number): Rule {
  return must(
    `a whole number of ${least} or more`,
    (value) => value === Infinity || (Number.isSafeInteger(value) && Number(value) >= least),
  );
}

/** One of these strings. */
export function oneOf(choices: readonly string[]): Rule {
  const wanted = `one of "${choices.join('", "')}"`;
  const within = (value: unknown): Mistake | undefined => {
    if (choices.includes(String(value))) return undefined;
    return { path: [], problem: `must be ${wanted}.${didYouMean(String(value), choices)}` };
  };
  return { wanted, test: TEXT.test, within };
}

/** An object that has these methods. */
export function withMethods(wanted: string, ...methods: string[]): Rule {
  return must(wanted, (value) => isRecord(value) && methods.every((method) => typeof value[method] === "function"));
}

/** The same rule, for an option that can't be left out. */
export function required(rule: Rule): Rule {
  return { ...rule, required: true };
}

/** For an option that has several forms. `ruleFor` chooses the rule of the form that was given. */
export function byForm(ruleFor: (value: unknown) => Rule): Rule {
  return { ...ANYTHING, within: (value) => mistakeIn(value, ruleFor(value)) };
}

/** A list whose every item keeps `rule`. */
export function listOf(rule: Rule): Rule {
  const within = (list: unknown): Mistake | undefined => {
    for (const [index, item] of Array.isArray(list) ? list.entries() : []) {
      const mistake = mistakeIn(item, rule);
      if (mistake) return { ...mistake, path: [index, ...mistake.path] };
    }
    return undefined;
  };
  return { wanted: "a list", test: Array.isArray, within };
}

/** An object with these keys and no others, so that a misspelt `guard` or `baseUrl` does not go unnoticed. */
export function fields<T>(rules: Record<keyof T, Rule>): Rule {
  const inOrder = Object.entries<Rule>(rules).map(([key, rule]) => ({ key, rule }));
  const keys = Object.keys(rules);
  const within = (options: unknown): Mistake | undefined => {
    if (!isRecord(options)) return undefined;
    const stray = Object.keys(options).find((key) => !Object.hasOwn(rules, key));
    if (stray !== undefined) {
      const advice = didYouMean(stray, keys) || ` It takes ${keys.join(", ")}.`;
      return { path: [], problem: `has no ${JSON.stringify(stray)}.${advice}` };
    }
    for (const { key, rule } of inOrder) {
      const given = options[key];
      const mistake = given === undefined && !rule.required ? undefined : mistakeIn(given, rule);
      if (mistake) return { ...mistake, path: [key, ...mistake.path] };
    }
    return undefined;
  };
  const wanted = keys.length > 6 ? "an object" : `an object: { ${keys.join(", ")} }`;
  // What a promise or a Map holds would be passed over.
  return { wanted, test: (value) => isRecord(value) && !(value instanceof Promise || value instanceof Map), within };
}

/** The first way in which a value breaks a rule. */
export function mistakeIn(value: unknown, rule: Rule): Mistake | undefined {
  if (value === undefined && rule.required) {
    return { path: [], problem: rule.test(value) ? "is required." : `is required. It must be ${rule.wanted}.` };
  }
  if (rule.test(value)) return rule.within?.(value);
  return { path: [], problem: `must be ${rule.wanted}${contrast(value)}.` };
}

function contrast(given: unknown): string {
  if (given instanceof Promise) return ", not a promise (await it)";
  // A number from the environment is text. A long one may be a key.
  if (typeof given === "string") return /^\d{1,7}$/.test(given) ? `, not "${given}"` : "";
  return typeof given === "number" ? `, not ${given}` : "";
}

/** Throws a `ConfigError` unless the value keeps the rule. `name` is what the message calls the value. */
export function checkValue(name: string, value: unknown, rule: Rule): void {
  const mistake = mistakeIn(value, rule);
  if (!mistake) return;
  const steps = mistake.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  throw new ConfigError(`${name}${steps.join("")} ${mistake.problem}`);
}

/** Refuses options that have no rule, and values that break theirs. */
export function checkOptions<T>(name: string, options: T, rules: Record<keyof T, Rule>): void {
  checkValue(name, options, fields(rules));
}
