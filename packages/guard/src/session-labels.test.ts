import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Guard, InMemoryGuardStore } from "./index.ts";

const TOOLS = { search: { labels: ["untrusted"] }, read: { labels: ["private"] }, "send_*": {} };
const NO_LEAKS = { id: "no-leaks", tools: ["send_*"], after: ["untrusted", "private"], action: "deny" };
const BOTH = { labels: ["private", "untrusted"] };
const guardOf = (entry, options, tools) =>
  new Guard({ tools: { ...TOOLS, ...tools }, rules: [{ ...NO_LEAKS, ...entry }] }, options);
const allowed = (guard, tools, who) => tools.map((tool) => guard.checkSync(tool, {}, who).allowed);

describe("a guard used alone", () => {
  test("applies an entry once the session has all its labels, and to that session only", async () => {
    const guard = guardOf();
    const who = { principal: "ann", sessionId: "s" };
    expect(allowed(guard, ["search", "send_a", "read", "send_a", "search"], who)).toEqual([
      true,
      true,
      true,
      false,
      true,
    ]);
    expect(guard.checkSync("send_a", {}, who)).toStrictEqual({
      allowed: false,
      action: "deny",
      code: "denied_by_rule",
      reason: 'denied by rule "no-leaks" after untrusted, private',
      tool: "send_a",
      rule: "send_*",
      tightenedBy: "no-leaks",
    });
    for (const other of [{ ...who, sessionId: "t" }, { ...who, principal: "bob" }, {}]) {
      expect(allowed(guard, ["send_a"], other)).toEqual([true]);
    }
    await guard.clearLabels(who);
    expect(allowed(guard, ["send_a"], who)).toEqual([true]);
  });

  test("treats calls without a session, as wrapped ones are, as one session", async () => {
    const tools = guardOf().wrapTools({ search() {}, read() {}, send_a() {} });
    await tools.search();
    await tools.read();
    await expect(tools.send_a()).rejects.toThrow("no-leaks");
  });

  test("gives no label for a denied call, except in dry-run, where the call runs", () => {
    const tools = { read: { labels: ["private"], maxCalls: 0 } };
    expect(allowed(guardOf({}, {}, tools), ["search", "read", "send_a"])).toEqual([true, false, true]);
    const rehearsal = guardOf({}, { mode: "dry-run" }, tools);
    expect(["search", "read", "send_a"].map((tool) => rehearsal.checkSync(tool).wouldAllow)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("doesn't let a send overtake a read that was asked for before it", async () => {
    const guard = guardOf({ after: ["private"] }, {}, { read: { labels: ["private"], validate: () => tick(true) } });
    const decisions = await Promise.all(["send_a", "read", "send_b"].map((tool) => guard.check(tool)));
    expect(decisions.map((decision) => decision.allowed)).toEqual([true, true, false]);
  });

  test("doesn't hold a call that is checked twice to its own label", () => {
    const guard = guardOf({ tools: ["search"], after: ["untrusted"] });
    const codes = ["a", "a", "b"].map((callId) => guard.checkSync("search", {}, { callId }).code);
    expect(codes).toEqual(["allowed", "allowed", "denied_by_rule"]);
  });

  test("asks about a repeated call that has come to need approval", () => {
    const approve = vi.fn(() => false);
    const guard = guardOf({ action: "approve" }, { approve });
    const send = () => guard.checkSync("send_a", {}, { callId: "c" }).code;
    expect([send(), allowed(guard, ["search", "read"]), send()]).toEqual([
      "allowed",
      [true, true],
      "approval_declined",
    ]);
  });

  test("denies when a label can't be kept or read, and forgets none", () => {
    const quotas = new InMemoryGuardStore({ maxEntries: 1 });
    const guard = guardOf({}, { quotas });
    allowed(guard, ["search", "read"], { sessionId: "a" });
    expect(guard.checkSync("search", {}, { sessionId: "b" }).reason).toContain("it is full");
    expect(allowed(guard, ["send_a"], { sessionId: "a" })).toEqual([false]);
    quotas.labels = () => undefined;
    expect(guard.checkSync("send_a").code).toBe("quota_store_failed");
  });
});

describe("labels handed in", () => {
  test("are the only ones read, and the decision says what the call earns", () => {
    const guard = guardOf();
    expect(["search", "read"].map((tool) => guard.checkSync(tool, {}, { labels: [] }).labels)).toEqual([
      ["untrusted"],
      ["private"],
    ]);
    expect([allowed(guard, ["send_a"]), allowed(guard, ["send_a"], BOTH)]).toEqual([[true], [false]]);
    allowed(guard, ["search", "read"]);
    expect(allowed(guard, ["send_a"], { labels: [] })).toEqual([true]);
  });

  test.each(["private", null, new Set(["private"]), [["private"]]].map((labels) => [labels]))(
    "must be a list, not %o",
    (labels) => {
      expect(() => guardOf().checkSync("send_a", {}, { labels })).toThrow("options.labels must be a list of names");
    },
  );
});

describe("an entry of rules", () => {
  test("asks like a rule: it pauses, takes an answer, and spends once", () => {
    const approve = vi.fn(() => true);
    const guard = guardOf({ action: "approve" }, { approve }, { "send_*": { maxCalls: 2 } });
    const check = (options) => guard.checkSync("send_a", {}, { ...BOTH, ...options });
    expect(check({ approve: "pause" })).toMatchObject({
      action: "approve",
      code: "approval_pending",
      tightenedBy: "no-leaks",
    });
    expect(check({ approval: { approved: false, reason: "expired" } }).reason).toBe("approval declined: expired");
    expect(check({ approval: { approved: true } }).code).toBe("approved");
    expect(check({ approval: { approved: true }, paid: true }).code).toBe("approved");
    expect(check({ alsoAllowed: () => false }).code).toBe("denied_elsewhere");
    expect([check().code, check().code]).toEqual(["approved", "max_calls"]);
    expect(approve.mock.calls.map(([{ rule }]) => rule)).toEqual(["no-leaks", "no-leaks"]);
  });

  test("that denies wins over one that asks, and over an approval", () => {
    const guard = new Guard({ tools: TOOLS, rules: [{ tools: ["*"], action: "approve" }, NO_LEAKS] });
    expect(guard.checkSync("send_a", {}, { ...BOTH, approval: { approved: true } }).code).toBe("denied_by_rule");
    expect(guard.checkSync("send_a").tightenedBy).toBe("rules[0]");
  });

  test("exempts the arguments that fit its unless", () => {
    const properties = { to: { emailDomain: ["example.com"] } };
    const guard = guardOf({ unless: { type: "object", required: ["to"], additionalProperties: false, properties } });
    const calls = [
      { to: "a@example.com" },
      { to: "a@evil.test" },
      { to: "a@example.com", bcc: "a@evil.test" },
      undefined,
    ];
    expect(calls.map((args) => guard.checkSync("send_a", args, BOTH).allowed)).toEqual([true, false, false, false]);
  });

  test("hides a tool only if it denies whatever the session and arguments", () => {
    const entries = [{}, { after: [] }, { after: [], unless: {} }, { after: [], action: "approve" }];
    expect(entries.map((entry) => guardOf(entry).alwaysDenies("send_a"))).toEqual([false, true, false, false]);
  });

  test.each([
    [{ action: "allow" }, 'rules[0].action must be "deny" or "approve"'],
    [{ action: undefined }, 'rules[0] needs "action"'],
    [{ tools: [] }, "must not be an empty list"],
    [{ after: "private" }, 'Did you mean ["private"]?'],
    [{ after: ["private\u00a0"] }, "an invisible character (U+00A0)"],
  ])("with %o is refused", (entry, message) => {
    expect(() => guardOf(entry)).toThrow(message);
  });

  test("never allows more for being added", async () => {
    const labels = fc.subarray(["x", "y"]);
    const pattern = fc.constantFrom("a", "ab", "b", "a*", "*b", "*");
    const schema = fc.nat(3).map((maximum) => ({ properties: { n: { maximum } } }));
    const action = fc.constantFrom("allow", "allow", "approve", "deny");
    const rule = fc.record({ action, labels, args: schema, maxCalls: fc.nat(2) }, { requiredKeys: [] });
    const entry = fc.record(
      {
        tools: fc.array(pattern, { minLength: 1, maxLength: 2 }),
        action: fc.constantFrom("deny", "approve"),
        after: labels,
        unless: schema,
      },
      { requiredKeys: ["tools", "action"] },
    );
    const policy = fc.record({
      defaultAction: fc.constantFrom("allow", "deny"),
      tools: fc.dictionary(pattern, rule, { maxKeys: 3 }),
      rules: fc.array(entry, { maxLength: 2 }),
    });
    const call = fc.record({ tool: fc.constantFrom("a", "ab", "b"), n: fc.nat(4), labels });
    const strictness = (guard, { tool, n, labels }) => {
      guard.reset();
      const { allowed, code } = guard.checkSync(tool, { n }, { labels, approve: "pause" });
      return allowed ? 0 : code === "approval_pending" ? 1 : 2;
    };

    let tightened = 0;
    const property = fc.property(
      policy,
      entry,
      fc.nat(2),
      fc.array(call, { minLength: 6 }),
      (base, added, at, calls) => {
        const [before, after] = [new Guard(base), new Guard({ ...base, rules: base.rules.toSpliced(at, 0, added) })];
        for (const each of calls) {
          const change = strictness(after, each) - strictness(before, each);
          expect(change).toBeGreaterThanOrEqual(0);
          tightened += change;
        }
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 200 });
    expect(tightened).toBeGreaterThan(50);
  });
});
