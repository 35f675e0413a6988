import { LONGEST_TIMER_MS, sleep } from "@toolsure/base";
import type { Provider, ProviderError } from "@toolsure/core";
import { HTTP_RETRY_CONFIG, type RetryConfig, withRetry } from "@toolsure/retry";
import type { Sent } from "./refusal-streaks.ts";
import { isRateLimit, type RequestQueue } from "./request-queue.ts";
import { queueOf } from "./shared-queues.ts";

/** How one question to one model is paced and tried again. */
interface PacingOptions {
  retry: RetryConfig;
  /** The user has set the number of tries, so every refusal uses one up. */
  countsEveryTry: boolean;
  /** Another model could answer, so this one is not worth a long wait. */
  hasFallback: boolean;
  signal: AbortSignal;
  onRetry(error: unknown): Promise<void>;
}

/** Sends one request when its turn comes. */
export type SendInTurn = <T>(request: () => Promise<T>) => Promise<T>;

const MAX_WAIT_BEFORE_FALLBACK_MS = 1000;
// A request may be refused for its own size. It must neither block the queue nor stay in it for good.
const REFUSALS_AHEAD = 2;
const MAX_TIMES_PASSED_OVER = 32;

/** Like `withRetry`, for requests that share a rate limit. While the server serves others, a refusal uses up no try. */
export function withPacedRetry<T>(
  provider: Provider,
  attempt: (send: SendInTurn) => Promise<T>,
  options: PacingOptions,
): Promise<T> {
  const place = new PlaceInQueue(provider, options);
  // A refusal that leaves the queue unserved has been announced already.
  let told: unknown;
  const tell = async (error: unknown): Promise<void> => {
    if (error !== told) await options.onRetry(error);
    told = undefined;
  };
  const untilServed = async (): Promise<T> => {
    for (;;) {
      try {
        return await attempt((request) => place.send(request));
      } catch (error) {
        if (!place.mayWaitAfter(error)) throw error;
        await options.onRetry(error);
        if (await place.waitAgain()) continue;
        told = error;
        throw error;
      }
    }
  };
  return withRetry(() => untilServed().finally(() => place.giveBack()), {
    ...options.retry,
    signal: options.signal,
    onRetry: ({ error }) => tell(error),
  });
}

/** One question's dealings with the queue, over all its tries. */
class PlaceInQueue {
  readonly #provider: Provider;
  readonly #options: PacingOptions;
  readonly #maxRetryAfterMs: number;
  #waitLeftMs: number;
  /** The turn that it has waited for after a refusal, and not yet used. */
  #turn: { queue: RequestQueue; sent: Sent } | undefined;
  #refusals = 0;
  #lastRefusal: ProviderError | undefined;
  /** How often it was refused though others had been answered meanwhile. */
  #timesPassedOver = 0;
  #answersSeen = 0;

  constructor(provider: Provider, options: PacingOptions) {
    const { maxAttempts, maxRetryAfterMs = HTTP_RETRY_CONFIG.maxRetryAfterMs } = options.retry;
    this.#provider = provider;
    this.#options = options;
    this.#maxRetryAfterMs = Math.min(maxRetryAfterMs, LONGEST_TIMER_MS);
    this.#waitLeftMs = maxAttempts === 1 ? 0 : options.hasFallback ? MAX_WAIT_BEFORE_FALLBACK_MS : Infinity;
  }

  async send<T>(request: () => Promise<T>): Promise<T> {
    const queue = this.#turn?.queue ?? queueOf(this.#provider);
    const sent = this.#turn?.sent ?? queue.sendIfFree() ?? (await this.#waitIn(queue));
    this.#turn = undefined;
    try {
      const reply = await request();
      queue.answered(sent);
      return reply;
    } catch (error) {
      queue.failed(sent, error);
      if (isRateLimit(error)) {
        this.#refusals++;
        this.#lastRefusal = error;
        if (queue.answers > this.#answersSeen) this.#timesPassedOver++;
        this.#answersSeen = queue.answers;
      }
      throw error;
    }
  }

  mayWaitAfter(error: unknown): boolean {
    const { countsEveryTry, hasFallback, retry } = this.#options;
    if (countsEveryTry || hasFallback || !isRateLimit(error) || retry.retryable?.(error) === false) return false;
    // A refusal may also come from a lookup, which the queue has not seen.
    return (
      error === this.#lastRefusal &&
      (error.retryAfterMs ?? 0) <= this.#maxRetryAfterMs &&
      this.#timesPassedOver <= MAX_TIMES_PASSED_OVER &&
      queueOf(this.#provider).isServing(this.#maxRetryAfterMs)
    );
  }

  /** Whether its turn has come. */
  async waitAgain(): Promise<boolean> {
    const queue = queueOf(this.#provider);
    // It costs no try, so it backs off from a quarter of the usual first wait, up to four times that wait.
    const { initialDelayMs = HTTP_RETRY_CONFIG.initialDelayMs } = this.#options.retry;
    const restMs = this.#lastRefusal?.retryAfterMs || initialDelayMs * Math.min(2 ** (this.#refusals - 3), 4);
    const sent = await this.#queueUp(queue, Infinity, Math.min(restMs, this.#maxRetryAfterMs));
    this.#turn = sent && { queue, sent };
    return sent !== undefined;
  }

  /** Frees a turn that no request has used. */
  giveBack(): void {
    this.#turn?.queue.ended();
    this.#turn = undefined;
  }

  async #waitIn(queue: RequestQueue): Promise<Sent> {
    const deadline = performance.now() + this.#waitLeftMs;
    const leftMs = (): number => Math.max(0, deadline - performance.now());
    let sent = await this.#queueUp(queue, leftMs());
    // A server that serves nobody is still given its pause. A request that was refused has had a wait of its own.
    const pauseMs = sent || this.#refusals > 0 ? 0 : Math.min(queue.pauseMs(this.#maxRetryAfterMs), leftMs());
    if (pauseMs > 0) {
      await sleep(pauseMs, this.#options.signal);
      sent = await this.#queueUp(queue, leftMs());
    }
    this.#waitLeftMs = leftMs();
    return sent ?? queue.sendNow();
  }

  async #queueUp(queue: RequestQueue, maxWaitMs: number, restMs = 0): Promise<Sent | undefined> {
    const maxRetryAfterMs = this.#maxRetryAfterMs;
    if (maxWaitMs === 0 || !queue.isServing(maxRetryAfterMs)) return undefined;
    const isAhead = this.#refusals > 0 && this.#refusals <= REFUSALS_AHEAD;
    return queue.wait({ signal: this.#options.signal, maxRetryAfterMs, maxWaitMs, isAhead, restMs });
  }
}
