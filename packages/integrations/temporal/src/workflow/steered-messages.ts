import { defineUpdate, setHandler } from "@temporalio/workflow";
import { ToolsureError } from "@toolsure/core";
import { DEFAULT_LIMITS, postToInbox, type SteeredMessage } from "@toolsure/core/internal";
import { checkFileSize } from "../payload-limit.ts";
import { STEER } from "../protocol.ts";
import { failureOf, toWire } from "../wire-error.ts";
import type { Execution } from "./execution.ts";

/** Lets clients steer the run. The update is in the history before its caller hears that the run took it. */
export function takeSteeredMessages(execution: Execution): void {
  const { state } = execution.run;
  setHandler(
    defineUpdate<boolean, [SteeredMessage, number?]>(STEER),
    (message: SteeredMessage, largestFile?: number) => {
      try {
        // Until a worker has begun the run, the agent's limit is unknown.
        checkFileSize(largestFile, (execution.setup?.resultLimits ?? DEFAULT_LIMITS).fileBytes);
        // A message that is refused must take none of the run's room, so it is tried on a copy first.
        if (execution.isCancelled || !postToInbox({ ...state }, message)) return false;
        execution.makeRoomFor(message);
        return postToInbox(state, message);
      } catch (error) {
        throw error instanceof ToolsureError ? failureOf({ error: toWire(error) }) : error;
      }
    },
  );
}
