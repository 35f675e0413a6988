import { recordIn } from "@toolsure/base";
import { statusOf } from "./read-error.ts";
import type { RetryConfig } from "./retry-config.ts";

/** For HTTP requests: follows an error's own `retryable`, else retries 408, 409, 429, 5xx and failed connections. */
export const HTTP_RETRY_CONFIG: Readonly<Required<RetryConfig>> = Object.freeze({
  maxAttempts: 3,
  initialDelayMs: 500,
  backoffFactor: 2,
  maxDelayMs: 30_000,
  jitter: true,
  retryable: isTransient,
  maxRetryAfterMs: 60_000,
});

// Node's and undici's codes. A bad certificate or URL is not here: it will be as bad next time.
const CONNECTION_CODES = new Set<unknown>([
  "ECONNREFUSED",
  "ECONNRESET",
  "ECONNABORTED",
  "EPIPE",
  "ETIMEDOUT",
  "EHOSTUNREACH",
  "ENETUNREACH",
  "ENETDOWN",
  "ENOTFOUND",
  "EAI_AGAIN",
  "UND_ERR_SOCKET",
  "UND_ERR_CONNECT_TIMEOUT",
  "UND_ERR_HEADERS_TIMEOUT",
  "UND_ERR_BODY_TIMEOUT",
]);

// Clients wrap the socket's error in two or three of their own. The bound also ends a chain that loops.
const MAX_CAUSES = 8;

function isTransient(thrown: unknown): boolean {
  let error = thrown;
  for (let depth = 0; depth < MAX_CAUSES && error !== undefined; depth++) {
    const { retryable: stated, code, name, cause } = recordIn(error);
    if (typeof stated === "boolean") return stated;
    const status = statusOf(error);
    if (status !== undefined && status >= 400) return [408, 409, 429].includes(status) || status >= 500;
    if (CONNECTION_CODES.has(code) || name === "TimeoutError") return true;
    error = cause;
  }
  return false;
}
