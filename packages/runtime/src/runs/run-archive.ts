import { setTimeout } from "node:timers/promises";
import { isRecord } from "@toolsure/base";
import {
  RunConflictError,
  type RunFilter,
  type RunStore,
  type RunSummary,
  type StoredRun,
  ToolsureError,
} from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";
import { InMemoryRunStore } from "@toolsure/memory";
import { namingFailure } from "./naming-failure.ts";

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
      await setTimeout(Math.min(left, POLL_MS), undefined, { signal });
      const latest = await this.load(run.runId);
      if (!latest) throw runNotFound(run.runId);
      if (latest.status !== "running") return latest;
      if (latest.revision !== run.revision) throw new RunConflictError(run.runId, "another process is running it");
    }
    return run;
  }
}

/** The state in a stored run. */
export function stateOf({ runId, state: text }: StoredRun): RunState {
  const unreadable = (why: string, cause?: unknown): ToolsureError =>
    new ToolsureError("run_store_failed", `The stored run ${JSON.stringify(runId)} ${why}.`, { cause });
  let state: RunState;
  try {
    state = JSON.parse(text);
  } catch (cause) {
    throw unreadable("is damaged", cause);
  }
  if (isRecord(state) && state.version > 1) throw unreadable("is from a newer toolsure. Update this one");
  if (state?.version !== 1 || !Array.isArray(state.messages) || !Array.isArray(state.calls))
    throw unreadable("is damaged");
  restoreInfinity(state);
  return state;
}

// JSON writes a bound of `Infinity` as `null`, which would allow nothing.
function restoreInfinity({ bounds, calls }: RunState): void {
  for (const [name, value] of Object.entries(bounds ?? {})) if (value === null) Reflect.set(bounds, name, Infinity);
  for (const { child } of calls) if (child) restoreInfinity(child);
}

/** The error for an id that the store does not have. */
export function runNotFound(runId: string): ToolsureError {
  const advice = "To resume in another process or agent, give both the same runs store.";
  return new ToolsureError("run_not_found", `There is no run ${JSON.stringify(runId)}. ${advice}`);
}
