// Only a run's own process has the text that is being written, and the usage of its request. A cancel from another
// process would lose both, so that one asks first, with a mark on the stored run. The run's next save takes the mark off.
import { sleep } from "@toolsure/base";
import type { StoredRun } from "@toolsure/core";
import { readState } from "@toolsure/runtime";
import type { ChatSession, Served } from "./handler-options.ts";

const STOP_REQUESTED = { code: "stop_requested", message: "The chat's owner has asked for this run to be stopped." };
/** How often a run's own process looks for the mark. */
const WATCH_MS = 500;
/** How often the process that asks looks whether the run has ended, and how many times. */
const CHECK_MS = 100;
const CHECKS = 25;

/** Ends a run of another process. If that does not answer, the run is cancelled, unless it is carrying out an approval. */
export async function stopElsewhere<Context>(
  { agent, parts: { archive } }: Served<Context>,
  runId: string,
): Promise<void> {
  for (let checks = 0; ; checks++) {
    const run = await archive.load(runId);
    if (run?.status !== "running") return;
    if (checks === CHECKS) return carriesOut(run) ? undefined : void (await agent.cancel(runId));
    if (!run.error) await archive.save({ ...run, revision: run.revision + 1, error: STOP_REQUESTED });
    await sleep(CHECK_MS);
  }
}

/** Calls `stop` if another process asks for that. Returns a function that ends the watch. */
export function watchForStop<Context>(
  { parts: { archive } }: Served<Context>,
  { session, runId }: { session: ChatSession; runId: string },
  stop: () => Promise<void>,
): () => void {
  let looking: Promise<unknown> | undefined;
  const look = async (): Promise<void> => {
    const runs = await archive.list({ ...session, status: "running" });
    if (runs.some((run) => run.runId === runId && run.error?.code === STOP_REQUESTED.code)) await stop();
  };
  const tick = (): void => {
    // If the store is down, the run itself reports that.
    looking ??= look()
      .catch(() => {})
      .then(() => (looking = undefined));
  };
  const timer = archive.durable ? setInterval(tick, WATCH_MS).unref() : undefined;
  return () => clearInterval(timer);
}

function carriesOut(run: StoredRun): boolean {
  const { remembered, calls } = readState(run);
  return remembered !== undefined && calls.some(({ approval, child, result }) => (approval || child) && !result);
}
