import { type Client, isGrpcServiceError, WorkflowFailedError, WorkflowNotFoundError } from "@temporalio/client";
import { isForgotten } from "@toolsure/runtime";
import { CLEAR, type Clearing } from "../protocol.ts";
import { failedIn, fromWire } from "../wire-error.ts";
import { restartIdOf } from "./run-driver.ts";
import type { RunFinder } from "./temporal-runs.ts";

/** gRPC's status for a workflow that is not there. */
const NOT_FOUND = 5;

/** Deletes the histories of these conversations' runs, and then has a worker clear its memory. */
export async function clearMemory(
  client: Client,
  taskQueue: string,
  finder: RunFinder,
  clearing: Omit<Clearing, "stopped">,
): Promise<void> {
  const doomed = [];
  for await (const found of finder.histories()) if (isForgotten(clearing.which, found.memo)) doomed.push(found);

  const stopped: Clearing["stopped"] = [];
  for (const found of doomed) {
    const { workflowId, runId } = found.info;
    if (found.status === "running") stopped.push(found.memo);
    // The server deletes in its own time, and a run that is open must stop now.
    const handle = client.workflow.getHandle(workflowId, runId);
    await handle.terminate("Its conversation was cleared.").catch(unlessGone);
    // A restart has the failed run's state as its argument.
    const restarts = found.status === "failed" ? [{ workflowId: restartIdOf(found) }] : [];
    for (const workflowExecution of [{ workflowId, runId }, ...restarts]) {
      const { namespace } = client.options;
      await client.workflowService.deleteWorkflowExecution({ namespace, workflowExecution }).catch(unlessGone);
    }
  }

  const workflowId = `${CLEAR}-${crypto.randomUUID()}`;
  const args = [{ ...clearing, stopped: stopped.map(({ metadata: _, ...identity }) => identity) }];
  await client.workflow.execute(CLEAR, { workflowId, taskQueue, args }).catch((error: unknown) => {
    const failed = error instanceof WorkflowFailedError && failedIn(error.cause);
    throw failed ? fromWire(failed.error) : error;
  });
}

function unlessGone(error: unknown): void {
  if (!(error instanceof WorkflowNotFoundError || (isGrpcServiceError(error) && error.code === NOT_FOUND))) throw error;
}
