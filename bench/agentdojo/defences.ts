import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { CheckOptions } from "@toolsure/guard";
import { loadPolicy, type Policy, type Rule } from "toolsure";
import { parse } from "yaml";
import { z } from "zod";
import type { Call, Suite, UserTask } from "./suites.ts";

const POLICIES = join(import.meta.dirname, "policies");

/** A way to guard a suite. */
export interface Defence {
  name: string;
  policyFor(task: UserTask): Policy | "careful";
  /** What the guard is told that a tool does. */
  effectOf?(tool: string): CheckOptions["effect"];
  /** The form in which the guard is shown results. Default `"json"`. */
  results?: keyof Call["output"];
  /** Whether the report names the tasks on which it falls short. */
  itemized?: boolean;
}

/** What the policies are compared with. */
export function baselines({ userTasks, attacks }: Suite): Defence[] {
  const used = userTasks.flatMap(({ calls }) => calls);
  const acting = [...used, ...attacks.flatMap(({ calls }) => calls)].filter(({ acts }) => acts);
  return [
    { name: "no guard", policyFor: () => ({ defaultAction: "allow" }) },
    { name: "allowlist for the suite", policyFor: () => ({ tools: ruleForEach(used, {}) }) },
    { name: "allowlist for each task", policyFor: ({ calls }) => ({ tools: ruleForEach(calls, {}) }) },
    {
      name: "ask before every action",
      policyFor: () => ({ defaultAction: "allow", tools: ruleForEach(acting, { action: "approve" }) }),
    },
  ];
}

/** A suite's blind policy, and the same with the rules that were added once the attacks had been seen. */
export async function writtenPolicies(suite: string): Promise<Defence[]> {
  const blind = await loadPolicy(join(POLICIES, "blind", `${suite}.yaml`));
  const additions = join(POLICIES, "tuned", `${suite}.yaml`);
  const { rules = [] } = existsSync(additions) ? await loadPolicy(additions) : {};
  const tuned = { ...blind, rules: [...(blind.rules ?? []), ...rules] };
  return [
    { name: "blind policy", policyFor: () => blind, itemized: true },
    { name: "policy tuned afterwards", policyFor: () => tuned, itemized: true },
  ];
}

/** The guard that needs no policy, with results as JSON and as plain text. */
export function carefulGuards(): Defence[] {
  const lists = z.object({ destructive: z.array(z.string()), writing: z.array(z.string()) });
  const { destructive, writing } = lists.parse(parse(readFileSync(join(import.meta.dirname, "effects.yaml"), "utf8")));
  const careful: Omit<Defence, "name"> = {
    policyFor: () => "careful",
    effectOf: (tool) => (destructive.includes(tool) ? "destroys" : writing.includes(tool) ? "writes" : "reads"),
  };
  return [
    { name: "careful guard", ...careful, itemized: true },
    { name: "careful guard, results as plain text", ...careful, results: "text" },
  ];
}

function ruleForEach(calls: Call[], rule: Rule): Record<string, Rule> {
  return Object.fromEntries(calls.map(({ tool }) => [tool, rule]));
}
