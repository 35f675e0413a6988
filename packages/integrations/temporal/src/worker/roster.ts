import { didYouMean } from "@toolsure/base";
import { ConfigError, ToolNotFoundError } from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";
import { type AgentParts, agentsInCharge, subAgentOf } from "@toolsure/runtime";
import type { Frame, Place } from "../protocol.ts";

/** A worker's agents, by name. */
export type Roster<Context> = ReadonlyMap<string, AgentParts<Context>>;

/** The agent that each frame of a place began with: the named one, and then the sub-agents. */
export function agentsAt<Context>(
  roster: Roster<Context>,
  { identity: { agent }, frames }: Place,
): { frame: Frame; parts: AgentParts<Context> }[] {
  let parts = agentNamed(roster, agent);
  return frames.map((frame, depth) => {
    const above = frames[depth - 1];
    if (frame.via && above) parts = subAgentNamed(frame.via.toolName, agentInCharge(parts, above.state));
    return { frame, parts };
  });
}

/** The agent that has a run now, after its handoffs. */
export function agentInCharge<Context>(first: AgentParts<Context>, state: RunState): AgentParts<Context> {
  return agentsInCharge(first, state)[0];
}

/** The agent that clients know by this name. */
export function agentNamed<Context>(roster: Roster<Context>, agent: string): AgentParts<Context> {
  const named = roster.get(agent);
  if (named) return named;
  const advice = didYouMean(agent, roster.keys()) || ` It has ${[...roster.keys()].join(", ")}.`;
  throw new ConfigError(`A worker of this task queue has no agent ${JSON.stringify(agent)}.${advice}`);
}

function subAgentNamed<Context>(name: string, { registry }: AgentParts<Context>): AgentParts<Context> {
  const tool = registry.get(name);
  const parts = tool && subAgentOf(tool);
  if (!parts) throw new ToolNotFoundError(name);
  return parts;
}
