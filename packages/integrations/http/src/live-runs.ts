import { AbortError, type RunEvent, type RunResult } from "@toolsure/core";
import { redactedEvent } from "@toolsure/runtime";
import { reportFailure } from "./base-app.ts";
import { HttpError } from "./http-error.ts";
import { RunSlots, type SlotHolder } from "./run-slots.ts";
import type { ServerOptions } from "./server-options.ts";

// A stopped run ends when its client takes the last event, which one that has stalled never does.
const LAST_EVENT_MS = 2000;

/** A run that has begun. Its events are redacted. Either read `events` to their end, or call `leave`. */
export interface LiveRun {
  runId: string;
  events: AsyncGenerator<RunEvent, void, undefined>;
  /** Says that nobody will read any further. */
  leave(): void;
}

/** Whose a run is, and what becomes of it when its client leaves. */
export interface RunClient extends SlotHolder {
  request: Request;
  principal?: string | undefined;
  sessionId?: string | undefined;
  outlivesClient?: boolean;
}

/** Whose a live run is, and when it stops. */
interface Owner {
  principal: string | undefined;
  sessionId: string | undefined;
  /** Settles when the run has stopped here, for whatever reason. */
  stopped: Promise<void>;
}

/** The runs that one router has going, up to its limit. */
export class LiveRuns {
  readonly #options: ServerOptions;
  readonly #slots: RunSlots;
  readonly #owners = new Map<string, Owner>();
  /** Each stops one run, for the shutdown. */
  readonly #stoppers = new Set<AbortController>();
  readonly #onIdle: (() => void)[] = [];
  #closing = false;
  #startsCalls = true;

  constructor(options: ServerOptions) {
    this.#options = options;
    this.#slots = new RunSlots(options.maxConcurrentRuns ?? 1000);
  }

  /** Whose a run is, if it is going on here. */
  find(runId: string): Owner | undefined {
    return this.#owners.get(runId);
  }

  /** The runs that are going on here, the oldest first. */
  list(): (Owner & { runId: string })[] {
    return [...this.#owners].map(([runId, owner]) => ({ runId, ...owner }));
  }

  /** Starts a run and waits for its first event, so that a refusal can still be the response's status. */
  async start(begin: (signal: AbortSignal) => AsyncIterable<RunEvent>, client: RunClient): Promise<LiveRun> {
    if (this.#closing) {
      const message = "The server is shutting down, and has done nothing with this request. Send it again.";
      throw new HttpError(503, "shutting_down", message, { "Retry-After": "1" });
    }
    const [left, stopper] = [new AbortController(), new AbortController()];
    const signal = client.outlivesClient
      ? stopper.signal
      : AbortSignal.any([client.request.signal, left.signal, stopper.signal]);
    const events = this.#counted(() => begin(signal), client, stopper);
    const first = await events.next();
    if (first.done) throw new AbortError(undefined);
    return {
      runId: first.value.runId,
      events,
      leave: () => {
        if (left.signal.aborted) return;
        left.abort();
        // Aborted or not, the run keeps its place until it has cleaned up.
        resultOf(events).catch((error: unknown) => reportFailure(error, this.#options));
      },
    };
  }

  /** Refuses new runs, and waits for the others. After half of `graceMs` none starts a call, and after all of it they stop. */
  async close(graceMs: number): Promise<void> {
    this.#closing = true;
    await this.#untilIdle(graceMs / 2);
    // A call that began now might well be cut off midway, which is worse than one that never ran.
    this.#startsCalls = false;
    await this.#untilIdle(graceMs / 2);
    for (const stopper of this.#stoppers) stopper.abort();
    await this.#untilIdle(LAST_EVENT_MS);
    // The host writes the last replies in this turn of the event loop, and the caller may exit next.
    await new Promise((resolve) => setTimeout(resolve));
  }

  async #untilIdle(limitMs: number): Promise<void> {
    if (this.#stoppers.size === 0 || limitMs === 0) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      this.#onIdle.push(resolve);
      timer = setTimeout(resolve, limitMs);
    });
    clearTimeout(timer);
  }

  /** The first event comes twice: once for `start`, and once for the reader. */
  async *#counted(
    begin: () => AsyncIterable<RunEvent>,
    client: RunClient,
    stopper: AbortController,
  ): LiveRun["events"] {
    let onStop = (): void => {};
    const stopped = new Promise<void>((resolve) => (onStop = resolve));
    const owner = { principal: client.principal, sessionId: client.sessionId, stopped };
    const freeSlot = this.#slots.take(client);
    let runId: string | undefined;
    this.#stoppers.add(stopper);
    try {
      for await (const real of begin()) {
        const event = redactedEvent(real);
        // A step announces all its calls before any starts. A sub-agent's call belongs to a tool that is running.
        if (!this.#startsCalls && event.type === "tool_call" && event.parentRunId === undefined) stopper.abort();
        if (runId === undefined) {
          runId = event.runId;
          this.#owners.set(runId, owner);
          yield event;
        }
        yield event;
      }
    } catch (error) {
      if (!(stopper.signal.aborted && error instanceof AbortError)) throw error;
      throw new HttpError(503, "interrupted", "The server shut down before the run ended. Some calls may have run.");
    } finally {
      freeSlot();
      if (runId !== undefined && this.#owners.get(runId) === owner) this.#owners.delete(runId);
      this.#stoppers.delete(stopper);
      onStop();
      if (this.#stoppers.size === 0) for (const wake of this.#onIdle.splice(0)) wake();
    }
  }
}

/** Reads a run to its end, and gives its result. */
export async function resultOf(events: AsyncIterable<RunEvent>): Promise<RunResult> {
  let result: RunResult | undefined;
  for await (const event of events) if (event.type === "done") result = event.result;
  if (!result) throw new AbortError(undefined);
  return result;
}
