import { scheduleActivity } from "@temporalio/workflow";
import { RunConflictError } from "@toolsure/core";
import type { RewindRound, RoundResult } from "../rewind-protocol.ts";
import { failureOf, toWire } from "../wire-error.ts";

/** Has a worker do one round of a rewind. A second try could drop further turns, so there is none. */
export function toolsureRewind(round: RewindRound): Promise<RoundResult> {
  return scheduleActivity("toolsure.rewind", [round], {
    startToCloseTimeout: "1 hour",
    heartbeatTimeout: "30 seconds",
    retry: { maximumAttempts: 1 },
  });
}

/** Has the id under which a failed run would be started again, and tells whoever tries that it is cancelled. */
export async function toolsureDropped(runId: string): Promise<never> {
  throw failureOf({ error: toWire(new RunConflictError(runId, "it has been cancelled")) });
}
