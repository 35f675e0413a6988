import type { Message, ToolSpec } from "@toolsure/core";
import type { AgentParts } from "../agent-parts.ts";
import type { RunScope } from "./run-scope.ts";
import type { StepTools } from "./step-tools.ts";

/** All that toolsure's own tools can see of a step. */
export interface StepView<Context> {
  parts: AgentParts<Context>;
  scope: RunScope<Context>;
  tools: StepTools<Context>;
  /** The conversation before the step's reply, as memory's window and `prepareStep` left it. */
  messages(): Promise<readonly Message[]>;
}

/** The name of the tool that reads back, unless one of the agent's tools has it. */
export const READ_BACK = "read_result";

/** A name for one of our tools that none of the agent's has. */
export function freeName(name: string, known: readonly ToolSpec[]): string {
  return known.some((tool) => tool.name === name) ? freeName(`toolsure_${name}`, known) : name;
}
