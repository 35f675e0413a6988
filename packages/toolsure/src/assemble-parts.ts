import { checkValue, mergeSettings } from "@toolsure/base";
import { DEFAULT_LIMITS } from "@toolsure/core/internal";
import { ToolRegistry } from "@toolsure/executor";
import { Planner } from "@toolsure/planner";
import { HTTP_RETRY_CONFIG, type RetryConfig } from "@toolsure/retry";
import { type AgentParts, checkPolicyNames, RunArchive } from "@toolsure/runtime";
import type { AgentOptions } from "./agent-options.ts";
import { buildGate } from "./build-gate.ts";
import { AGENT_OPTIONS } from "./check-options.ts";
import { modelList } from "./models/model-list.ts";

const MAX_SAME_RESULTS = 3;

/** Checks an agent's options, and fills in the defaults. */
export function assembleParts<Context>(given: AgentOptions<Context>): AgentParts<Context> {
  checkValue("options", given, AGENT_OPTIONS);
  const options = { ...given };
  const { mode = "auto", allowParallelEmulated = true, maxSteps = 10, parseRetries = 3, retry = {} } = options;
  const { maxToolCalls, tokenBudget, costBudget, maxRepeatedCalls, maxConcurrency } = options;
  const limits = mergeSettings(DEFAULT_LIMITS, options.limits);
  const registry = new ToolRegistry([...(options.tools ?? []), ...(options.handoffs ?? [])]);
  const gate = buildGate(options, [...registry]);
  checkPolicyNames(gate.guard, [...registry]);
  return {
    options,
    gate,
    models: modelList(options),
    planner: new Planner({
      mode,
      assist: options.assist ?? "auto",
      allowParallelEmulated,
      limits,
      dialects: options.dialects,
      extractPdf: options.extractPdf,
      contextWindow: options.contextWindow,
    }),
    registry,
    bounds: {
      maxSteps,
      parseRetries,
      callsPerStep: limits.callsPerStep,
      maxToolCalls,
      tokenBudget,
      costBudget,
      maxRepeatedCalls,
      maxSameResults: MAX_SAME_RESULTS,
      maxConcurrency,
    },
    limits,
    fitting: { repair: options.repairArguments ?? true, maxDepth: limits.jsonDepth },
    archive: new RunArchive(options),
    retry: mergeSettings<RetryConfig>(HTTP_RETRY_CONFIG, retry || { maxAttempts: 1 }),
  };
}
