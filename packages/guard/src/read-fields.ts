import { didYouMean, mistakeIn, type Rule } from "@toolsure/base";
import { PolicyError } from "./errors.ts";
import { pastingFault, showInvisible } from "./pasted-names.ts";
import { isPlainObject } from "./snapshot.ts";

/** The keys that lead to a value. */
export type Path = readonly (string | number)[];

/** Checks one value from outside, and gives it its type. */
export type Reader<T> = (value: unknown, path: Path) => T;

/** An error that starts with the place of the mistake. */
export function mistake(path: Path, problem: string): PolicyError {
  return new PolicyError(`${placeOf(path)} ${problem}`, { path });
}

/** Throws a `PolicyError` unless an option or an argument of the guard keeps the rule. */
export function checkGuardValue(path: Path, value: unknown, rule: Rule): void {
  const found = mistakeIn(value, rule);
  if (found) throw mistake([...path, ...found.path], found.problem);
}

/** A path in words, such as `rules[0].unless`. */
export function placeOf(path: Path): string {
  const steps = path.map((key) => (/^[a-z_]\w{0,80}$/i.test(String(key)) ? `.${key}` : `[${show(key)}]`));
  return steps.join("").replace(/^\./, "") || "The policy";
}

/** An error for a value of the wrong kind. */
export function mustBe(path: Path, wanted: string, value: unknown, advice = ""): PolicyError {
  return mistake(path, `must be ${wanted}, not ${show(value)}.${advice}`);
}

/** An object's own entries. A Map or a class instance is refused, since what it holds would be passed over. */
export function readEntries(value: unknown, path: Path, example: string): [string, unknown][] {
  if (!isPlainObject(value)) throw mustBe(path, `a plain object, such as ${example}`, value);
  return Object.getOwnPropertyNames(value).map((key) => [key, Reflect.get(value, key)]);
}

/** Reads an object that may hold only the keys of `readers`, each once, in camelCase or snake_case. */
export function objectOf<T>(example: string, readers: { [Key in keyof T]: Reader<T[Key]> }): Reader<Partial<T>>;
export function objectOf(example: string, readers: Record<string, Reader<unknown>>): Reader<object> {
  const keys = Object.keys(readers);
  return (value, path) => {
    const found = new Map<string, [spelling: string, value: unknown]>();
    for (const [spelling, field] of readEntries(value, path, example)) {
      const key = keys.find((known) => known === spelling || snakeCase(known) === spelling);
      if (!key) {
        throw mistake([...path, spelling], `is not a known key.${didYouMean(spelling, keys)} Use: ${keys.join(", ")}.`);
      }
      if (field === undefined) continue;
      const twin = found.get(key);
      if (twin) throw mistake([...path, spelling], `means the same as ${twin[0]}. Keep one of them.`);
      found.set(key, [spelling, field]);
    }
    const entries = Object.entries(readers).map(([key, read]) => {
      const field = found.get(key);
      return [key, field && read(field[1], [...path, field[0]])];
    });
    return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
  };
}

/** Reads one of a few words. `synonyms` are words that people write instead, and only shape the suggestion. */
export function oneOf<Word extends string>(words: Word[], synonyms: Record<string, Word> = {}): Reader<Word> {
  return (value, path) => {
    const word = words.find((known) => known === value);
    if (word) return word;
    const typed = typeof value === "string" ? value.toLowerCase() : "";
    const meant = Object.entries(synonyms).find(([synonym]) => synonym === typed)?.[1] ?? typed;
    throw mustBe(path, words.map(show).join(" or "), value, didYouMean(meant, words));
  };
}

/** Reads a whole number. */
export function readCount(value: unknown, path: Path): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  const quoted = typeof value === "string" && /^\d{1,15}$/.test(value);
  throw mustBe(path, "a whole number, 0 or more", value, quoted ? ` Did you mean ${value}, without quotes?` : "");
}

/** Reads a list of at least `min` items. */
export function listOf<T>(read: Reader<T>, min = 0): Reader<T[]> {
  return (value, path) => {
    const advice = typeof value === "string" && value !== "" ? ` Did you mean [${show(value)}]?` : "";
    if (!Array.isArray(value)) throw mustBe(path, "a list", value, advice);
    if (value.length < min) throw mistake(path, "must not be an empty list.");
    return Array.from(value, (item, at) => read(item, [...path, at]));
  };
}

/** Reads a name, a pattern or a label. */
export function readName(value: unknown, path: Path): string {
  if (typeof value === "string") refusePasted(value, path);
  return readText(value, path);
}

/** Throws on a name with pasted quotes, space at an end or an invisible character. */
export function refusePasted(name: string, path: Path): void {
  const fault = pastingFault(name);
  if (fault) throw mistake(path, `${path.at(-1) === name ? "has" : `is ${show(name)}, with`} ${fault}. Type it again.`);
}

/** Reads text that is not empty. */
export function readText(value: unknown, path: Path): string {
  if (typeof value !== "string" || value === "") throw mustBe(path, "text", value);
  // It would look right, and never match.
  if (value !== value.trim()) throw mistake(path, "has a space at one end. Type it again.");
  return value;
}

/** Reads true or false. */
export function readBoolean(value: unknown, path: Path): boolean {
  if (typeof value === "boolean") return value;
  throw mustBe(path, "true or false", value);
}

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** The milliseconds in a duration such as `"15m"`. */
export function millisecondsOf(value: unknown, path: Path = [], advice = ""): number {
  const [, count, unit = ""] = (typeof value === "string" && /^([1-9]\d{0,5})(ms|[smhdw])$/.exec(value)) || [];
  const scale = UNITS[unit];
  if (scale) return Number(count) * scale;
  throw mustBe(path, 'a whole number and a unit (ms, s, m, h, d or w), such as "15m"', value, advice);
}

function snakeCase(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function show(value: unknown): string {
  if (value === "") return "an empty value";
  if (typeof value === "string") {
    return showInvisible(JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value));
  }
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "a list";
  if (value instanceof Promise) return "a promise (await it)";
  return isPlainObject(value) ? "an object" : "an instance of a class";
}
