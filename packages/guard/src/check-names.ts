import { isStricter } from "./combine-rules.ts";
import type { ReadyPolicy } from "./compile-policy.ts";
import { everyMatcher } from "./match-rule.ts";
import { nearMissFinder } from "./near-miss.ts";
import type { Action, Policy, Rule, SessionRule } from "./policy.ts";
import { mistake, type Path, placeOf } from "./read-fields.ts";
import { READ_OUTSIDE } from "./sources/doubt.ts";
import { warnOnce } from "./warn-once.ts";

/** A tool's name, and those that it had before. */
export interface ToolNames {
  name: string;
  aliases?: readonly string[];
}

/** A name or a pattern that a policy denies, asks about, checks or labels. */
interface Restriction {
  name: string;
  action: Action;
  path: Path;
  /** Its entry of `tools`, or else of `rules`. */
  rule?: Rule;
  entry?: SessionRule;
}

const EFFECTS: Record<Action, string> = { deny: "deny", approve: "ask for approval of", allow: "apply to" };

/**
 * Throws a `PolicyError` where a restriction or an awaited label just misses what it was meant for. Warns where the name
 * may as well be another tool's.
 */
export function checkNames(policy: Policy, ready: ReadyPolicy, tools: readonly ToolNames[]): void {
  checkTools(policy, ready, tools);
  checkLabels(policy);
}

function checkTools(policy: Policy, ready: ReadyPolicy, tools: readonly ToolNames[]): void {
  const restrictions = restrictionsOf(policy);
  if (restrictions.length === 0) return;
  const namesOf = ({ name, aliases = [] }: ToolNames): string[] => [name, ...aliases];
  const matching = everyMatcher(restrictions.map((restriction) => [restriction.name, restriction]));
  const matched = new Set(tools.flatMap(namesOf).flatMap(matching));
  const nearMisses = nearMissFinder([...new Set(tools.flatMap(namesOf))]);

  for (const restriction of restrictions) {
    const { name, action, path, rule } = restriction;
    if (matched.has(restriction) || policy.knownNames?.includes(name)) continue;
    for (const { name: missed, slip } of nearMisses(name)) {
      if (action !== "allow" && matching(missed).some((own) => covers(own, missed, restriction))) continue;
      const exposed = tools.filter(
        (tool) => namesOf(tool).includes(missed) && (action !== "allow" || escapes(tool, rule, ready)),
      );
      if (exposed.length === 0) continue;

      const advice = adviceOn(name, "a tool that this agent lacks");
      const problem = `names ${JSON.stringify(name)}, which matches no tool, so it does not ${EFFECTS[action]} the tool ${JSON.stringify(missed)}. ${advice}`;
      // Whoever gives entries to both `delete_user` and `delete_users` means two tools.
      const hasBoth = rule && Object.hasOwn(policy.tools ?? {}, missed);
      if (slip === "mistake" || (slip === "plural" && !hasBoth)) throw mistake(path, problem);
      if (!exposed.some((tool) => runsUnasked(tool, ready))) continue;
      if (slip === "one letter" && action !== "allow") throw mistake(path, problem);
      warnOnce(`in the guard's policy, ${placeOf(path)} ${problem}`);
    }
  }
}

function restrictionsOf({ tools = {}, rules = [] }: Policy): Restriction[] {
  return [
    ...Object.entries(tools).flatMap(([name, rule]) => {
      const { action = "allow", ...checks } = rule;
      const restricts = action !== "allow" || Object.values(checks).some((check) => check !== undefined);
      return restricts ? [{ name, action, path: ["tools", name], rule }] : [];
    }),
    ...rules.flatMap((entry, at) =>
      entry.tools.map((name, place) => ({ name, action: entry.action, path: ["rules", at, "tools", place], entry })),
    ),
  ];
}

/** Whether a tool's own restriction does all that the one which missed it would have done. */
function covers(own: Restriction, tool: string, missing: Restriction): boolean {
  if (own.entry && own.entry === missing.entry) return true;
  if (own.name !== tool || isStricter(missing.action, own.action)) return false;
  return !own.entry?.unless && (own.entry?.after ?? []).every((label) => missing.entry?.after?.includes(label));
}

/** Whether a tool can run without a label, or a kind of check, that the rule which missed it has. */
function escapes({ name, aliases }: ToolNames, missing: Rule | undefined, ready: ReadyPolicy): boolean {
  const own = ready.ruleFor(name, aliases);
  if (!missing || own.action === "deny") return false;
  const { pin, args, validate, sources, careful, maxCalls, maxCallsPerMinute, limits = [], labels = [] } = missing;
  const kinds: [wanted: unknown, held: unknown[]][] = [
    [pin, own.pins],
    [args, own.schemas],
    [validate, own.validators],
    [sources, own.sources],
    [careful, own.careful],
    [maxCalls ?? maxCallsPerMinute ?? limits[0], own.budgets],
  ];
  return (
    kinds.some(([wanted, held]) => wanted !== undefined && held.length === 0) ||
    labels.some((label) => !own.labels.includes(label))
  );
}

function runsUnasked({ name, aliases }: ToolNames, ready: ReadyPolicy): boolean {
  if (ready.ruleFor(name, aliases).action !== "allow") return false;
  return ready.sessionRulesFor(name, aliases).every(({ after, unless }) => after.length > 0 || unless);
}

// A label that may as well be another has had the warning `label_unearned`.
function checkLabels({ tools = {}, rules = [], knownNames = [] }: Policy): void {
  const earned = new Set(
    Object.values(tools).flatMap(({ labels = [], careful }) => (careful ? [...labels, READ_OUTSIDE] : labels)),
  );
  const nearMisses = nearMissFinder([...earned]);
  for (const [at, { after = [] }] of rules.entries()) {
    for (const [place, label] of after.entries()) {
      if (earned.has(label) || knownNames.includes(label)) continue;
      const missed = nearMisses(label).find(({ slip }) => slip !== "doubtful");
      if (!missed) continue;
      const problem = `waits for the label ${JSON.stringify(label)}, which no tool earns, and not for ${JSON.stringify(missed.name)}.`;
      throw mistake(["rules", at, "after", place], `${problem} ${adviceOn(label, "a label that is earned elsewhere")}`);
    }
  }
}

function adviceOn(name: string, meaning: string): string {
  return `Correct the name. If you mean ${meaning}, remove it, or give the guard's policy knownNames: [${JSON.stringify(name)}].`;
}
