import { isRecord } from "@toolsure/base";
import { ConfigError } from "@toolsure/core";
import type { RunOptions } from "toolsure";

const ELSEWHERE: Record<string, string> = {
  context: "Make it on the worker, with the context option of withAgents.",
  extraTools: "Give the tools to the agent, and choose among them in prepareStep.",
  stopWhen: "Give it to the agent on the worker.",
  returnTrace: "Give the agent a tracer.",
  onToolCall: "Give the agent a tracer.",
  onToolResult: "Give the agent a tracer.",
  onModelOutput: "Give the agent a tracer.",
};

/** The options of `agent.run` that can reach a worker. `signal` cancels the run for good. */
export type TemporalRunOptions = Pick<
  RunOptions,
  "signal" | "sessionId" | "principal" | "metadata" | "runId" | "maxSteps" | "parseRetries" | "output"
>;

/** `maxSteps` and `parseRetries` apply only to a run that has failed. */
export type TemporalResumeOptions = Pick<RunOptions, "signal" | "maxSteps" | "parseRetries" | "output">;

/** Throws on an option that works only in process. */
export function refuseLocalOptions(options: unknown): void {
  for (const [name, advice] of Object.entries(ELSEWHERE)) {
    if (isRecord(options) && options[name] !== undefined) {
      throw new ConfigError(`options.${name} can't be sent to a worker. ${advice}`);
    }
  }
}
