import { LONGEST_TIMER_MS, untilAborted } from "@toolsure/base";
import { ProviderError } from "@toolsure/core";
import { HTTP_RETRY_CONFIG } from "@toolsure/retry";
import { Pace, WINDOW_MS } from "./pace.ts";
import type { Sent } from "./refusal-streaks.ts";

/** On what terms a request waits. */
interface Terms {
  signal: AbortSignal;
  /** It waits for no longer Retry-After, and no longer for a server that takes nothing. */
  maxRetryAfterMs: number;
  /** It leaves the queue after this long. */
  maxWaitMs: number;
  /** It goes before those that are not. */
  isAhead: boolean;
  /** After a refusal that has paused nobody, it stays out of the line for this long. */
  restMs: number;
}

interface Waiter extends Terms {
  leave(sent?: Sent): void;
}

// A server that has taken 20 requests may be counting their tokens by the minute. One that has taken 2 has shown little.
const PATIENCE_MS_PER_REQUEST = 3000;

/** Whether a server has refused a request for its rate, and would take it later. */
export function isRateLimit(error: unknown): error is ProviderError {
  return error instanceof ProviderError && error.reason === "rate_limit" && error.retryable;
}

/** The requests that share one rate limit. They wait in order, for as long as the server is serving some of them. */
export class RequestQueue {
  readonly #pace = new Pace();
  readonly #ahead = new Set<Waiter>();
  readonly #behind = new Set<Waiter>();
  readonly #resting = new Set<Waiter>();
  /** Set only while a request waits. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #usedAt = performance.now();
  #answeredAt = -Infinity;
  #refusedAt = -Infinity;
  /** The first refusal since the last answer. */
  #refusingSince: number | undefined;
  /** When two requests last overlapped. */
  #sharedAt = -Infinity;
  /** How many requests the server took before its last answer, once that has been counted. */
  #taken: number | undefined;
  /** How many requests have been answered. */
  answers = 0;

  /** Whether it has nothing left worth keeping. */
  get isStale(): boolean {
    return this.#isEmpty && this.#idleMs > WINDOW_MS;
  }

  /** How long a new request waits for a server that is not serving: what is left of its Retry-After, or a first backoff. */
  pauseMs(maxRetryAfterMs: number): number {
    const { askedMs, pausedUntil } = this.#pace;
    const leftMs = Math.max(0, pausedUntil - performance.now());
    return askedMs > maxRetryAfterMs ? 0 : Math.min(leftMs, askedMs || HTTP_RETRY_CONFIG.initialDelayMs);
  }

  /** Whether a place in the queue is worth having: the server is working on a request, or has lately answered some. */
  isServing(maxRetryAfterMs: number): boolean {
    const { askedMs, inFlight, pausedUntil } = this.#pace;
    if (askedMs > maxRetryAfterMs && performance.now() < pausedUntil) return false;
    const silentMs = this.#refusedAt - this.#answeredAt;
    if (this.#refusingSince === undefined) return true;
    if (inFlight > 0) return this.#refusedAt - this.#refusingSince <= maxRetryAfterMs;
    // A request that has the server to itself has nobody to take turns with.
    if (this.#sharedAt < this.#answeredAt - WINDOW_MS || silentMs > maxRetryAfterMs) return false;
    return silentMs < PATIENCE_MS_PER_REQUEST * this.#takenBeforeAnswer();
  }

  /** Counts a request as sent, if it need not wait. */
  sendIfFree(): Sent | undefined {
    const now = performance.now();
    if (!this.#isEmpty) this.#sharedAt = now;
    return !this.#first && this.#pace.nextAt(now) <= now ? this.sendNow() : undefined;
  }

  /** Counts a request as sent, whether or not it is its turn. */
  sendNow(): Sent {
    return this.#pace.send(performance.now());
  }

  /** Waits for a request's turn, and counts it as sent. It gives nothing if waiting has become useless, or too long. */
  async wait(terms: Terms): Promise<Sent | undefined> {
    const line = terms.isAhead ? this.#ahead : this.#behind;
    let leave: Waiter["leave"] = () => {};
    let granted: Sent | undefined;
    const left = new Promise<void>((resolve) => {
      leave = (sent) => {
        granted = sent;
        forget();
        resolve();
      };
    });
    const waiter = { ...terms, leave };
    const timer = terms.maxWaitMs < LONGEST_TIMER_MS ? setTimeout(() => leave(), terms.maxWaitMs) : undefined;
    const join = (): void => {
      this.#resting.delete(waiter);
      line.add(waiter);
      this.#advance();
    };
    const rests = terms.restMs > 0 && performance.now() >= this.#pace.pausedUntil;
    const rest = rests ? setTimeout(join, terms.restMs) : undefined;
    const forget = (): void => {
      clearTimeout(timer);
      clearTimeout(rest);
      this.#resting.delete(waiter);
      line.delete(waiter);
    };
    if (rests) this.#resting.add(waiter);
    else join();
    try {
      await untilAborted(left, terms.signal);
      return granted;
    } catch (reason) {
      if (granted) this.#pace.end();
      throw reason;
    } finally {
      forget();
      this.#advance();
    }
  }

  /** The server has answered a request. */
  answered(sent: Sent): void {
    const isAlone = this.#sharedAt < performance.now() - WINDOW_MS;
    // It has asked for a very long pause, and yet answers.
    const hasRelented = this.#pace.askedMs > WINDOW_MS;
    if (sent.at > this.#refusedAt && (isAlone || hasRelented)) this.#pace.forget();
    this.answers++;
    this.#answeredAt = performance.now();
    this.#taken = this.#refusingSince = undefined;
    this.ended();
  }

  /** A request has failed. */
  failed(sent: Sent, error: unknown): void {
    // Each of those that wait has to meet a spent quota itself, and the sooner the better.
    if (error instanceof ProviderError && error.reason === "quota") this.#pace.forget();
    if (isRateLimit(error)) this.#refused(sent, error);
    else this.ended();
  }

  #refused(sent: Sent, error: ProviderError): void {
    if (this.#idleMs > WINDOW_MS) this.#refusingSince = undefined;
    const { askedMs } = this.#pace;
    const isNews = sent.at > this.#refusedAt;
    this.#usedAt = this.#refusedAt = performance.now();
    this.#refusingSince ??= this.#refusedAt;
    this.#pace.refuse(sent, this.#refusedAt, error.retryAfterMs);
    // Nothing else can end the hope of those that wait, and a burst of refusals should not check each of them anew.
    if (isNews || this.#pace.inFlight === 0 || this.#pace.askedMs > askedMs) {
      for (const waiter of [...this.#ahead, ...this.#behind, ...this.#resting])
        if (!this.isServing(waiter.maxRetryAfterMs)) waiter.leave();
    }
    this.#advance();
  }

  /** A request that was counted as sent is over, and has shown nothing of the limit. */
  ended(): void {
    this.#usedAt = performance.now();
    this.#pace.end();
    this.#advance();
  }

  #takenBeforeAnswer(): number {
    this.#taken ??= this.#pace.takenBefore(this.#answeredAt);
    return this.#taken;
  }

  get #first(): Waiter | undefined {
    return this.#ahead.values().next().value ?? this.#behind.values().next().value;
  }

  get #idleMs(): number {
    return performance.now() - Math.max(this.#usedAt, this.#pace.pausedUntil);
  }

  get #isEmpty(): boolean {
    return this.#pace.inFlight === 0 && !this.#first && this.#resting.size === 0;
  }

  #advance(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (let waiter = this.#first; waiter; waiter = this.#first) {
      const now = performance.now();
      const waitMs = this.#pace.nextAt(now) - now;
      if (waitMs > 0) {
        this.#timer = setTimeout(() => this.#advance(), Math.min(Math.ceil(waitMs), LONGEST_TIMER_MS));
        return;
      }
      if (this.#pace.inFlight + this.#ahead.size + this.#behind.size > 1) this.#sharedAt = now;
      waiter.leave(this.#pace.send(now));
    }
  }
}
