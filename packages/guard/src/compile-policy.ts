import { NAMES } from "@toolsure/base";
import { type SchemaCheck, schemaCompiler } from "./args/compile-schema.ts";
import { type Budget, budgetsOf } from "./budgets.ts";
import { combineOverlapping, needsSources, type ReadyRule, tightenRule, withLabelsOf } from "./combine-rules.ts";
import { Denial, type Verdict } from "./decision.ts";
import { everyMatcher, ruleMatcher } from "./match-rule.ts";
import { idOf } from "./parse-policy.ts";
import { visiblePart } from "./pasted-names.ts";
import type { Action, Policy, Rule, SessionRule } from "./policy.ts";
import { checkGuardValue, millisecondsOf, mustBe } from "./read-fields.ts";
import { READ_OUTSIDE } from "./sources/doubt.ts";
import { compileSources } from "./sources/listed-sources.ts";

/** An entry of `rules`, ready to judge with. */
export interface ReadySessionRule extends SessionRule {
  id: string;
  after: readonly string[];
  checkUnless: SchemaCheck | undefined;
}

/** A policy, ready to judge with. */
export interface ReadyPolicy {
  /**
   * `aliases` are the tool's earlier names, which can only tighten its rule. An entry for its exact name gains only their labels.
   * Here and below, only what has its exact name applies to a `builtIn` tool.
   */
  ruleFor(tool: string, aliases?: readonly string[], builtIn?: boolean): ReadyRule;
  /** The entries of `rules` that name a tool or one of its aliases, in their order. */
  sessionRulesFor(tool: string, aliases?: readonly string[], builtIn?: boolean): ReadySessionRule[];
  /** Those of every rule. */
  budgets: Budget[];
  usesLabels: boolean;
  /** Whether a rule has `sources` or `careful`. */
  usesSources: boolean;
  /** Whether it does, or an entry of `rules` has an `after`. */
  awaitsLabels: boolean;
  /** Absent if approvals never expire. */
  expiresInMs: number | undefined;
  /** Whether the policy says nothing of when approvals expire. */
  expiresByDefault: boolean;
  audit: NonNullable<Policy["audit"]>;
}

/** How long a person has to answer, unless the policy says. */
export const DEFAULT_EXPIRY = "7d";

/** Compiles what `parsePolicy` gave. Throws a `PolicyError` on a schema that can't be used. */
export function compilePolicy(policy: Policy, cwd?: string | null): ReadyPolicy {
  const { defaultAction = "deny", tools = {}, rules = [], approvals, audit = {} } = policy;
  const compile = schemaCompiler(cwd && process.getBuiltinModule("node:path").resolve(cwd));
  const expiresIn = approvals?.expiresIn ?? DEFAULT_EXPIRY;
  const expiresInMs = expiresIn === "never" ? undefined : millisecondsOf(expiresIn);

  // A tool with a rule of its own can return a planted instruction too.
  const everyCallEarns = Object.values(tools).some(({ careful }) => careful) ? [READ_OUTSIDE] : [];

  const readyRule = (name: string, written: Rule): ReadyRule => {
    const { action = "allow", pin, args, validate, sources, careful, labels = [] } = written;
    const budgets = budgetsOf(name, written, expiresInMs);
    return {
      name,
      names: [name],
      action,
      pins: pin === undefined ? [] : [[pin].flat()],
      schemas: args ? [{ written: args, check: compile(args, ["tools", name, "args"]) }] : [],
      validators: validate ? [validate] : [],
      sources: compileSources(name, sources),
      careful: careful ? [careful] : [],
      budgets,
      labels: [...new Set([...labels, ...everyCallEarns])],
      readsArgs: Boolean(
        args || validate || sources || careful || action === "approve" || budgets.some(({ sum }) => sum),
      ),
      verdict: verdictOf(name, action),
    };
  };
  const ready = Object.entries(tools).map(([name, rule]): [string, ReadyRule] => [name, readyRule(name, rule)]);
  const closest = ruleMatcher(ready);
  const matching = everyMatcher(ready.filter(([name]) => name.includes("*")));
  const fallback = { ...readyRule("", { action: defaultAction }), name: undefined, names: [] };
  fallback.verdict = DEFAULT_VERDICTS[defaultAction];
  const unlisted: ReadyRule = { ...fallback, action: "allow", labels: [], verdict: BUILT_IN };

  const entries = rules.map((rule, index): ReadySessionRule => {
    const checkUnless = rule.unless && compile(rule.unless, ["rules", index, "unless"]);
    return { ...rule, id: idOf(rule, index), after: rule.after ?? [], checkUnless };
  });
  const entriesFor = everyMatcher(
    entries.flatMap((entry) => entry.tools.map((pattern): [string, ReadySessionRule] => [pattern, entry])),
  );

  const usesSources = ready.some(([, rule]) => needsSources(rule));

  return {
    ruleFor(tool, aliases = [], builtIn = false) {
      if (typeof tool !== "string") throw mustBe(["tool"], "a tool's name", tool);
      checkGuardValue(["aliases"], aliases, NAMES);
      const isExact = Object.hasOwn(tools, tool) && !tool.includes("*");
      const own = combineOverlapping(closest(tool)) ?? fallback;
      // Such a tool brings nothing new from outside, so it earns only the labels that its own entry lists.
      if (builtIn) return isExact ? { ...own, labels: tools[tool]?.labels ?? [] } : unlisted;
      // A pattern that matches the new name too, such as `*`, has been weighed against that name's own rule already.
      const inherited = otherNames(tool, aliases).flatMap(
        (alias) => combineOverlapping(closest(alias).filter((rule) => !matching(tool).includes(rule))) ?? [],
      );
      // An entry for the very name is the user's word on this tool, whatever another tool of its old name may do.
      return isExact ? withLabelsOf(own, inherited) : tightenRule(own, inherited);
    },
    sessionRulesFor(tool, aliases, builtIn = false) {
      if (builtIn) return entriesFor(tool).filter((entry) => entry.tools.includes(tool));
      const others = otherNames(tool, aliases);
      if (others.length === 0) return entriesFor(tool);
      const named = new Set([tool, ...others].flatMap(entriesFor));
      return entries.filter((entry) => named.has(entry));
    },
    budgets: ready.flatMap(([, { budgets }]) => budgets),
    usesSources,
    usesLabels: usesSources || rules.length > 0 || Object.values(tools).some(({ labels }) => labels?.length),
    awaitsLabels: usesSources || entries.some(({ after }) => after.length > 0),
    expiresInMs,
    expiresByDefault: approvals?.expiresIn === undefined,
    audit,
  };
}

// A name can't escape a deny by a newline or a zero-width space, so the name that it looks like counts as an alias.
function otherNames(tool: string, aliases: readonly string[] = []): readonly string[] {
  const visible = visiblePart(tool);
  return visible === tool ? aliases : [...aliases, visible];
}

/** The verdict on a call that a person has approved. */
export const APPROVED: Verdict = { allowed: true, code: "approved", reason: "approved" };

const BUILT_IN: Verdict = { allowed: true, code: "allowed", reason: "a built-in tool needs no rule" };

const DEFAULT_VERDICTS: Record<"allow" | "deny", Verdict> = {
  allow: { allowed: true, code: "allowed_by_default", reason: "no rule matched; default allow" },
  deny: new Denial("denied_by_default", "no rule matched; denied by default"),
};

function verdictOf(name: string, action: Action): Verdict {
  if (action === "deny") return new Denial("denied_by_rule", `denied by rule "${name}"`);
  return action === "approve" ? APPROVED : { allowed: true, code: "allowed", reason: `allowed by rule "${name}"` };
}
