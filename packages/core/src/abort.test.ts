import { getEventListeners } from "node:events";
import { untilAborted } from "@toolsure/base";
import { expect, it } from "vitest";

it("has one listener on a signal while calls wait, and none afterwards", async () => {
  const { signal } = new AbortController();
  const all = Promise.allSettled([1, Promise.resolve(2), Promise.reject(3)].map((work) => untilAborted(work, signal)));
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  expect(await all).toMatchObject([{ value: 1 }, { value: 2 }, { reason: 3 }]);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

it("rejects those that wait, and those that come later, with the signal's reason", async () => {
  const stop = new AbortController();
  await untilAborted("earlier", stop.signal);
  const waits = [untilAborted(new Promise(() => {}), stop.signal), untilAborted(new Promise(() => {}), stop.signal)];
  stop.abort("why");
  const outcomes = await Promise.allSettled([...waits, untilAborted("ready", stop.signal)]);
  expect(outcomes.map(({ reason }) => reason)).toEqual(["why", "why", "why"]);
});
