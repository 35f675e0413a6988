import type { SchemaCheck } from "./args/compile-schema.ts";
import type { Budget } from "./budgets.ts";
import type { Verdict } from "./decision.ts";
import type { Action, ArgsSchema, Rule, Validator } from "./policy.ts";
import type { ListedSource } from "./sources/listed-sources.ts";

/** What `tools` says of a call, ready to judge with: one rule, or several that were combined. */
export interface ReadyRule {
  /** The rule whose action counts. Absent where that is `defaultAction`. */
  name?: string | undefined;
  /** Every rule whose checks are in it. */
  names: string[];
  action: Action;
  /** For each pinned rule, the hashes that it accepts. */
  pins: string[][];
  schemas: { written: ArgsSchema; check: SchemaCheck }[];
  validators: Validator[];
  sources: ListedSource[];
  careful: NonNullable<Rule["careful"]>[];
  budgets: Budget[];
  labels: readonly string[];
  /** Whether its answer rests on the arguments. */
  readsArgs: boolean;
  /** Its answer when nothing else objects. */
  verdict: Verdict;
}

const STRICTNESS: Record<Action, number> = { allow: 0, approve: 1, deny: 2 };

/** Whether the first action lets less through than the second. */
export function isStricter(action: Action, other: Action): boolean {
  return STRICTNESS[action] > STRICTNESS[other];
}

/** Whether a rule asks where a call's values came from. */
export function needsSources({ sources, careful }: ReadyRule): boolean {
  return sources.length > 0 || careful.length > 0;
}

/** One rule for patterns that overlap, the closest first. Another's checks count only if its action is stricter. */
export function combineOverlapping([closest, ...others]: ReadyRule[]): ReadyRule | undefined {
  if (!closest || others.length === 0) return closest;
  const stricter = others.filter(({ action }) => isStricter(action, closest.action));
  return withLabelsOf(tightenRule(closest, stricter), others);
}

/** A rule that earns the labels of the others too. */
export function withLabelsOf(rule: ReadyRule, others: ReadyRule[]): ReadyRule {
  if (others.length === 0) return rule;
  return { ...rule, labels: [...new Set([rule, ...others].flatMap(({ labels }) => labels))] };
}

/** A rule with the strictest action of all, and the checks, limits and labels of each. It never allows more than `rule`. */
export function tightenRule(rule: ReadyRule, others: ReadyRule[]): ReadyRule {
  if (others.length === 0) return rule;
  const all = [rule, ...others];
  const { name, action, verdict } = all.reduce((best, next) => (isStricter(next.action, best.action) ? next : best));
  // One rule can be reached by two names, and must be charged once.
  const gather = <T>(part: (each: ReadyRule) => readonly T[]): T[] => [...new Set(all.flatMap(part))];
  return {
    name,
    action,
    verdict,
    names: gather((each) => each.names),
    pins: gather((each) => each.pins),
    schemas: gather((each) => each.schemas),
    validators: gather((each) => each.validators),
    sources: gather((each) => each.sources),
    careful: gather((each) => each.careful),
    budgets: gather((each) => each.budgets),
    labels: gather((each) => each.labels),
    readsArgs: all.some((each) => each.readsArgs),
  };
}
