import { getEventListeners } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withRetry } from "./index.ts";

beforeEach(() => vi.useFakeTimers({ now: Date.UTC(2030, 0, 1) }));
afterEach(() => vi.useRealTimers());

/** The waits between the tries of something that always throws `error`, as the clock saw them. */
async function waits(options, error = new Error("down")) {
  const times = [];
  const failing = () => {
    times.push(Date.now());
    throw error;
  };
  const outcome = withRetry(failing, { jitter: false, ...options }).catch((thrown) => ({ thrown }));
  await vi.runAllTimersAsync();
  expect((await outcome).thrown).toBe(error);
  return times.slice(1).map((time, at) => time - times[at]);
}

test("the first success is returned, and tries are numbered from 1", async () => {
  const result = withRetry(async (attempt) => (attempt < 3 ? Promise.reject(new Error("down")) : attempt));
  await vi.runAllTimersAsync();
  expect(await result).toBe(3);
});

test("waits grow by the factor up to the cap, and the last error is thrown as it is", async () => {
  expect(await waits({ maxAttempts: undefined })).toEqual([1000, 2000]);
  const config = { maxAttempts: 5, initialDelayMs: 10, backoffFactor: 3, maxDelayMs: 100 };
  expect(await waits(config, "a string")).toEqual([10, 30, 90, 100]);
});

test("jitter adds up to a tenth, also at the cap", async () => {
  const delays = await waits({ maxAttempts: 50, maxDelayMs: 1000, jitter: undefined });
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(1000);
  expect(Math.max(...delays)).toBeLessThanOrEqual(1100);
  expect(new Set(delays).size).toBeGreaterThan(1);
});

test("a wait never overflows the timer", async () => {
  expect(await waits({ maxAttempts: 2, initialDelayMs: 1e12, maxDelayMs: Infinity })).toEqual([2 ** 31 - 1]);
});

test("an error that is not retryable is thrown at once", async () => {
  expect(await waits({ retryable: () => false })).toEqual([]);
  expect(await waits({}, { retryable: false })).toEqual([]);
});

test.each([
  [{ retryAfterMs: 45_000 }, 45_000],
  [{ headers: new Headers({ "Retry-After": "7" }) }, 7000],
  [{ headers: { "Retry-After": "1", "retry-after-ms": "250" } }, 250],
  [{ response: { headers: { "retry-after": "Tue, 01 Jan 2030 00:00:09 GMT" } } }, 9000],
  [{ responseHeaders: { "retry-after": "Tue Jan  1 00:00:09 2030" } }, 9000],
  [{ headers: { "retry-after": "Mon, 01 Jan 2001 00:00:00 GMT" } }, 0],
  [{ headers: { "retry-after": "-1" } }, 1000],
  [{ headers: { "retry-after": "soon" }, retryAfterMs: Number.NaN }, 1000],
])("the error %j leads to a wait of %i ms", async (error, delayMs) => {
  expect(await waits({ maxAttempts: 2 }, error)).toEqual([delayMs]);
});

test("an error that asks for more than maxRetryAfterMs is thrown instead of waited for", async () => {
  expect(await waits({}, { retryAfterMs: 60_001 })).toEqual([]);
  expect(await waits({ maxRetryAfterMs: 5000, maxAttempts: 2 }, { retryAfterMs: 5000 })).toEqual([5000]);
});

test("onRetry hears of each retry, and is awaited", async () => {
  const error = new Error("down");
  const onRetry = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 5)));
  expect(await waits({ onRetry }, error)).toEqual([1005, 2005]);
  expect(onRetry.mock.calls).toEqual([[{ error, attempt: 1, delayMs: 1000 }], [{ error, attempt: 2, delayMs: 2000 }]]);
});

const never = () => new Promise(() => {});
const fail = () => Promise.reject(new Error("down"));

test.each([
  ["a try", never, undefined],
  ["onRetry", fail, never],
  ["a wait", fail, undefined],
])("an abort during %s rejects with its reason and leaves nothing behind", async (_, work, onRetry) => {
  const controller = new AbortController();
  const fn = vi.fn(work);
  const result = withRetry(fn, { signal: controller.signal, onRetry });
  await vi.advanceTimersByTimeAsync(1);
  controller.abort("stop");
  await expect(result).rejects.toBe("stop");
  expect(fn).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
});

test("nothing is tried once the signal has fired", async () => {
  const fn = vi.fn();
  await expect(withRetry(fn, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
  expect(fn).not.toHaveBeenCalled();
});

test.each([
  [{ maxAttempts: 0 }, "maxAttempts must be a whole number of 1 or more, not 0"],
  [{ maxAttempts: "3" }, 'not "3"'],
  [{ initialDelayMs: Number.NaN }, "initialDelayMs must be a number of milliseconds"],
  [{ backoffFactor: 0.5 }, "backoffFactor must be a number of 1 or more"],
  [{ retryable: true }, "retryable must be a function"],
  [{ initialDelay: 1 }, 'has no "initialDelay". Did you mean "initialDelayMs"?'],
  [null, "must be an object"],
])("the options %j are refused", async (options, message) => {
  await expect(withRetry(() => 1, options)).rejects.toMatchObject({
    code: "invalid_config",
    message: expect.stringContaining(message),
  });
});
