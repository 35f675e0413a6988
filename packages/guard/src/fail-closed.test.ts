import { getEventListeners } from "node:events";
import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Guard } from "./index.ts";

const guardOf = (rule, options) => new Guard({ tools: { t: rule } }, options);
const slowYes = () => tick(true);
const never = () => new Promise(() => {});
const rejects = () => Promise.reject(new Error("boom"));
const throws = () => {
  throw new Error("boom");
};
const storeOf = (methods) => ({
  ...Object.fromEntries(["commit", "release", "labels", "addLabels", "clearLabels"].map((name) => [name, vi.fn()])),
  reserve: async () => ({ ok: true }),
  ...methods,
});

describe("calls at once", () => {
  test.each([
    { maxCalls: 1, action: "approve" },
    { maxCalls: 1, validate: slowYes },
    { maxCallsPerMinute: 1, action: "approve" },
  ])("one of ten runs under %o", async (rule) => {
    const fn = vi.fn();
    const tool = guardOf(rule, { approve: slowYes }).wrap("t", fn);
    await Promise.allSettled(Array.from({ length: 10 }, () => tool({})));
    expect(fn).toHaveBeenCalledOnce();
  });

  test("in any interleaving, the calls allowed and the quota left add up to the limit", async () => {
    const property = fc.asyncProperty(fc.scheduler(), fc.array(fc.boolean()), fc.nat(4), async (s, answers, max) => {
      const rule = { action: "approve", maxCalls: max, validate: () => s.schedule(Promise.resolve(true)) };
      const guard = guardOf(rule, { approve: ({ args }) => s.schedule(Promise.resolve(args.answer)) });
      const decisions = await s.waitFor(Promise.all(answers.map((answer) => guard.check("t", { answer }))));
      expect(decisions.some(({ allowed }, at) => allowed && !answers[at])).toBe(false);
      for (let more = 0; more < 5; more++) decisions.push(await s.waitFor(guard.check("t", { answer: true })));
      expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(max);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe("code that fails", () => {
  test.each([() => ({ approved: false }), () => "no", () => 1, async () => {}, throws, rejects])(
    "approver %# denies, and spends nothing",
    async (approve) => {
      const guard = guardOf({ action: "approve", maxCalls: 1 }, { approve });
      expect((await guard.check("t")).allowed).toBe(false);
      expect((await guard.check("t", {}, { approve: slowYes })).allowed).toBe(true);
    },
  );

  test.each([throws, rejects, () => Promise.reject(Object.create(null))])("validator %# denies", async (validate) => {
    expect(await guardOf({ validate }).check("t")).toMatchObject({ allowed: false, code: "validation_failed" });
  });

  test.each([{ reserve: throws }, { reserve: rejects }, { reserve: async () => {} }, { commit: rejects }])(
    "a quota store with a broken %o denies, and is asked to release",
    async (methods) => {
      const quotas = storeOf({ ...methods, release: vi.fn(rejects) });
      const decision = await guardOf({ maxCalls: 1 }, { quotas }).check("t");
      expect(decision).toMatchObject({ allowed: false, code: "quota_store_failed" });
      await tick();
      expect(quotas.release).toHaveBeenCalledOnce();
    },
  );

  test("a store gets all of a rule's quotas in one reservation", async () => {
    const quotas = storeOf({ reserve: vi.fn(async () => ({ ok: true })) });
    await guardOf({ maxCalls: 5, maxCallsPerMinute: 2 }, { quotas, now: () => 7 }).check("t");
    const [[id, ...rest]] = quotas.reserve.mock.calls;
    const lifetime = { key: 'maxCalls:["t"]', amount: 1, max: 5 };
    expect(rest).toEqual([[lifetime, { key: 'maxCallsPerMinute:["t"]', amount: 1, max: 2, windowMs: 60_000 }], 7]);
    expect(quotas.commit.mock.calls).toEqual([[id, 7]]);
    expect(quotas.release).not.toHaveBeenCalled();
  });

  test.each([slowYes, rejects])("checkSync never takes promise %# for a yes", async (later) => {
    expect(guardOf({ validate: later }).checkSync("t")).toMatchObject({ allowed: false, code: "needs_async" });
    const guard = guardOf({ action: "approve", maxCalls: 1 }, { approve: later });
    expect(guard.checkSync("t")).toMatchObject({ allowed: false, code: "needs_async" });
    expect(guard.checkSync("t", {}, { approve: () => true }).allowed).toBe(true);
    await tick();
  });

  test("a broken clock is an error, not an open window", async () => {
    const guard = guardOf({ maxCallsPerMinute: 1 }, { now: () => Number.NaN });
    await expect(guard.check("t")).rejects.toThrow("options.now must be a function that returns milliseconds");
  });
});

describe("an abort", () => {
  test("denies and frees the quota though the approver never answers", async () => {
    const controller = new AbortController();
    const guard = guardOf({ action: "approve", maxCalls: 1 }, { approve: slowYes });
    const waiting = guard.check("t", {}, { signal: controller.signal, approve: never });
    expect((await guard.check("t")).code).toBe("max_calls");
    controller.abort();
    expect(await waiting).toMatchObject({ allowed: false, code: "aborted" });
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
    expect((await guard.check("t")).allowed).toBe(true);
  });

  test("releases a reservation only after a slow store has made it", async () => {
    const controller = new AbortController();
    let answer;
    const quotas = storeOf({ reserve: () => new Promise((resolve) => (answer = resolve)) });
    const waiting = guardOf({ maxCalls: 1 }, { quotas }).check("t", {}, { signal: controller.signal });
    controller.abort();
    expect((await waiting).code).toBe("aborted");
    expect(quotas.release).not.toHaveBeenCalled();
    answer({ ok: true });
    await tick();
    expect(quotas.release).toHaveBeenCalledOnce();
  });

  test.each(["enforce", "dry-run"])("before the check denies in %s mode", async (mode) => {
    expect((await guardOf({}, { mode }).check("t", {}, { signal: AbortSignal.abort() })).allowed).toBe(false);
  });
});

test.each(["constructor", "__proto__", "toString", "a b", ""])("the name %j is matched like any other", (name) => {
  const allowed = (policy) => new Guard(policy).checkSync(name).allowed;
  expect(allowed({ tools: { a: {}, b: {} } })).toBe(false);
  expect(allowed({ tools: { [name]: {} } })).toBe(true);
  expect(allowed({ defaultAction: "allow", tools: { [name]: { action: "deny" } } })).toBe(false);
  expect(allowed({ defaultAction: "allow", tools: { "*": { action: "deny" } } })).toBe(false);
});

describe("one callId checked twice", () => {
  const call = { callId: "c", step: 1 };

  test("spends once and asks once, in turn or at once, in any key order", async () => {
    const approve = vi.fn(slowYes);
    const guard = guardOf({ action: "approve", maxCalls: 1 }, { approve });
    const check = (args) => guard.check("t", args, call);
    const decisions = [
      ...(await Promise.all(
        [
          { a: 1, b: 2 },
          { b: 2, a: 1 },
        ].map(check),
      )),
      await check({ a: 1, b: 2 }),
    ];
    expect(decisions.map(({ allowed }) => allowed)).toEqual([true, true, true]);
    expect(approve).toHaveBeenCalledOnce();
  });

  test.each([
    ["other arguments", "t1", { n: 2 }, call],
    ["another tool", "t2", { n: 1 }, call],
    ["a later step", "t1", { n: 1 }, { ...call, step: 2 }],
    ["another run", "t1", { n: 1 }, { ...call, runId: "r" }],
    ["another session", "t1", { n: 1 }, { ...call, sessionId: "s" }],
    ["another principal", "t1", { n: 1 }, { ...call, principal: "p" }],
  ])("is a new call with %s", (_, ...second) => {
    const guard = new Guard({ tools: { "t*": { maxCalls: 1 } } });
    expect(guard.checkSync("t1", { n: 1 }, call).code).toBe("allowed");
    expect(guard.checkSync(...second).code).toBe("max_calls");
  });

  test("is judged again if it was denied", async () => {
    const approve = vi.fn(async () => false);
    const guard = guardOf({ action: "approve" }, { approve });
    const decisions = await Promise.all([1, 2, 3].map(() => guard.check("t", {}, call)));
    expect(decisions.map(({ allowed }) => allowed)).toEqual([false, false, false]);
    expect(approve).toHaveBeenCalledTimes(3);
  });

  test("is a new call after five minutes, or a thousand other calls", () => {
    let time = 0;
    const guard = new Guard(
      { tools: { "a*": { maxCalls: 1 }, b: { maxCalls: 1 }, c: { maxCalls: 1e6 } } },
      { now: () => time },
    );
    guard.checkSync("a", {}, call);
    time = 300_000;
    expect(guard.checkSync("a", {}, call).code).toBe("max_calls");
    guard.checkSync("b", {}, call);
    for (let n = 0; n < 1000; n++) guard.checkSync("c", {}, { callId: `id${n}` });
    expect(guard.checkSync("b", {}, call).code).toBe("max_calls");
  });
});

test.each([
  [{ session_id: "s" }, 'options has no "session_id". Did you mean "sessionId"?'],
  [{ principal: { id: 7 } }, "options.principal must be text"],
  [{ sessionId: 7 }, "options.sessionId must be text"],
  [{ paid: "no" }, "options.paid must be"],
])("check refuses the options %j, which would escape a session's labels or a limit", async (options, message) => {
  await expect(new Guard({ defaultAction: "allow" }).check("send", {}, options)).rejects.toThrow(message);
});
