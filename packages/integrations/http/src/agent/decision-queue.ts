import { RunConflictError } from "@toolsure/core";
import type { LiveRun, LiveRuns } from "../live-runs.ts";

/** A run takes decisions only in a pause. This holds those that come while it is going on here, and passes them on in order. */
export class DecisionQueue {
  readonly #live: LiveRuns;
  /** For each run, the calls whose decisions it has yet to take. */
  readonly #waiting = new Map<string, Map<string, Promise<LiveRun>>>();

  constructor(live: LiveRuns) {
    this.#live = live;
  }

  /** Calls `resume` when the run has stopped, and has taken the earlier decisions. A call has one place in the queue. */
  async inTurn(runId: string, callId: string, resume: () => Promise<LiveRun>): Promise<LiveRun> {
    const calls = this.#waiting.get(runId) ?? new Map<string, Promise<LiveRun>>();
    if (calls.has(callId)) throw new RunConflictError(runId, "this call has been decided already");
    const resumed = Promise.allSettled([...calls.values()])
      .then(() => this.#live.find(runId)?.stopped)
      .then(resume);
    this.#waiting.set(runId, calls.set(callId, resumed));
    try {
      return await resumed;
    } finally {
      calls.delete(callId);
      if (calls.size === 0) this.#waiting.delete(runId);
    }
  }
}
