import {
  allHandlersFinished,
  CancellationScope,
  CancelledFailure,
  condition,
  continueAsNew,
  defineQuery,
  defineUpdate,
  setHandler,
} from "@temporalio/workflow";
import type { RunResult, ToolsureError } from "@toolsure/core";
import { withPartialRun } from "@toolsure/core/internal";
import { bytesOf, MAX_PAYLOAD_BYTES } from "../payload-limit.ts";
import { type Failed, type Finished, type Length, type SavedRun, TRANSCRIPT, WAIT } from "../protocol.ts";
import { failureOf, toWire } from "../wire-error.ts";
import { Execution } from "./execution.ts";
import { transcriptOf } from "./frame-of.ts";
import { Pauses } from "./pauses.ts";
import { RunChannel } from "./run-channel.ts";
import { takeSteeredMessages } from "./steered-messages.ts";
import { WorkflowHost } from "./workflow-host.ts";

type Ending = { result: RunResult } | { error: ToolsureError } | { moves: true };

/** One run of an agent. Export it beside your own workflows, and start it through `TemporalAgent`. */
export async function toolsureAgent(saved: SavedRun): Promise<Finished> {
  const execution = new Execution(saved);
  const { run } = execution;
  const pauses = new Pauses(execution);
  let ending: Ending | undefined;

  takeSteeredMessages(execution);
  setHandler(defineQuery<unknown, [string, Length, Length]>(TRANSCRIPT), (runId, from, to) =>
    transcriptOf(run.state, runId, from, to),
  );
  setHandler(defineUpdate<Failed | null>(WAIT), async () => {
    await CancellationScope.nonCancellable(() => condition(() => pauses.isPaused || ending !== undefined));
    // A cancelled workflow has no details, so what the run had done reaches its callers here.
    return ending && "error" in ending && execution.isCancelled ? failedOf(ending.error, execution) : null;
  });

  ending = await Promise.race<Ending>([
    runToEnd(execution, pauses).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: withPartialRun(error, run.state) }),
    ),
    CancellationScope.nonCancellable(() => condition(() => execution.isReadyToMove)).then(() => ({ moves: true })),
  ]);
  await CancellationScope.nonCancellable(() => condition(allHandlersFinished));

  if ("moves" in ending) return continueAsNew<typeof toolsureAgent>({ ...execution.saved, notes: execution.notes });
  if ("error" in ending) {
    if (execution.isCancelled) throw new CancelledFailure("The run was cancelled.");
    throw failureOf(failedOf(ending.error, execution));
  }
  const { output: schema } = run.state;
  const fitting = execution.setup?.fitting;
  return { result: ending.result, output: schema && fitting && { schema, fitting } };
}

async function runToEnd(execution: Execution, pauses: Pauses): Promise<RunResult> {
  const { run } = execution;
  for (;;) {
    const { loaded, own, largestFile } = run;
    const host = new WorkflowHost(new RunChannel(execution, run.state), { load: !loaded, own, largestFile });
    const result = await host.run();
    if (result.status !== "paused") return result;
    await pauses.hold(result);
    // After a pause, each open call takes the whole road again, under the agent as it is by then.
    execution.notes = { runs: {}, admitted: {} };
  }
}

function failedOf(thrown: ToolsureError, { saved: run, said }: Execution): Failed {
  const error = toWire(thrown);
  const whole = { error, run, said };
  return run.storesPayloads || bytesOf(whole) <= MAX_PAYLOAD_BYTES ? whole : { error };
}
