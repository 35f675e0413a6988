import { postToInbox, type SteeredMessage } from "@toolsure/core/internal";
import { readState } from "./read-state.ts";
import type { RunArchive } from "./run-archive.ts";

/** Sends messages to runs through their store, in the order in which they were given. */
export class StoredInboxes {
  readonly #archive: RunArchive;
  readonly #writing = new Map<string, Promise<unknown>>();

  constructor(archive: RunArchive) {
    this.#archive = archive;
  }

  /** Whether the run took the message. One that has ended, or is unknown, does not. */
  post(runId: string, message: SteeredMessage): Promise<boolean> {
    const posted = Promise.resolve(this.#writing.get(runId)).then(() => this.#write(runId, message));
    const written: Promise<unknown> = posted
      .catch(() => {})
      .then(() => this.#writing.get(runId) === written && this.#writing.delete(runId));
    this.#writing.set(runId, written);
    return posted;
  }

  /** The messages that are on their way to a run. Wait for them before loading it, or its first save conflicts. */
  pending(runId: string): Promise<unknown> | undefined {
    return this.#writing.get(runId);
  }

  async #write(runId: string, message: SteeredMessage): Promise<boolean> {
    const archive = this.#archive;
    for (;;) {
      const stored = await archive.load(runId);
      // Without a durable store a run makes no saves as it goes, so it would never find the message.
      if (stored?.status !== "paused" && !(stored?.status === "running" && archive.durable)) return false;
      const state = readState(stored);
      // A run that has failed with approvals open is paused again.
      if (stored.status === "paused") state.inboxClosed = undefined;
      if (!postToInbox(state, message)) return false;
      state.postedToStore = (state.postedToStore ?? 0) + 1;
      const next = { revision: stored.revision + 1, state: JSON.stringify(state) };
      if (await archive.save({ ...stored, ...next })) return true;
    }
  }
}
