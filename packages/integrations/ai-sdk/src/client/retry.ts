import { APICallError } from "ai";

const MAX_RETRY_MS = 15_000;

/** Makes a request again, up to `retries` times, while the network or the server fails. */
export async function withRetries<T>(request: () => Promise<T>, retries: number, signal?: AbortSignal): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await request();
    } catch (error) {
      const isRefused = APICallError.isInstance(error) && (error.statusCode ?? 500) < 500;
      if (isRefused || failures > retries) throw error;
      await pause(signal, retryMs(failures));
      signal?.throwIfAborted();
    }
  }
}

/** How long to wait after this many failures in a row. */
export function retryMs(failures: number): number {
  return Math.min(MAX_RETRY_MS, 250 * 2 ** failures);
}

/** Waits until the signal fires, or for `ms`. */
export function pause(signal: AbortSignal | undefined, ms?: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = ms === undefined ? undefined : setTimeout(end, ms);
    signal?.addEventListener("abort", end);
    if (signal?.aborted) end();
  });
}
