/** Past this, `setTimeout` fires at once. */
export const LONGEST_TIMER_MS: number = 2 ** 31 - 1;

interface Waiters {
  rejects: Set<(reason: unknown) => void>;
  onAbort(): void;
}

// One listener a signal, however many calls wait on it.
const waiting = new WeakMap<AbortSignal, Waiters>();

/** Settles as `work` does, or rejects with the signal's reason at once, even if `work` ignores the signal. */
export function untilAborted<T>(work: T | Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const settled = Promise.resolve(work);
    settled.then(resolve, reject);
    if (signal.aborted) return reject(signal.reason);

    const { rejects, onAbort } = waitersOn(signal);
    if (rejects.add(reject).size === 1) signal.addEventListener("abort", onAbort, { once: true });
    // Node 20 never frees a signal from `AbortSignal.any` while it has a listener.
    const leave = (): void => {
      rejects.delete(reject);
      if (rejects.size === 0) signal.removeEventListener("abort", onAbort);
    };
    settled.then(leave, leave);
  });
}

function waitersOn(signal: AbortSignal): Waiters {
  const waiters: Waiters = waiting.get(signal) ?? {
    rejects: new Set(),
    onAbort() {
      for (const reject of waiters.rejects) reject(signal.reason);
    },
  };
  waiting.set(signal, waiters);
  return waiters;
}

/** Resolves after `ms`, or rejects with the signal's reason and clears its timer. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slept = new Promise<void>((resolve) => (timer = setTimeout(resolve, ms)));
  return signal ? untilAborted(slept, signal).finally(() => clearTimeout(timer)) : slept;
}
