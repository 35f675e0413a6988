import type { RunSummary, StoredRun } from "@toolsure/core";
import type { RunArchive } from "./run-archive.ts";

const EXPIRED = { code: "approval_expired", message: "Nobody decided the run's calls before they expired." };
const SWEEP_EVERY_MS = 60_000;
/** How long a run waits for a sweep, which then goes on by itself. */
const PATIENCE_MS = 200;

/** Whether a run was ended by a sweep. Until its store drops it, a late decision finds its calls denied. */
export function hasExpired({ status, error }: RunSummary): boolean {
  return status === "cancelled" && error?.code === EXPIRED.code;
}

/** Ends the pauses that nobody can decide any more, so that they leave the list and their store can drop them. */
export class PauseSweeper {
  readonly #archive: RunArchive;
  readonly #now: () => number;
  readonly #onEnded: (run: StoredRun) => unknown;
  #sweptAt = -Infinity;

  /** `now` is the guard's clock, by which approvals expire. */
  constructor(archive: RunArchive, now: () => number, onEnded: (run: StoredRun) => unknown) {
    this.#archive = archive;
    this.#now = now;
    this.#onEnded = onEnded;
  }

  /** Sweeps, if it is time to. Runs call it, so no timer is needed. A failure is left for the next sweep. */
  sweepIfDue(): Promise<void> | undefined {
    const now = this.#now();
    if (Math.abs(now - this.#sweptAt) < SWEEP_EVERY_MS) return undefined;
    this.#sweptAt = now;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void this.#sweep(now)
        .catch(() => {})
        .then(() => {
          clearTimeout(timer);
          resolve();
        });
    });
  }

  async #sweep(now: number): Promise<void> {
    const archive = this.#archive;
    const isOver = ({ status, pending }: RunSummary): boolean =>
      status === "paused" && pending.length > 0 && pending.every(({ expiresAt = Infinity }) => expiresAt <= now);
    const paused = await archive.list({ status: "paused", limit: Number.MAX_SAFE_INTEGER });
    // The oldest first, since a store that keeps only so many ended runs keeps the latest.
    for (const { runId } of paused.filter(isOver).reverse()) {
      const run = await archive.load(runId);
      if (!run || !isOver(run)) continue;
      const ended = { status: "cancelled" as const, pending: [], error: EXPIRED, updatedAt: archive.now() };
      if (await archive.save({ ...run, ...ended, revision: run.revision + 1 })) await this.#onEnded(run);
    }
  }
}
