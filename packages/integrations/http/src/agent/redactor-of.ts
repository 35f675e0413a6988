import { subAgentOf } from "@toolsure/runtime";
import type { AnyTool, Guard } from "toolsure";
import type { ServedAgent } from "./router-options.ts";

/** A new redactor for all that `audit.redact` names in an agent's policy and its sub-agents'. None if nothing is named. */
export function redactorOf({
  guard,
  registry,
}: Pick<ServedAgent, "guard" | "registry">): ReturnType<Guard["redactor"]> {
  const guards = new Set([guard]);
  // A set's loop reaches what is added during it, and only once, so agents may be each other's tools.
  const tools = new Set<AnyTool>(registry);
  for (const tool of tools) {
    const below = subAgentOf(tool);
    if (!below) continue;
    guards.add(below.gate.guard);
    for (const each of below.registry) tools.add(each);
  }
  const redactors = [...guards].flatMap((each) => each.redactor() ?? []);
  if (redactors.length <= 1) return redactors[0];
  return {
    learn(value) {
      for (const redactor of redactors) redactor.learn(value);
    },
    apply: (value) => redactors.reduce((shown, redactor) => redactor.apply(shown), value),
  };
}
