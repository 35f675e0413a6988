import { AbortError, ToolsureError } from "@toolsure/core";
import type { ServedAgent, ServerOptions } from "@toolsure/http";

/** The runs that the page has resumed with no decision, after a crash or a failure. The log tells what comes of them. */
export class ResumedRuns {
  readonly #agent: ServedAgent;
  readonly #onError: ServerOptions["onError"];
  readonly #going = new Map<Promise<unknown>, AbortController>();
  #closing = false;

  constructor(agent: ServedAgent, onError: ServerOptions["onError"]) {
    this.#agent = agent;
    this.#onError = onError;
  }

  /** Settles once the run has gone on, and rejects if it can't. */
  async resume(runId: string): Promise<void> {
    if (this.#closing) throw new ToolsureError("shutting_down", "The server is shutting down.");
    const stopper = new AbortController();
    const events = this.#agent.resumeStream(runId, {}, { signal: stopper.signal });
    const first = events.next();
    const readRest = async (): Promise<void> => {
      try {
        for await (const _ of events);
      } catch (error) {
        if (!(error instanceof AbortError)) this.#onError?.(error);
      }
    };
    const ended: Promise<unknown> = first.then(readRest, () => {}).finally(() => this.#going.delete(ended));
    this.#going.set(ended, stopper);
    await first;
  }

  /** Waits for the runs to end, and stops them after `graceMs`. */
  async close(graceMs = 0): Promise<void> {
    this.#closing = true;
    const timer = setTimeout(() => {
      for (const stopper of this.#going.values()) stopper.abort();
    }, graceMs);
    await Promise.allSettled(this.#going.keys());
    clearTimeout(timer);
  }
}
