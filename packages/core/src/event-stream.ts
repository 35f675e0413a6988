import type { RunEvent } from "./events.ts";

/** Hands an event to the reader. Settles when the reader asks for the next, or at once after an abort. */
export type Send = (event: RunEvent) => Promise<void>;

/** How the work of a run tells of its events, and how it is stopped. */
export interface RunControls {
  send: Send;
  /** Whether anyone reads what is sent. */
  hasReader: boolean;
  signal: AbortSignal;
  /** Fires `signal`. */
  abort(reason: unknown): void;
}

// Tools don't wait for their progress to be read, so past this many unread events it is dropped.
const MAX_UNREAD = 1000;

// A reader that drops the stream without closing it can't be told from a slow one, except by the time.
const MAX_IDLE_MINUTES = 10;

/**
 * Runs `produce` at the pace of whoever reads its events. Leaving the `for await` fires the signal that it was
 * given, and waits for it to clean up. `abort` fires that signal too, and the reader still gets the failure.
 * So does a reader's staying away for too long, since the run holds its session meanwhile.
 */
export function streamEvents(
  produce: (controls: RunControls) => Promise<unknown>,
  outerSignal: AbortSignal | undefined,
): AsyncGenerator<RunEvent, void, undefined> {
  const own = new AbortController();
  const signal = outerSignal ? AbortSignal.any([outerSignal, own.signal]) : own.signal;
  const unread: { event: RunEvent; release: () => void }[] = [];
  let wake = (): void => {};
  let left = false;
  let ended = false;
  let succeeded = false;

  const send: Send = (event) =>
    new Promise((release) => {
      const isLast = event.type === "done" || event.type === "paused";
      // What a tool has done is news even after an abort.
      const outlivesAbort = isLast || (event.type === "tool_result" && !left);
      const dropped = signal.aborted ? !outlivesAbort : event.type === "tool_progress" && unread.length >= MAX_UNREAD;
      succeeded ||= isLast;
      if (!dropped) unread.push({ event, release });
      if (dropped || signal.aborted || isLast) release();
      wake();
    });
  const releaseAll = (): void => {
    for (const { release } of unread) release();
  };

  const leave = (): void => {
    left = true;
    if (!ended && !succeeded) own.abort();
  };

  async function* read(): AsyncGenerator<RunEvent, void, undefined> {
    signal.addEventListener("abort", releaseAll);
    let failure: { error: unknown } | undefined;
    let minutesAway: number | undefined;
    const watch = setInterval(() => {
      if (minutesAway === undefined || ++minutesAway <= MAX_IDLE_MINUTES) return;
      own.abort(new Error(`Nobody read the run's stream for ${MAX_IDLE_MINUTES} minutes.`));
    }, 60_000);
    watch.unref?.();
    const produced = produce({ send, hasReader: true, signal, abort: (reason) => own.abort(reason) })
      .catch((error: unknown) => {
        failure = { error };
      })
      .then(() => {
        ended = true;
        clearInterval(watch);
        signal.removeEventListener("abort", releaseAll);
        wake();
      });
    try {
      while (unread.length > 0 || !ended) {
        const next = unread[0];
        if (next) {
          minutesAway = 0;
          yield next.event;
          minutesAway = undefined;
          unread.shift();
          next.release();
        } else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
      if (failure && !left) throw failure.error;
    } finally {
      leave();
      await produced;
    }
  }

  // A generator queues `return` behind a pending `next`, but leaving must not wait for the next event.
  const events = read();
  const close = events.return.bind(events);
  events.return = (value) => {
    leave();
    return close(value);
  };
  return events;
}

const SENT = Promise.resolve();

/** Runs `produce` with no reader for its events. They still reach callbacks and tracers. */
export function runWithoutStream<T>(
  produce: (controls: RunControls) => Promise<T>,
  outerSignal: AbortSignal | undefined,
): Promise<T> {
  const own = new AbortController();
  const signal = outerSignal ? AbortSignal.any([outerSignal, own.signal]) : own.signal;
  return produce({ send: () => SENT, hasReader: false, signal, abort: (reason) => own.abort(reason) });
}
