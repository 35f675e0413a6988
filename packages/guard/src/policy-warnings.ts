import { didYouMean, isRecord, listIn, recordIn } from "@toolsure/base";
import { KEYWORDS } from "./args/keywords.ts";
import { isCheckedRecipient, openRecipients } from "./args/open-recipients.ts";
import { runsAnything } from "./args/runs-anything.ts";
import { BRANCHES, isClosed, uses } from "./args/schema-parts.ts";
import { wordsOfPrefix } from "./args/shell-command.ts";
import { compilePolicy } from "./compile-policy.ts";
import { everyMatcher, ruleMatcher } from "./match-rule.ts";
import { parsePolicy } from "./parse-policy.ts";
import type { Policy, Rule, SessionRule } from "./policy.ts";
import { type Path, placeOf } from "./read-fields.ts";
import { READ_OUTSIDE } from "./sources/doubt.ts";

/** Something that a valid policy probably doesn't mean. */
export interface PolicyWarning {
  /** Stable, for programs. More codes may be added. */
  code:
    | "allows_unlisted"
    | "ignored_keys"
    | "endless_limit"
    | "label_unearned"
    | "label_unused"
    | "rule_unreachable"
    | "source_unreachable"
    | "unless_open"
    | "args_open"
    | "argument_optional"
    | "type_missing"
    | "pattern_unanchored"
    | "too_broad"
    | "runs_anything";
  /** The keys that lead to it. */
  path: readonly (string | number)[];
  /** Starts with the place, and says what to do. */
  message: string;
}

type Findings = Generator<[code: PolicyWarning["code"], path: Path, problem: string]>;

const ALLOWS_UNLISTED = "allows every tool that is not listed, also future ones.";
/** The sources that are not tools. */
const SOURCE_WORDS = ["user", "any"];

/** Where a policy is likely to allow more than it seems to. Throws a `PolicyError` if it is not valid at all. */
export function policyWarnings(given: Policy | "careful"): PolicyWarning[] {
  const policy = parsePolicy(given);
  compilePolicy(policy);
  return warningsOf(policy);
}

/** The same for a policy that has been parsed. */
export function warningsOf(policy: Policy): PolicyWarning[] {
  const findings = [...findingsOf(policy)];
  return findings.map(([code, path, problem]) => ({ code, path, message: `${placeOf(path)} ${problem}` }));
}

function* findingsOf(policy: Policy): Findings {
  const { defaultAction, tools = {}, rules = [], knownNames = [] } = policy;
  if (defaultAction === "allow") yield ["allows_unlisted", ["defaultAction"], ALLOWS_UNLISTED];

  // Under `careful`, every call earns this label, and every write waits for it.
  const builtIn = Object.values(tools).some(({ careful }) => careful) ? [READ_OUTSIDE] : [];
  const awaited = new Set([...rules.flatMap(({ after = [] }) => after), ...builtIn]);
  const live = Object.entries(tools).filter(([, { action }]) => action !== "deny");
  const earned = [...new Set(live.flatMap(([, { labels = [] }]) => labels)), ...builtIn, ...knownNames];
  const names = live.map(([name]) => name);
  const patterns = rules.flatMap((rule) => rule.tools);
  const reachable = reachablePatterns(policy, patterns, names);
  for (const [name, rule] of Object.entries(tools)) yield* ruleWarnings(name, rule, awaited);
  yield* sourceWarnings(policy, live);
  for (const [at, rule] of rules.entries()) yield* sessionRuleWarnings(rule, ["rules", at], earned, reachable);
}

/** The patterns that some tool which is not denied could match. `names` are those of the rules that don't deny. */
function reachablePatterns(
  { defaultAction, knownNames = [] }: Policy,
  patterns: string[],
  names: string[],
): Set<string> {
  if (defaultAction === "allow") return new Set(patterns);
  const matching = everyMatcher(patterns.map((pattern) => [pattern, pattern]));
  const groups = names.filter((name) => name.includes("*"));
  const inGroup = everyMatcher(groups.map((group) => [group, group]));
  const overlaps = (pattern: string): boolean =>
    pattern.includes("*") ? groups.some((group) => haveCommonEnds(group, pattern)) : inGroup(pattern).length > 0;
  const matched = new Set([...names.flatMap(matching), ...knownNames]);
  return new Set(patterns.filter((pattern) => matched.has(pattern) || overlaps(pattern)));
}

// Two patterns that both have a star share a name if their starts agree, and their ends.
function haveCommonEnds(a: string, b: string): boolean {
  const start = (pattern: string): string => pattern.slice(0, pattern.indexOf("*"));
  const end = (pattern: string): string => pattern.slice(pattern.lastIndexOf("*") + 1);
  return (a.startsWith(start(b)) || b.startsWith(start(a))) && (a.endsWith(end(b)) || b.endsWith(end(a)));
}

function* ruleWarnings(name: string, { action = "allow", ...rule }: Rule, awaited: Set<string>): Findings {
  const path = ["tools", name];
  if (action === "deny") {
    const keys = Object.keys(rule).join(", ");
    if (keys) yield ["ignored_keys", path, `denies every call, so these have no effect: ${keys}.`];
    return;
  }
  // As a read, a tool that writes would never be asked about.
  const checksWrites = rule.careful === true || rule.careful === "writes";
  if (/^\*+$/.test(name) && action === "allow" && !rule.pin && !checksWrites) {
    yield ["allows_unlisted", path, ALLOWS_UNLISTED];
  }
  for (const [at, { per, window }] of (rule.limits ?? []).entries()) {
    if (window || per !== "session") continue;
    const problem = "keeps a counter for every session for ever, and a store that is full denies. Give it a window.";
    yield ["endless_limit", [...path, "limits", at], problem];
  }
  for (const [at, label] of (rule.labels ?? []).entries()) {
    if (awaited.has(label)) continue;
    yield ["label_unused", [...path, "labels", at], `is ${JSON.stringify(label)}, which no entry of rules is after.`];
  }
  if (rule.args) yield* schemaWarnings(rule.args, [...path, "args"], { root: rule.args, exempts: false }, true);
}

function* sourceWarnings(policy: Policy, live: [string, Rule][]): Findings {
  const listed = live.flatMap(([name, { sources = {} }]) =>
    Object.entries(sources).flatMap(([argument, list]) =>
      list.map((source, at) => ({ source, path: ["tools", name, "sources", argument, at] })),
    ),
  );
  if (listed.length === 0) return;
  const names = live.map(([name]) => name);
  const meant = new Set([
    ...SOURCE_WORDS,
    ...names.filter((name) => !name.includes("*")),
    ...(policy.knownNames ?? []),
  ]);
  const reachable = reachablePatterns(
    policy,
    listed.map(({ source }) => source),
    names,
  );
  const rulesFor = ruleMatcher(Object.entries(policy.tools ?? {}));
  for (const { source, path } of listed) {
    if (meant.has(source)) continue;
    const shown = JSON.stringify(source);
    const word = SOURCE_WORDS.find((each) => each === source.toLowerCase().replace(/s$/, ""));
    if (rulesFor(source).some(({ action }) => action === "deny") && !(source.includes("*") && reachable.has(source))) {
      yield ["source_unreachable", path, `is ${shown}, which the policy denies.${didYouMean(source, meant)}`];
    } else if (!reachable.has(source)) {
      const advice = didYouMean(source, meant) || " Check its spelling.";
      yield ["source_unreachable", path, `is ${shown}, which matches no tool that the policy allows.${advice}`];
    } else if (word) {
      // A rule for `*` allows a tool of this name too, and would hide the slip.
      yield ["source_unreachable", path, `is ${shown}, which is taken for a tool's name. Did you mean "${word}"?`];
    }
  }
}

function* sessionRuleWarnings(rule: SessionRule, path: Path, earned: string[], reachable: Set<string>): Findings {
  for (const [at, pattern] of rule.tools.entries()) {
    if (reachable.has(pattern)) continue;
    const problem = `is ${JSON.stringify(pattern)}, which matches no tool that the policy allows. Check its spelling.`;
    yield ["rule_unreachable", [...path, "tools", at], problem];
  }
  for (const [at, label] of (rule.after ?? []).entries()) {
    if (earned.includes(label)) continue;
    const advice = earned.length > 0 ? didYouMean(label, earned) : "";
    yield ["label_unearned", [...path, "after", at], `is ${JSON.stringify(label)}, which no tool earns.${advice}`];
  }
  if (rule.unless) yield* schemaWarnings(rule.unless, [...path, "unless"], { root: rule.unless, exempts: true }, true);
}

/** The keywords that a value of any other type passes. */
const OF_ONE_TYPE = ["properties", "required", "items", "pattern", "maxLength", "minimum", "maximum"];

/** The `args` or `unless` that a schema is part of. `exempts`: it is an `unless`. */
interface Owner {
  root: unknown;
  exempts: boolean;
}

/** `whole`: no schema above it says anything about the same value. */
function* schemaWarnings(schema: unknown, path: Path, owner: Owner, whole: boolean): Findings {
  const { root, exempts } = owner;
  if (!isRecord(schema)) return;
  const { properties, required, pattern } = schema;
  const typed = ["type", "enum", "const", "$ref", "allOf", ...KEYWORDS.keys()].some((keyword) => keyword in schema);
  const partial = OF_ONE_TYPE.find((keyword) => keyword in schema);
  if (whole && partial && !typed) {
    yield ["type_missing", path, `has ${partial} but no type, so a value of another type passes. Add "type".`];
  }
  if (whole && exempts && (path.at(-1) === "unless" || properties) && !isClosed(schema, root)) {
    const problem =
      'leaves other properties open, such as a bcc. List them all, and add "additionalProperties": false.';
    yield ["unless_open", path, problem];
  }
  if (whole && !exempts) for (const opening of openRecipients(schema, path, root)) yield ["args_open", ...opening];
  if (typeof pattern === "string" && !(pattern.startsWith("^") && pattern.endsWith("$"))) {
    yield ["pattern_unanchored", [...path, "pattern"], "matches anywhere in a text. Put it between ^ and $."];
  }
  for (const keyword of KEYWORDS.keys()) {
    const broad = listIn(schema[keyword]).find((entry) => /^(?:\*\.[^.]+|\/|[a-z]:\\)$/i.test(String(entry)));
    if (broad) yield ["too_broad", [...path, keyword], `has ${JSON.stringify(broad)}, which rules out very little.`];
  }
  for (const [at, prefix] of listIn(schema.shellCommand).entries()) {
    if (!runsAnything(wordsOfPrefix(String(prefix)))) continue;
    const advice = "Name a script or a subcommand that can't, or list whole lines under enum.";
    const problem = `is ${JSON.stringify(prefix)}, whose further arguments may run any program. ${advice}`;
    yield ["runs_anything", [...path, "shellCommand", at], problem];
  }

  for (const [key, inner] of Object.entries(recordIn(properties))) {
    const here = [...path, "properties", key];
    const isChecked = (): boolean => uses(inner, [...KEYWORDS.keys()], root) || isCheckedRecipient(key, inner, root);
    if (whole && !listIn(required).includes(key) && !isClosed(schema, root) && isChecked()) {
      const problem = "is checked only if a call has it, under that very name. Add it to required.";
      yield ["argument_optional", here, problem];
    }
    yield* schemaWarnings(inner, here, owner, true);
  }
  yield* schemaWarnings(schema.items, [...path, "items"], owner, true);
  for (const keyword of BRANCHES) {
    for (const [at, branch] of listIn(schema[keyword]).entries()) {
      yield* schemaWarnings(branch, [...path, keyword, at], owner, false);
    }
  }
}
