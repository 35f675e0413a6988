import type { AnyTool } from "@toolsure/core";
import type { AgentParts } from "./agent-parts.ts";

/** The key of the `ParentCall` in a tool's context, and of a sub-agent's parts on its `execute`. */
export const SUB_AGENT: unique symbol = Symbol.for("toolsure.subAgent");

/** The parts of the agent that a tool is, if `asTool` made it. */
export function subAgentOf<Context>({ execute }: AnyTool<Context>): AgentParts<Context> | undefined {
  return Reflect.get(execute, SUB_AGENT);
}

/** The key of an agent's parts on the `execute` of a handoff to it. */
export const HANDOFF: unique symbol = Symbol.for("toolsure.handoff");

/** The parts of the agent that a tool hands the conversation to, if `asHandoff` made it. */
export function handoffOf<Context>({ execute }: AnyTool<Context>): AgentParts<Context> | undefined {
  return Reflect.get(execute, HANDOFF);
}

/** The agent that a tool leads to, as a sub-agent or by a handoff. */
export function agentBehind<Context>(tool: AnyTool<Context>): AgentParts<Context> | undefined {
  return subAgentOf(tool) ?? handoffOf(tool);
}

/** The tools of the agents that these lead to, at any depth, each once. */
export function toolsBelow<Context>(tools: readonly AnyTool<Context>[]): AnyTool<Context>[] {
  const own = (tool: AnyTool<Context>): AnyTool<Context>[] => [...(agentBehind(tool)?.registry ?? [])];
  const below = new Set(tools.flatMap(own));
  for (const tool of below) for (const further of own(tool)) below.add(further);
  return [...below];
}
