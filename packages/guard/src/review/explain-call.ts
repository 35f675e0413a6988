import { listOf, NAMES, TEXT } from "@toolsure/base";
import { needsSources, type ReadyRule } from "../combine-rules.ts";
import { compilePolicy, DEFAULT_EXPIRY, type ReadySessionRule } from "../compile-policy.ts";
import type { Decision, DecisionCode } from "../decision.ts";
import { Judge } from "../judge.ts";
import { type CheckOptions, checkGuardOptions, type GuardOptions } from "../options.ts";
import { parsePolicy } from "../parse-policy.ts";
import type { Policy } from "../policy.ts";
import { checkGuardValue } from "../read-fields.ts";
import { snapshotIfReadable } from "../snapshot.ts";
import { READ_OUTSIDE } from "../sources/doubt.ts";
import { SessionSources } from "../sources/session-sources.ts";
import { addAnyResult } from "../sources/stored-sources.ts";
import { runAsync } from "../steps.ts";
import type { Outcome } from "./read-log.ts";

/** The circumstances of the call to explain. */
export interface ExplainOptions
  extends Pick<CheckOptions, "labels" | "principal" | "definition" | "aliases" | "effect">,
    Pick<GuardOptions, "cwd"> {
  /** The user's messages so far, the latest last. */
  userWords?: readonly string[];
  /** What earlier calls returned: text, any other value, or an MCP result. The session has those tools' labels too. */
  results?: readonly { tool: string; args?: unknown; result: unknown }[];
}

/** One stage of the judging. */
export interface Stage {
  name: "tool" | "pin" | "args" | "validate" | "rules" | "sources" | "limits" | "approval";
  /** `"skipped"`: the policy has nothing for this stage, or an earlier one has denied the call. */
  result: "passed" | "denied" | "asks" | "skipped";
  why: string;
}

/** What a policy does with one call, and why. */
export interface Explanation {
  outcome: Outcome;
  decision: Decision;
  /** In the order in which they are judged. `sources` is there only if the rule has `sources` or `careful`. */
  stages: Stage[];
}

const DENIED_AT: Partial<Record<DecisionCode, Stage["name"]>> = {
  denied_by_default: "tool",
  pin_mismatch: "pin",
  args_unreadable: "args",
  args_denied: "args",
  args_changed: "args",
  validation_failed: "validate",
  max_calls: "limits",
  rate_limited: "limits",
  limit_reached: "limits",
  invalid_amount: "limits",
  no_principal: "limits",
};

/** Takes one call through a policy, as if no quota had been spent, and tells what each stage made of it. */
export async function explainCall(
  policy: Policy | "careful",
  tool: string,
  args?: unknown,
  options: ExplainOptions = {},
): Promise<Explanation> {
  const { cwd, principal, definition, aliases, effect, results = [] } = options;
  checkGuardOptions({ cwd });
  const parsed = parsePolicy(policy);
  const { redact, reveal } = parsed.audit ?? {};
  const ready = compilePolicy({ ...parsed, audit: { redact, reveal } }, cwd);
  checkGuardValue(["options", "labels"], options.labels ?? [], NAMES);
  const labels = [...(options.labels ?? []), ...results.flatMap((earlier) => ready.ruleFor(earlier.tool).labels)];
  const sources = sourcesOf(options);
  const about: CheckOptions = { labels, principal, definition, aliases, effect, sources, approve: "pause" };
  const decision = await runAsync(new Judge(ready, {}).decide(tool, args, about));

  const rule = ready.ruleFor(tool, aliases);
  const asks = decision.code === "approval_pending";
  const expiry = ready.expiresInMs ? `, who has ${parsed.approvals?.expiresIn ?? DEFAULT_EXPIRY} to answer` : "";
  const entries = ready.sessionRulesFor(tool, aliases).map((entry) => describeEntry(entry, labels, args, definition));
  const stages = [
    stage("tool", true, describeMatch(rule, tool, ready.ruleFor(tool)), ""),
    stage("pin", rule.pins.length, "the tool's definition is the one that is pinned", "the tool is not pinned"),
    stage("args", rule.schemas.length, "the arguments fit the schema", "the rule has no args"),
    stage("validate", rule.validators.length, "the validator accepts the arguments", "the rule has no validator"),
    stage("rules", entries.length, entries.join("; "), "no entry of rules names the tool"),
    ...(needsSources(rule) ? [sourcesStage(rule, decision, about)] : []),
    stage(
      "limits",
      rule.budgets.length,
      "the call is within its limits, if nothing has been spent",
      "the rule has no limits",
    ),
    stage("approval", asks, describeAsking(rule, decision, expiry), "nobody is asked"),
  ];

  const deniedAt =
    decision.code === "denied_by_rule" ? (decision.tightenedBy ? "rules" : "tool") : DENIED_AT[decision.code];
  let denied = false;
  for (const each of stages) {
    if (denied) Object.assign(each, { result: "skipped", why: "the call is denied already" });
    else if (each.name === deniedAt) {
      denied = true;
      each.result = "denied";
      if (deniedAt !== "tool" && deniedAt !== "rules") each.why = decision.reason;
    } else if (each.name === "rules" ? decision.tightenedBy : each.name === "approval" && asks) each.result = "asks";
  }
  return { outcome: asks ? "approve" : decision.allowed ? "allow" : "deny", decision, stages };
}

function stage(name: Stage["name"], applies: unknown, ifSo: string, ifNot: string): Stage {
  return applies ? { name, result: "passed", why: ifSo } : { name, result: "skipped", why: ifNot };
}

function sourcesOf({ userWords = [], results = [] }: ExplainOptions): SessionSources {
  checkGuardValue(["options", "userWords"], userWords, listOf(TEXT));
  const sources = new SessionSources();
  for (const text of userWords) sources.addWords(text);
  for (const { tool, args = {}, result } of results) addAnyResult(sources, tool, args, result);
  return sources;
}

function sourcesStage(rule: ReadyRule, { why }: Decision, { effect = "writes", labels, sources }: CheckOptions): Stage {
  if (why) return { name: "sources", result: "asks", why };
  const hasRead = sources?.hasRead || labels?.includes(READ_OUTSIDE);
  const passed: Record<typeof effect, string> = {
    reads: "the call reads, and goes to no address that lacks a source",
    writes: hasRead
      ? "the call writes, and each value that needs a source has one"
      : "the call writes, and careful checks that only once the session has read a result",
    destroys: "",
    delegates: "the tool is a sub-agent, whose own calls are judged",
  };
  const parts = [
    ...(rule.sources.length > 0 ? ["the arguments under sources come from where it says"] : []),
    ...new Set(rule.careful.map((said) => passed[said === true ? effect : said])),
  ];
  return { name: "sources", result: "passed", why: parts.join("; ") };
}

function describeAsking(rule: ReadyRule, { tightenedBy, why, unsourced = [] }: Decision, expiry: string): string {
  const byRule = `rule "${tightenedBy ?? rule.name}"`;
  if (!why) return `${byRule} asks a person${expiry}`;
  const who =
    tightenedBy || rule.action === "approve" ? `${byRule} and the sources stage ask` : "the sources stage asks";
  const names = unsourced.map((name) => `\`${name}\``).join(", ");
  return `${who} a person${expiry}${names && `; they can approve the value of ${names} for the session`}`;
}

/** `own` is the tool's rule before its aliases are weighed. */
function describeMatch({ name, names, action, labels }: ReadyRule, tool: string, own: ReadyRule): string {
  const others = names.filter((other) => other !== name).map((other) => `"${other}"`);
  const also = others.length > 0 && action !== "deny" ? `; the checks of ${others.join(", ")} apply too` : "";
  const marks = labels.length > 0 ? `; an allowed call marks the session ${labels.join(", ")}` : "";
  if (name === undefined) return `no rule matches, and defaultAction is "${action}"${also}${marks}`;
  return `rule "${name}" ${describeChoice(name, tool, own)} its action is "${action}"${also}${marks}`;
}

function describeChoice(name: string, tool: string, own: ReadyRule): string {
  if (name !== own.name) return "matches a name that the tool had before, and";
  if (name !== own.names[0]) return `overlaps the closest pattern, "${own.names[0]}", and is stricter:`;
  return name === tool && !name.includes("*") ? "names the tool, and" : "is the closest pattern, and";
}

function describeEntry(
  { id, after, action, checkUnless }: ReadySessionRule,
  labels: readonly string[],
  args: unknown,
  definition: CheckOptions["definition"],
): string {
  const lacking = after.filter((label) => !labels.some((given) => given.normalize() === label));
  if (lacking.length > 0) return `"${id}" does not apply, since the session lacks ${lacking.join(", ")}`;
  const problem = checkUnless?.(snapshotIfReadable(args), { definition });
  if (checkUnless && !problem) return `"${id}" exempts these arguments`;
  const since = after.length > 0 ? `, since the session has ${after.join(", ")}` : "";
  return `"${id}" says "${action}"${since}${problem ? `, and its unless does not hold: ${problem}` : ""}`;
}
