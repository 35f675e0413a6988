import { parsePolicy } from "../parse-policy.ts";
import { pastingFault } from "../pasted-names.ts";
import type { Policy, Rule } from "../policy.ts";
import { isDestination, roleOf } from "../sources/argument-roles.ts";
import type { ArgumentValue } from "../sources/argument-values.ts";
import type { Effect } from "../sources/careful.ts";
import { whyNoRule } from "./rule-name.ts";
import { sampleValues } from "./sample-values.ts";

/** What a draft needs to know of a tool. */
export interface ToolToDraft {
  name: string;
  effect: Effect;
  /** The JSON Schema of its arguments. */
  parameters?: unknown;
}

/** What a draft makes of the tools of one name. */
export interface DraftedTool {
  name: string;
  /** Absent if the tool is left out, and so denied. */
  rule?: Rule;
  /** Why it is left out. */
  leftOut?: string;
  /** The arguments that need a source, as far as the schema shows. In a call, so does any other that holds an address. */
  needSource: string[];
  /** A `sources` that narrows them to the user's words. It lacks those whose names a policy can't hold. */
  sources: Record<string, string[]>;
}

/** A careful policy, written out for a set of tools. */
export interface Draft {
  policy: Policy;
  tools: DraftedTool[];
}

const RULES: Record<Effect, Rule> = {
  reads: { careful: "reads" },
  writes: { careful: "writes" },
  destroys: { action: "approve", careful: "writes" },
  delegates: {},
};

/** The policy that `"careful"` stands for. */
export function carefulPolicy(): Policy {
  return parsePolicy("careful");
}

/** Drafts a policy that decides on these tools as `"careful"` does, with a rule for each. It denies any other tool. */
export function draftPolicy(tools: readonly ToolToDraft[]): Draft {
  const byName = new Map<string, ToolToDraft[]>();
  for (const tool of tools) byName.set(tool.name, [...(byName.get(tool.name) ?? []), tool]);
  const drafted = [...byName].map(([name, namesakes]) => draftTool(name, namesakes));
  const rules = drafted.flatMap(({ name, rule }): [string, Rule][] => (rule ? [[name, rule]] : []));
  return { policy: { defaultAction: "deny", tools: Object.fromEntries(rules) }, tools: drafted };
}

/** An agent and its sub-agent may each have a tool of this name. */
function draftTool(name: string, namesakes: ToolToDraft[]): DraftedTool {
  const leftOut = whyNoRule(name);
  if (leftOut) return { name, leftOut, needSource: [], sources: {} };
  const [effect, other] = new Set(namesakes.map((tool) => tool.effect));
  const values = namesakes.flatMap(valuesNeedingSource);
  // `sources` would ask about every call of a namesake that lacks the argument.
  const named = namesakes.length > 1 ? [] : values.filter(canBeNamed);
  return {
    name,
    rule: effect && !other ? { ...RULES[effect] } : { careful: true },
    needSource: [...new Set(values.map((value) => value.name))],
    sources: Object.fromEntries(named.map((value) => [value.name, ["user"]])),
  };
}

function valuesNeedingSource({ effect, parameters }: ToolToDraft): ArgumentValue[] {
  if (effect === "delegates") return [];
  return sampleValues(parameters).filter(effect === "reads" ? isDestination : (value) => roleOf(value) === "target");
}

// In `sources`, a dot leads into an object.
function canBeNamed({ keys, name }: ArgumentValue): boolean {
  return !keys.some((key) => key.includes(".")) && !name.split(".").includes("") && !pastingFault(name);
}
