import { AbortError, type RunEvent, type RunResult } from "@toolsure/core";
import { reportFailure } from "./base-app.ts";
import { HttpError } from "./http-error.ts";
import type { ServerOptions } from "./server-options.ts";

/** A run that has begun. Either read `events` to their end, or call `leave`. */
export interface LiveRun {
  runId: string;
  events: AsyncGenerator<RunEvent, void, undefined>;
  /** Says that nobody will read any further. */
  leave(): void;
}

/** Whose a run is, and what becomes of it when its client leaves. */
export interface RunClient {
  request: Request;
  principal?: string | undefined;
  outlivesClient?: boolean;
}

/** The runs that one router has going, up to its limit. */
export class LiveRuns {
  readonly #options: ServerOptions;
  readonly #owners = new Map<string, { principal: string | undefined }>();
  #count = 0;

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  /** Whose a run is, if it is going on here. */
  find(runId: string): { principal: string | undefined } | undefined {
    return this.#owners.get(runId);
  }

  /** Starts a run and waits for its first event, so that a refusal can still be the response's status. */
  async start(
    begin: (signal: AbortSignal) => AsyncIterable<RunEvent>,
    { request, principal, outlivesClient }: RunClient,
  ): Promise<LiveRun> {
    if (this.#count >= (this.#options.maxConcurrentRuns ?? 1000)) {
      throw new HttpError(429, "too_many_runs", "Too many runs are going on. Try again soon.", { "Retry-After": "1" });
    }
    const left = new AbortController();
    const signal = outlivesClient ? new AbortController().signal : AbortSignal.any([request.signal, left.signal]);
    const events = this.#counted(() => begin(signal), principal);
    const first = await events.next();
    if (first.done) throw new AbortError(undefined);
    return {
      runId: first.value.runId,
      events,
      leave: () => {
        if (left.signal.aborted) return;
        left.abort();
        // Aborted or not, the run keeps its place until it has cleaned up.
        drain(events).catch((error: unknown) => reportFailure(error, this.#options));
      },
    };
  }

  /** The first event comes twice: once for `start`, and once for the reader. */
  async *#counted(begin: () => AsyncIterable<RunEvent>, principal: string | undefined): LiveRun["events"] {
    const owner = { principal };
    let runId: string | undefined;
    this.#count += 1;
    try {
      for await (const event of begin()) {
        if (runId === undefined) {
          runId = event.runId;
          this.#owners.set(runId, owner);
          yield event;
        }
        yield event;
      }
    } finally {
      this.#count -= 1;
      if (runId !== undefined && this.#owners.get(runId) === owner) this.#owners.delete(runId);
    }
  }
}

/** Reads a run to its end, and gives its result. */
export async function resultOf({ events }: Pick<LiveRun, "events">): Promise<RunResult> {
  const result = await drain(events);
  if (!result) throw new AbortError(undefined);
  return result;
}

async function drain(events: AsyncIterable<RunEvent>): Promise<RunResult | undefined> {
  let result: RunResult | undefined;
  for await (const event of events) if (event.type === "done") result = event.result;
  return result;
}
