import { type AnyTool, ConfigError, type Tool, tool } from "@toolsure/core";
import { HANDED_OFF, type RunState } from "@toolsure/core/internal";
import type { AgentParts } from "./agent-parts.ts";
import { HANDOFF, handoffOf, toolsBelow } from "./sub-agent-tools.ts";

/** A tool that passes the conversation to an agent. It takes no arguments, since that agent reads the conversation itself. */
export function handoffTool<Context>(
  parts: AgentParts<Context>,
  {
    name = "handoff",
    description = "Hands the conversation to another agent, which then answers the user.",
  }: { name?: string; description?: string },
): Tool<Record<string, never>, Context, string> {
  const execute = Object.assign(() => HANDED_OFF, { [HANDOFF]: parts });
  return tool({ name, description, idempotent: true, cache: false, execute });
}

/** Whether a value is what `asHandoff` gives. */
export function isHandoff(value: unknown): boolean {
  return HANDOFF in Object(Object(value).execute);
}

/** The agents that a run has passed through, the one that has it now first. A handoff back to an agent drops those after it. */
export function agentsInCharge<Context>(
  first: AgentParts<Context>,
  { runId, handoffs = [] }: RunState,
  extraTools: readonly AnyTool<Context>[] = [],
): [AgentParts<Context>, ...AgentParts<Context>[]] {
  let agents: [AgentParts<Context>, ...AgentParts<Context>[]] = [first];
  for (const name of handoffs) {
    const taken = [...agents[0].registry, ...extraTools].find((each) => each.name === name);
    const next = taken && handoffOf(taken);
    if (!next) {
      throw new ConfigError(
        `Run ${JSON.stringify(runId)} has taken the handoff ${JSON.stringify(name)}, which its agent no longer has.`,
      );
    }
    // The first agent may stand here with the run's own options, and then shares only its registry with itself.
    const at = agents.findIndex(({ registry }) => registry === next.registry);
    agents = at < 0 ? [next, ...agents] : [agents[at] ?? next, ...agents.slice(at + 1)];
  }
  return agents;
}

/** Tells the guards that a run has ended: its agent's, and those of the agents that it may have been handed to. */
export async function endInGuards<Context>(
  parts: AgentParts<Context>,
  { runId, handoffs }: Pick<RunState, "runId" | "handoffs">,
  principal: string | undefined,
): Promise<void> {
  const tools = handoffs ? [...parts.registry, ...toolsBelow([...parts.registry])] : [];
  const others = tools.flatMap((each) => (handoffs?.includes(each.name) && handoffOf(each)) || []);
  for (const guard of new Set([parts, ...others].map(({ gate }) => gate.guard)))
    await guard.endRun({ principal, runId });
}
