import { mergeSettings } from "@toolsure/base";
import { DEFAULT_LIMITS } from "@toolsure/core/internal";
import { type Decisions, readDecisions } from "@toolsure/runtime";
import { bytesOf, MAX_RUN_BYTES, tooLarge } from "../payload-limit.ts";
import type { Decided, RunMemo } from "../protocol.ts";

/** Decisions as they travel to a run. A call's result is cut to the limits of the run's agent, as a tool's is on a worker. */
export function readDecided(decisions: Decisions, { resultLimits }: RunMemo, storesPayloads: boolean): Decided {
  const whole = [...readDecisions(decisions, mergeSettings(DEFAULT_LIMITS, resultLimits))];
  if (storesPayloads) return whole;
  // A run has little room in Temporal alone, and the model can do without what was cut.
  const decided: Decided = whole.map(([id, given]) => [id, "rest" in given ? { ...given, rest: undefined } : given]);
  if (bytesOf(decided) > MAX_RUN_BYTES) throw tooLarge("The result");
  return decided;
}
