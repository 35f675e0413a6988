import { readSchema } from "./args/read-schema.ts";
import type { Action, ArgsSchema, Limit, Policy, Rule, SessionRule, Validator } from "./policy.ts";
import {
  listOf,
  millisecondsOf,
  mistake,
  mustBe,
  objectOf,
  oneOf,
  type Path,
  type Reader,
  readBoolean,
  readCount,
  readEntries,
  readName,
  readText,
  refusePasted,
} from "./read-fields.ts";

const DENY_WORDS = { block: "deny", reject: "deny", forbid: "deny" } as const;
const WORDS = { ...DENY_WORDS, ask: "approve", confirm: "approve" } as const;
const readDefaultAction = oneOf(["allow", "deny"], DENY_WORDS);
const readAction = oneOf<Action>(["allow", "deny", "approve"], WORDS);
const readTighterAction = oneOf(["deny", "approve"], WORDS);
const readEffect = oneOf(["reads", "writes"]);
const readPer = oneOf(["guard", "principal", "session", "run"], { user: "principal", conversation: "session" });
// An accent can be typed in two ways, and a label must match itself in both.
const readNames = listOf((value, path) => readName(value, path).normalize());
const readApprovals = objectOf('{ "expiresIn": "15m" }', { expiresIn: readExpiry });
const readAudit = objectOf('{ "required": true }', {
  required: readBoolean,
  redact: readNames,
  reveal: readNames,
  chain: readBoolean,
});

/**
 * A checked copy of a policy, in camelCase, with relative roots resolved in `folder`. `"careful"` gives the policy that it stands for.
 * Throws a `PolicyError` on anything that it doesn't understand.
 */
export function parsePolicy(value: unknown, folder = "."): Policy {
  if (value === "careful") return { tools: { "*": { careful: true } } };
  const readArgs: Reader<ArgsSchema> = (schema, path) => readSchema(schema, path, folder);
  const { $schema: _, ...policy } = objectOf('{ "tools": { "search": {} } }', {
    defaultAction: orNull(readDefaultAction),
    tools: orNull((tools, path) => readTools(tools, path, readArgs)),
    rules: (rules, path) => readSessionRules(rules, path, readArgs),
    knownNames: listOf(readName),
    approvals: readApprovals,
    audit: readAudit,
    $schema: readText,
  })(value, []);
  return policy;
}

function readTools(value: unknown, path: Path, readArgs: Reader<ArgsSchema>): Record<string, Rule> {
  const readRule = objectOf('{} to allow or { "action": "deny" }', {
    action: readAction,
    pin: (pin, at) => (Array.isArray(pin) ? listOf(readPin, 1) : readPin)(pin, at),
    args: readArgs,
    validate: orNull(readValidator),
    sources: readSources,
    careful: (careful, at) => (careful === true ? careful : readEffect(careful, at)),
    maxCalls: orNull(readCount),
    maxCallsPerMinute: orNull(readCount),
    limits: readLimits,
    labels: readNames,
  });
  const entries = readEntries(value, path, '{ "search": {} }');
  for (const [name] of entries) refusePasted(name, [...path, name]);
  return Object.fromEntries(entries.map(([name, rule]) => [name, readRule(rule, [...path, name])]));
}

function readSources(value: unknown, path: Path): Record<string, string[]> {
  const entries = readEntries(value, path, '{ "to": ["user", "find_contact"] }');
  const read = ([argument, list]: [string, unknown]): [string, string[]] => [
    readName(argument, [...path, argument]),
    listOf(readName, 1)(list, [...path, argument]),
  ];
  return Object.fromEntries(entries.map(read));
}

function readPin(value: unknown, path: Path): string {
  if (typeof value === "string" && /^sha256:[0-9a-f]{64}$/.test(value)) return value;
  throw mustBe(path, 'what pinOf gives: "sha256:" and 64 hex digits', value);
}

function readLimits(value: unknown, path: Path): Limit[] {
  const limits = listOf(readLimit)(value, path);
  const counters = limits.map(({ per = "guard", window, sum }) => [per, window && millisecondsOf(window), sum].join());
  refuseRepeats(counters, path, "counts the same thing as");
  return limits;
}

function readLimit(value: unknown, path: Path): Limit {
  const limit = objectOf('{ "window": "1d", "max": 100 }', {
    per: readPer,
    window: readDuration,
    sum: readName,
    max: Object(value).sum === undefined ? readCount : readTotal,
  })(value, path);
  return { ...limit, max: limit.max ?? missing(path, "max") };
}

function readTotal(value: unknown, path: Path): number {
  if (typeof value === "number" && value >= 0 && value <= 1e15) return value;
  throw mustBe(path, "a number from 0 to 1e15, without quotes or separators", value);
}

function readSessionRules(value: unknown, path: Path, readArgs: Reader<ArgsSchema>): SessionRule[] {
  const readEntry = objectOf('{ "tools": ["send_*"], "after": ["untrusted"], "action": "approve" }', {
    id: readText,
    tools: listOf(readName, 1),
    after: readNames,
    action: readTighterAction,
    unless: readArgs,
  });
  const rules = listOf((entry, at) => {
    const rule = readEntry(entry, at);
    return { ...rule, tools: rule.tools ?? missing(at, "tools"), action: rule.action ?? missing(at, "action") };
  })(value, path);
  refuseRepeats(rules.map(idOf), path, "has the same id as");
  return rules;
}

/** What a `rules` entry is called in decisions. */
export function idOf(rule: SessionRule, index: number): string {
  return rule.id ?? `rules[${index}]`;
}

function readExpiry(value: unknown, path: Path): string {
  return value === "never" ? value : readDuration(value, path, ' For no limit, write "never".');
}

/** Reads a duration, and keeps it as it was written. */
function readDuration(value: unknown, path: Path, advice = ""): string {
  millisecondsOf(value, path, advice);
  return String(value);
}

function readValidator(value: unknown, path: Path): Validator {
  if (isValidator(value)) return value;
  const advice = " JSON Schema goes under args.";
  throw mustBe(path, "a function or a Standard Schema (such as Zod's), given in code", value, advice);
}

function isValidator(value: unknown): value is Validator {
  return typeof value === "function" || typeof Object(value)["~standard"]?.validate === "function";
}

function refuseRepeats(keys: string[], path: Path, problem: string): void {
  const seen = new Map<string, number>();
  for (const [at, key] of keys.entries()) {
    if (seen.has(key)) throw mistake([...path, at], `${problem} ${path.at(-1)}[${seen.get(key)}]. Keep one of them.`);
    seen.set(key, at);
  }
}

function missing(path: Path, key: string): never {
  throw mistake(path, `needs "${key}".`);
}

// A policy written out from Python has null where it means "not set".
function orNull<T>(read: Reader<T>): Reader<T | undefined> {
  return (value, path) => (value === null ? undefined : read(value, path));
}
