import { CALLBACK, checkValue, fields, LONGEST_TIMER_MS, recordIn, SIGNAL, sleep, untilAborted } from "@toolsure/base";
import { retryAfterOf } from "./read-error.ts";
import { RETRY_CONFIG_RULES, type RetryConfig, type RetryOptions } from "./retry-config.ts";

const OPTIONS = fields<RetryOptions>({ ...RETRY_CONFIG_RULES, signal: SIGNAL, onRetry: CALLBACK });

/** Calls `fn` (with the try's number, from 1) until it succeeds, waiting longer each time. The last error is thrown as it is. */
export async function withRetry<T>(fn: (attempt: number) => T | Promise<T>, options: RetryOptions = {}): Promise<T> {
  checkValue("withRetry's options", options, OPTIONS);
  const { maxAttempts = 3, retryable = (error) => recordIn(error).retryable !== false, signal, onRetry } = options;
  for (let attempt = 1; ; attempt++) {
    try {
      return await unlessAborted(() => fn(attempt), signal);
    } catch (error) {
      signal?.throwIfAborted();
      const delayMs = attempt < maxAttempts && retryable(error) ? delayAfter(attempt, error, options) : undefined;
      if (delayMs === undefined) throw error;
      await unlessAborted(() => onRetry?.({ error, attempt, delayMs }), signal);
      await sleep(delayMs, signal);
    }
  }
}

/** The wait before the next try, or nothing if the error asks for too long a one. */
function delayAfter(attempt: number, error: unknown, config: RetryConfig): number | undefined {
  const { initialDelayMs = 1000, backoffFactor = 2, maxDelayMs = 30_000, maxRetryAfterMs = 60_000 } = config;
  const spread = config.jitter === false ? 1 : 1 + Math.random() / 10;
  const asked = retryAfterOf(error);
  if (asked !== undefined) {
    const longest = Math.min(maxRetryAfterMs, LONGEST_TIMER_MS);
    return asked > longest ? undefined : Math.ceil(Math.min(asked * spread, longest));
  }
  // After enough tries the power is Infinity, and 0 times that is NaN.
  const backoff = initialDelayMs && initialDelayMs * backoffFactor ** (attempt - 1);
  // Jitter goes on top of the cap, or clients that have reached it would fall back into step.
  return Math.round(Math.min(Math.min(backoff, maxDelayMs) * spread, LONGEST_TIMER_MS));
}

async function unlessAborted<T>(work: () => T | Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  signal?.throwIfAborted();
  return signal ? untilAborted(work(), signal) : work();
}
