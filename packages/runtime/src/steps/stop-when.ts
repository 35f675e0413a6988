import type { RunState } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import type { RunScope } from "./run-scope.ts";

/** Asks the run's `stopWhen`, or else the agent's, about the step whose calls have just ended. */
export async function shouldStop<Context>(
  { options }: AgentParts<Context>,
  { context, stopWhen = options.stopWhen }: RunScope<Context>,
  { usage, endedCalls: calls = [] }: RunState,
): Promise<boolean> {
  return Boolean(await stopWhen?.({ step: usage.steps, context, ...structuredClone({ calls, usage }) }));
}
