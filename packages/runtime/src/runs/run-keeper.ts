import { AbortError, RunConflictError, type RunStatus, type StoredRun, type ToolsureError } from "@toolsure/core";
import { pendingOf, type RunState, takePosted } from "@toolsure/core/internal";
import { StateSplitter, splitState } from "@toolsure/memory/store";
import { readState, wasOnlySteered } from "./read-state.ts";
import type { RunArchive } from "./run-archive.ts";

/** What stays the same in each save of a run, and the revision that is in the store: 0 for none. */
export type RunHead = Pick<StoredRun, "principal" | "sessionId" | "createdAt" | "revision">;

/** The reason on the signal of a run that has been cancelled. */
export const CANCELLED: Error = Object.freeze(new Error("The run was cancelled."));

/** Saves one live run, one write at a time, and renews its lease. */
export class RunKeeper {
  readonly #archive: RunArchive;
  readonly #state: RunState;
  readonly #head: RunHead;
  readonly #onLost: (why: ToolsureError) => void;
  readonly #splitter = new StateSplitter();
  #last: Promise<unknown> = Promise.resolve();
  /** A save that has not begun, and so serves all who ask for one now. */
  #next: Promise<void> | undefined;
  #renewal: ReturnType<typeof setInterval> | undefined;
  /** Stored with the state. Two processes that resume one run may otherwise write the very same record. */
  #mark: string | undefined;
  #stopped = false;
  #lost: ToolsureError | undefined;

  constructor(archive: RunArchive, state: RunState, head: RunHead, onLost: (why: ToolsureError) => void) {
    this.#archive = archive;
    this.#state = state;
    this.#head = { ...head };
    this.#onLost = onLost;
  }

  /** Whether the run is in the store, and so could be resumed. */
  get isStored(): boolean {
    return this.#head.revision > 0;
  }

  /** Takes the run. Of all who read the same revision, one succeeds. */
  async claim(): Promise<void> {
    await this.#save("running");
    if (!this.#archive.durable) return;
    // A renewal that fails is made up for by the next, and losing the run is reported where it is found out.
    this.#renewal = setInterval(() => this.checkpoint().catch(() => {}), this.#archive.leaseMs / 4).unref();
  }

  async checkpoint(): Promise<void> {
    if (!this.#archive.durable || this.#stopped) return;
    this.#next ??= this.#save("running");
    return this.#next;
  }

  /** The last save. Without a durable store, a run that was never stored is kept only if it has paused or is cancelled. */
  async stop(status: Exclude<RunStatus, "running">, error?: ToolsureError): Promise<void> {
    clearInterval(this.#renewal);
    this.#stopped = true;
    if (this.isStored || status === "paused" || status === "cancelled") await this.#save(status, error);
  }

  #save(status: RunStatus, error?: ToolsureError): Promise<void> {
    const saved = this.#last.then(() => this.#write(status, error));
    this.#last = saved.catch(() => {});
    return saved;
  }

  async #write(status: RunStatus, error: ToolsureError | undefined): Promise<void> {
    this.#next = undefined;
    if (this.#lost) throw this.#lost;
    const { runId, metadata } = this.#state;
    const now = this.#archive.now();
    this.#mark ??= crypto.randomUUID();
    const saved = await this.#archive.save({
      ...this.#head,
      revision: this.#head.revision + 1,
      runId,
      status,
      metadata,
      // An approval whose call a failure has kept from running is shown again, so that somebody takes it up.
      pending: pendingOf(this.#state, { withApproved: status === "paused" && error !== undefined }),
      error: error && { code: error.code, message: error.message },
      updatedAt: now,
      leaseUntil: status === "running" ? now + this.#archive.leaseMs : undefined,
      ...splitState(this.#splitter.split({ ...this.#state, savedBy: this.#mark })),
    });
    if (saved) {
      this.#head.revision += 1;
      return;
    }
    const stored = await this.#archive.load(runId);
    // A run is deleted when its conversation is cleared.
    const cancelled = stored ? stored.status === "cancelled" : this.isStored;
    // An earlier save of ours got through, though its answer did not. Or another process has steered the run.
    const isOurs = (run: StoredRun): boolean =>
      readState(run).savedBy === this.#mark || wasOnlySteered(this.#head, this.#state, run);
    if (stored && !cancelled && stored.revision > this.#head.revision && isOurs(stored)) {
      takePosted(this.#state, readState(stored));
      this.#head.revision = stored.revision;
      return this.#write(status, error);
    }
    this.#lost = cancelled ? new AbortError(CANCELLED) : new RunConflictError(runId, "another process has taken it");
    this.#onLost(this.#lost);
    throw this.#lost;
  }
}
