import type { AnyTool } from "@toolsure/core";
import type { AgentParts } from "./agent-parts.ts";

/** The key of the `ParentCall` in a tool's context, and of a sub-agent's parts on its `execute`. */
export const SUB_AGENT: unique symbol = Symbol.for("toolsure.subAgent");

/** The parts of the agent that a tool is, if `asTool` made it. */
export function subAgentOf<Context>({ execute }: AnyTool<Context>): AgentParts<Context> | undefined {
  return Reflect.get(execute, SUB_AGENT);
}

/** The tools of the sub-agents among these, at any depth, each once. */
export function toolsBelow<Context>(tools: readonly AnyTool<Context>[]): AnyTool<Context>[] {
  const own = (tool: AnyTool<Context>): AnyTool<Context>[] => [...(subAgentOf(tool)?.registry ?? [])];
  const below = new Set(tools.flatMap(own));
  for (const tool of below) for (const further of own(tool)) below.add(further);
  return [...below];
}
