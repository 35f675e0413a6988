import { sleep } from "@toolsure/base";
import {
  RunConflictError,
  type RunFilter,
  type RunStore,
  type RunSummary,
  type StoredRun,
  ToolsureError,
} from "@toolsure/core";
import { InMemoryRunStore } from "@toolsure/memory";
import { namingFailure } from "./naming-failure.ts";
import { readState, wasOnlySteered } from "./read-state.ts";

const POLL_MS = 100;

/** An agent's run store, with its failures named. */
export class RunArchive {
  readonly store: RunStore;
  /** The user gave the store, so each step is saved in it. The default one would not outlive a crash anyway. */
  readonly durable: boolean;
  readonly leaseMs: number;
  readonly now: () => number;

  constructor({
    runs,
    runLeaseMs = 10_000,
    now = () => Date.now(),
  }: { runs?: RunStore; runLeaseMs?: number; now?: () => number }) {
    this.store = runs ?? new InMemoryRunStore();
    this.durable = runs !== undefined;
    this.leaseMs = runLeaseMs;
    this.now = now;
  }

  load(runId: string): Promise<StoredRun | undefined> {
    return namingFailure("run_store_failed", "load the run", () => this.store.load(runId));
  }

  save(run: StoredRun): Promise<boolean> {
    return namingFailure("run_store_failed", "save the run", () => this.store.save(run));
  }

  list(filter: RunFilter): Promise<RunSummary[]> {
    return namingFailure("run_store_failed", "list the runs", () => this.store.list(filter));
  }

  /** The run, once no live process has it. A lease that is renewed meanwhile shows that one does. */
  async whenFree(run: StoredRun, signal: AbortSignal): Promise<StoredRun> {
    if (run.status !== "running") return run;
    const now = this.now();
    // The lease's own length bounds the wait too, whatever this machine's clock makes of the other's.
    const { leaseUntil = now, updatedAt } = run;
    for (let left = Math.min(leaseUntil - now, leaseUntil - updatedAt); left > 0; left -= POLL_MS) {
      await sleep(Math.min(left, POLL_MS), signal);
      const latest = await this.load(run.runId);
      if (!latest) throw runNotFound(run.runId);
      if (latest.status !== "running") return latest;
      if (latest.revision !== run.revision && !wasOnlySteered(run, readState(run), latest)) {
        throw new RunConflictError(run.runId, "another process is running it");
      }
    }
    return run;
  }
}

/** The error for an id that the store does not have. */
export function runNotFound(runId: string): ToolsureError {
  const advice = "To resume in another process or agent, give both the same runs store.";
  return new ToolsureError("run_not_found", `There is no run ${JSON.stringify(runId)}. ${advice}`);
}
