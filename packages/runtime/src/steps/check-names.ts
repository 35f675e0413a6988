import type { AnyTool } from "@toolsure/core";
import type { Guard } from "@toolsure/guard";
import { toolsBelow } from "../sub-agent-tools.ts";

const passed = new WeakMap<Guard, string>();

/** Throws if the policy misspells the name of one of these tools, or of their sub-agents'. */
export function checkPolicyNames<Context>(guard: Guard, tools: readonly AnyTool<Context>[]): void {
  const names = [...tools, ...toolsBelow(tools)].map(({ name, aliases }) => ({ name, aliases }));
  const key = JSON.stringify(names);
  if (passed.get(guard) !== key) guard.checkNames(names);
  passed.set(guard, key);
}
