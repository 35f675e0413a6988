import { messageOf } from "@toolsure/base";
import { type DecisionCode, Denial } from "./decision.ts";

/**
 * Work that yields each promise it needs settled. The judging is written once in this form, so `check` and `checkSync`
 * can't drift apart: one waits for the promise, and the other throws a `Denial` into the work instead.
 */
export type Coroutine<T> = Generator<Wait, T, unknown>;

interface Wait {
  promise: PromiseLike<unknown>;
  /** False where a person may be deciding, which can take days. */
  timed: boolean;
}

/** Runs the steps to their end. After an abort no promise is waited for, and no timed one past `timeoutMs`. */
export async function runAsync<T>(steps: Coroutine<T>, signal?: AbortSignal, timeoutMs = 120_000): Promise<T> {
  let state = steps.next();
  while (!state.done) {
    state = await waitFor(state.value, signal, timeoutMs).then(
      (value) => steps.next(value),
      (error) => steps.throw(error),
    );
  }
  return state.value;
}

/** Runs the steps without waiting. */
export function runSync<T>(steps: Coroutine<T>): T {
  let state = steps.next();
  while (!state.done) {
    state.value.promise.then(undefined, ignore);
    state = steps.throw(
      new Denial("needs_async", "this call needs an answer that checkSync cannot wait for; use check"),
    );
  }
  return state.value;
}

/**
 * Calls the user's code and gives its answer. If it throws, rejects or takes too long, the call is denied with `code`.
 * Code that may ask a person is not `timed`.
 */
export function* consult(
  code: DecisionCode,
  failure: string,
  ask: () => unknown,
  { timed = true }: { timed?: boolean } = {},
): Coroutine<unknown> {
  try {
    const answer = ask();
    return isThenable(answer) ? yield { promise: answer, timed } : answer;
  } catch (error) {
    throw error instanceof Denial ? error : new Denial(code, `${failure}: ${messageOf(error)}`);
  }
}

const STORE_FAILED = "the guard's store failed";

/** Like `consult`, for a method of the guard's store. */
export function consultStore(ask: () => unknown): Coroutine<unknown> {
  return consult("quota_store_failed", STORE_FAILED, ask);
}

/** The denial of a call for which the store has given an answer of the wrong kind. */
export function storeFailure(why: string): Denial {
  return new Denial("quota_store_failed", `${STORE_FAILED}: ${why}`);
}

/** Calls the user's code without waiting for it. A throw or a rejection goes to `onError`. */
export function inBackground(work: () => unknown, onError: (error: unknown) => void = ignore): void {
  try {
    const result = work();
    if (isThenable(result)) result.then(undefined, onError);
  } catch (error) {
    onError(error);
  }
}

/** The denial of a call whose signal has fired. */
export function aborted(): Denial {
  return new Denial("aborted", "the call was aborted");
}

/** Whether a value is something to wait for. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof Object(value).then === "function";
}

function waitFor({ promise, timed }: Wait, signal: AbortSignal | undefined, timeoutMs: number): Promise<unknown> {
  let onAbort = ignore;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise((resolve, reject) => {
    onAbort = () => reject(aborted());
    if (signal?.aborted) onAbort();
    signal?.addEventListener("abort", onAbort);
    if (timed) timer = setTimeout(() => reject(new Error(`no answer came within ${timeoutMs} ms`)), timeoutMs);
    promise.then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  });
}

function ignore(): void {}
