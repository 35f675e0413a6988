import { ParentClosePolicy, startChild } from "@temporalio/workflow";
import { type RunMemo, type SavedRun, WORKFLOW } from "../protocol.ts";

/**
 * Starts a failed run again. Its own id names the one failure, and Temporal takes an id once, so a caller who is late
 * can't start the run from a state that it has since left.
 */
export async function toolsureRestart(run: SavedRun, memo: RunMemo): Promise<void> {
  await startChild(WORKFLOW, {
    workflowId: memo.runId,
    workflowIdReusePolicy: "ALLOW_DUPLICATE_FAILED_ONLY",
    parentClosePolicy: ParentClosePolicy.ABANDON,
    args: [run],
    memo: { toolsure: memo },
  });
}
