import { checkOptions, count } from "@toolsure/base";
import type { RunFilter, RunStore, RunSummary, StoredRun } from "@toolsure/core";
import { type Outline, packState, unpackState } from "./pieces/pack-state.ts";
import { PieceMap } from "./pieces/piece-map.ts";
import { releasePieces, replacePieces } from "./pieces/piece-table.ts";
import { type PruneOptions, prunedStatuses, readFilter } from "./read-filter.ts";

/** Keeps runs in this process. A paused or running one is never dropped. */
export class InMemoryRunStore implements RunStore {
  readonly #runs = new Map<string, Omit<StoredRun, "state"> & { state: Outline }>();
  readonly #pieces = new PieceMap();
  /** In the order in which they finished. */
  readonly #finished = new Set<string>();
  readonly #maxFinished: number;

  /** Keeps the latest `maxFinished` (default 1,000) of the runs that are done, cancelled or failed. */
  constructor(options: { maxFinished?: number } = {}) {
    checkOptions("InMemoryRunStore's options", options, { maxFinished: count(0) });
    this.#maxFinished = options.maxFinished ?? 1000;
  }

  async load(runId: string): Promise<StoredRun | undefined> {
    const run = this.#runs.get(runId);
    return run && { ...copyOf(run), state: unpackState(run.state, (key) => this.#pieces.find(key)) };
  }

  async save(run: StoredRun): Promise<boolean> {
    const stored = this.#runs.get(run.runId);
    if ((stored?.revision ?? 0) !== run.revision - 1) return false;
    const packed = packState(run);
    this.#runs.set(run.runId, { ...copyOf(run), state: { outline: packed.outline, keys: packed.keys } });
    replacePieces(this.#pieces, stored?.state.keys ?? [], packed);
    this.#finished.delete(run.runId);
    if (run.status !== "running" && run.status !== "paused") this.#finished.add(run.runId);
    for (const oldest of this.#finished) {
      if (this.#finished.size <= this.#maxFinished) break;
      this.#delete(oldest);
    }
    return true;
  }

  async list(filter: RunFilter = {}): Promise<RunSummary[]> {
    const { statuses, principal, sessionId, limit } = readFilter(filter);
    return [...this.#runs.values()]
      .filter((run) => statuses.includes(run.status))
      .filter((run) => principal === undefined || run.principal === principal)
      .filter((run) => sessionId === undefined || run.sessionId === sessionId)
      .sort((a, b) => b.updatedAt - a.updatedAt)
      .slice(0, limit)
      .map(({ state, revision, ...summary }) => structuredClone(summary));
  }

  async delete(runId: string): Promise<void> {
    this.#delete(runId);
  }

  async prune(options: PruneOptions): Promise<number> {
    const statuses = prunedStatuses(options);
    const old = [...this.#runs.values()].filter(
      (run) => run.updatedAt < options.before && statuses.includes(run.status),
    );
    for (const { runId } of old) this.#delete(runId);
    return old.length;
  }

  /** There is nothing to release. It lets this store stand in for one that has a file. */
  async close(): Promise<void> {}

  #delete(runId: string): void {
    releasePieces(this.#pieces, this.#runs.get(runId)?.state.keys ?? []);
    this.#runs.delete(runId);
    this.#finished.delete(runId);
  }
}

// Through JSON, as in a store with a file.
function copyOf({ state, ...rest }: Omit<StoredRun, "state"> & { state: unknown }): Omit<StoredRun, "state"> {
  return JSON.parse(JSON.stringify(rest));
}
