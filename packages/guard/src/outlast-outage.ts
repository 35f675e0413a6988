import { Denial } from "./decision.ts";
import type { Coroutine } from "./steps.ts";

const PAUSES_MS = [100, 200, 400, 800, 1500, 2000];
const PATIENCE_MS = 5000;

/**
 * Makes a runner of store steps that tries them again while the store is down, for about five seconds in all.
 * `recheck` comes after each pause, and throws if the call may no longer go on.
 */
export function outlastOutage(
  now: () => number,
  recheck: () => void,
): (step: () => Coroutine<void>) => Coroutine<void> {
  const pauses = [...PAUSES_MS];
  // A store that hangs uses the time up by itself.
  const deadline = now() + PATIENCE_MS;
  return function* (step) {
    for (;;) {
      try {
        return yield* step();
      } catch (error) {
        const ms = pauses.shift();
        if (!hasCode(error, "quota_store_failed") || ms === undefined || now() >= deadline) throw error;
        yield* pause(ms, error);
        recheck();
      }
    }
  };
}

function* pause(ms: number, outage: unknown): Coroutine<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const promise = new Promise((resolve) => {
      timer = setTimeout(resolve, ms);
    });
    yield { promise, timed: false };
  } catch (error) {
    // `checkSync` can't wait, and its caller should hear of the store.
    throw hasCode(error, "needs_async") ? outage : error;
  } finally {
    clearTimeout(timer);
  }
}

function hasCode(error: unknown, code: Denial["code"]): boolean {
  return error instanceof Denial && error.code === code;
}
