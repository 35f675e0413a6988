import type { RunState } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import type { RunScope } from "./run-scope.ts";

/** Asks the agent's `stopWhen` about the step whose calls have just ended. */
export async function shouldStop<Context>(
  { options }: AgentParts<Context>,
  { context }: RunScope<Context>,
  state: RunState,
): Promise<boolean> {
  return (await options.stopWhen?.({ step: state.usage.steps, context })) === true;
}
