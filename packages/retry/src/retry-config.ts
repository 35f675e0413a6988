import { CALLBACK, count, FLAG, must, type Rule } from "@toolsure/base";

/** When to try again, and how long to wait first. */
export interface RetryConfig {
  /** Tries in all, the first included. Default 3. */
  maxAttempts?: number;
  /** The wait before the second try. Default 1,000. */
  initialDelayMs?: number;
  /** Each wait is this many times the one before. Default 2. */
  backoffFactor?: number;
  /** The longest backoff, before jitter. Default 30,000. */
  maxDelayMs?: number;
  /** Adds up to 10% to each wait, so that clients don't all return at once. Default true. */
  jitter?: boolean;
  /** Whether an error is worth another try. By default all are, unless they have `retryable: false`. */
  retryable?: (error: unknown) => boolean;
  /** An error that asks for a longer wait than this is thrown instead. Default 60,000. */
  maxRetryAfterMs?: number;
}

/** A `RetryConfig`, and what belongs to one call of `withRetry`. */
export interface RetryOptions extends RetryConfig {
  /** Rejects at once with the signal's reason. */
  signal?: AbortSignal;
  /** Awaited before each wait. `attempt` is the try that failed, from 1. */
  onRetry?: (retry: { error: unknown; attempt: number; delayMs: number }) => unknown;
}

const WAIT = must("a number of milliseconds, 0 or more", (value) => typeof value === "number" && value >= 0);

/** What each field of a `RetryConfig` has to be. */
export const RETRY_CONFIG_RULES: Record<keyof RetryConfig, Rule> = {
  maxAttempts: count(1),
  initialDelayMs: WAIT,
  backoffFactor: must("a number of 1 or more", (value) => Number.isFinite(value) && Number(value) >= 1),
  maxDelayMs: WAIT,
  jitter: FLAG,
  retryable: CALLBACK,
  maxRetryAfterMs: WAIT,
};
