import { ProviderError } from "@toolsure/core";
import { MockProvider, tool, UniversalAgent } from "toolsure";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { LIMITERS, refusingAtRandom } from "./limiters.ts";
import { runBatch } from "./run-batch.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const look = tool({ name: "look", parameters: z.object({ at: z.number() }), execute: ({ at }) => at });

async function batchAgainst(limiter, { retryAfter, runs, steps = 1, refusalMs = 0 }) {
  let [inFlight, refused] = [0, 0];
  const replies = async ({ messages }) => {
    const waitMs = limiter(performance.now(), inFlight);
    if (waitMs > 0) {
      refused++;
      if (refusalMs > 0) await new Promise((resolve) => setTimeout(resolve, refusalMs));
      return new ProviderError("Slow down.", {
        status: 429,
        retryAfterMs: retryAfter ? Math.ceil(waitMs / 1000) * 1000 : undefined,
      });
    }
    inFlight++;
    await new Promise((resolve) => setTimeout(resolve, 200));
    inFlight--;
    return messages.length < 2 * steps - 1 ? { toolCalls: [{ name: "look", args: { at: messages.length } }] } : "Done.";
  };
  const agent = new UniversalAgent({ model: new MockProvider({ replies }), tools: [look] });
  const batch = runBatch(() => agent.run("Go."), { runs, atOnce: 50 });
  await vi.runAllTimersAsync();
  return { ...(await batch), refused };
}

describe.each(Object.entries(LIMITERS))("against a limiter of the kind %s", (_, make) => {
  it.each([false, true])(
    "a batch ends near the limit's pace, and no run starves (Retry-After: %s)",
    async (retryAfter) => {
      const batch = await batchAgainst(make(15, 1000, 200), { retryAfter, runs: 200 });
      expect(batch.failed).toBe(0);
      expect(batch.totalMs).toBeLessThan(1.5 * (200 / 15) * 1000);
      expect(batch.slowestMs).toBeLessThan(2 * (50 / 15) * 1000);
      expect(batch.refused).toBeLessThan(70);
    },
  );

  it("runs of several steps end", async () => {
    const batch = await batchAgainst(make(15, 1000, 200), { runs: 50, steps: 3 });
    expect(batch.failed).toBe(0);
    expect(batch.totalMs).toBeLessThan(1.5 * (150 / 15) * 1000);
  });
});

it("a batch keeps near the limit's pace though refusals arrive after replies", async () => {
  const batch = await batchAgainst(LIMITERS["fixed window"](15, 1000), { retryAfter: true, runs: 100, refusalMs: 250 });
  expect(batch.failed).toBe(0);
  expect(batch.totalMs).toBeLessThan(1.6 * (100 / 15) * 1000);
});

// With no refusal, it would take 0.8 seconds.
it.each([
  [0.1, false, 2000],
  [0.3, false, 5000],
  [0.1, true, 5000],
])("a batch keeps its speed though %d of it is refused by chance (Retry-After: %s)", async (share, retryAfter, ms) => {
  const batch = await batchAgainst(refusingAtRandom(share), { retryAfter, runs: 200 });
  expect(batch.failed).toBe(0);
  expect(batch.totalMs).toBeLessThan(ms);
});

it.each(["fixed window", "token bucket"])("a queue of several minutes ends at a %s of 25 a minute", async (kind) => {
  const batch = await batchAgainst(LIMITERS[kind](25, 60_000), { runs: 100 });
  expect(batch.failed).toBe(0);
  expect(batch.totalMs).toBeLessThan(300_000);
});

it("waits out a window of a minute that the server does not announce", async () => {
  const batch = await batchAgainst(LIMITERS["fixed window"](60, 60_000), { runs: 120 });
  expect(batch.failed).toBe(0);
  expect(batch.totalMs).toBeLessThan(150_000);
});
