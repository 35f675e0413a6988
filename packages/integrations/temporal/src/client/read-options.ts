import { isRecord } from "@toolsure/base";
import { ConfigError, type ModelSettings } from "@toolsure/core";
import { namesOf, type Overrides } from "@toolsure/runtime";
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

/** `maxSteps` and `parseRetries` apply to a run that has failed. The model, settings and budgets apply with decisions too. */
export interface TemporalResumeOptions
  extends Pick<RunOptions, "signal" | "maxSteps" | "parseRetries" | "output" | "tokenBudget" | "costBudget"> {
  /** Takes the place of the agent's models. The worker makes the providers. */
  model?: string | readonly string[];
  /** Laid over the agent's settings. */
  settings?: Omit<ModelSettings, "providerOptions">;
}

/** The options of `agent.run` that can reach a worker. `signal` cancels the run for good. */
export type TemporalRunOptions = TemporalResumeOptions &
  Pick<RunOptions, "sessionId" | "principal" | "metadata" | "runId" | "system">;

/** Throws on an option that works only in process. */
export function refuseLocalOptions(options: unknown): void {
  for (const [name, advice] of Object.entries(ELSEWHERE)) {
    if (isRecord(options) && options[name] !== undefined) throw cannotTravel(name, advice);
  }
}

/** Throws on a run's own options, once they have been checked, if a part of them works only in process. */
export function refuseLocalOverrides({ model, settings }: Overrides): void {
  if (model !== undefined && !namesOf(model)) {
    throw cannotTravel(
      "model",
      'It has a Provider. Give names, such as "openai/gpt-5-mini", or choose in prepareStep.',
    );
  }
  if (settings?.providerOptions) {
    throw cannotTravel("settings.providerOptions", "They may hold a key. Give them to the agent, or in prepareStep.");
  }
}

function cannotTravel(name: string, advice: string): ConfigError {
  return new ConfigError(`options.${name} can't be sent to a worker. ${advice}`);
}
