import { CancellationScope, getExternalWorkflowHandle, ParentClosePolicy, startChild } from "@temporalio/workflow";
import { type RunMemo, type SavedRun, WORKFLOW } from "../protocol.ts";

/**
 * Starts a failed run again. Its own id names the one failure, and Temporal takes an id once, so a caller who is late
 * can't start the run from a state that it has since left.
 */
export async function toolsureRestart(run: SavedRun, memo: RunMemo): Promise<void> {
  const scope = CancellationScope.current();
  // A cancel is meant for the run. If it stopped this workflow, the run could neither end nor be started again.
  await CancellationScope.nonCancellable(async () => {
    await startChild(WORKFLOW, {
      workflowId: memo.runId,
      workflowIdReusePolicy: "ALLOW_DUPLICATE_FAILED_ONLY",
      parentClosePolicy: ParentClosePolicy.ABANDON,
      args: [run],
      memo: { toolsure: memo },
    });
    if (!scope.consideredCancelled) return;
    // It fails only if the run has ended already.
    await getExternalWorkflowHandle(memo.runId)
      .cancel()
      .catch(() => {});
  });
}
