import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Guard, type GuardStore, type Policy, type Quota } from "@toolsure/guard";
import type { ContractCase } from "../contract.ts";
import { AWKWARD } from "./awkward-text.ts";
import { type StoreChecks, storeCases } from "./store-cases.ts";

type ClosableGuardStore = GuardStore & { close?(): Promise<void> };

/** A store of quotas and labels to test. */
export interface GuardStoreContractOptions {
  /**
   * Makes a store with empty storage of its own. It is called once for each case, and closed after it.
   * `holdMs` is how long a hold is to last once its store is gone.
   */
  create(settings: { holdMs: number }): ClosableGuardStore | Promise<ClosableGuardStore>;
  /**
   * Makes a second object on the storage of `store`, as another process would. Leave it out if there can be none.
   * With it, the store needs a `close` that leaves its holds to lapse, as a process that dies would.
   */
  reopen?(store: GuardStore, settings: { holdMs: number }): ClosableGuardStore | Promise<ClosableGuardStore>;
}

type GuardChecks = StoreChecks<ClosableGuardStore, { holdMs: number }>;

// Real time throughout, since a store that machines share goes by its own clock.
const SHORT_MS = 600;

const quota = (changes: Partial<Quota> = {}): Quota => ({ key: "k", amount: 1, max: 1, ...changes });

/** The hold's id, or undefined if there is no room. */
async function hold(store: GuardStore, ...quotas: Quota[]): Promise<string | undefined> {
  const id = randomUUID();
  return (await store.reserve(id, quotas, Date.now())).ok ? id : undefined;
}

async function spend(store: GuardStore, ...quotas: Quota[]): Promise<boolean> {
  const id = await hold(store, ...quotas);
  if (id) await store.commit(id, Date.now());
  return id !== undefined;
}

async function eventually(attempt: () => Promise<boolean>): Promise<void> {
  for (let tries = 0; !(await attempt()); tries++) {
    assert.ok(tries < 200, "the quota never came free");
    await sleep(50);
  }
}

const labelsOf = async (store: GuardStore, session: string): Promise<string[]> => (await store.labels(session)).sort();

const CHECKS: GuardChecks = {
  async "adds amounts up to the limit, and not past it"(store, other) {
    const outcomes: boolean[] = [];
    for (const amount of [11, 4, 7, 6, 1])
      outcomes.push(await spend(amount % 2 ? other : store, quota({ amount, max: 10 })));
    assert.deepEqual(outcomes, [false, true, false, true, false]);
    assert.equal(await spend(store, quota({ key: "none", max: 0 })), false);
  },

  async "counts exactly up to the largest safe integer"(store) {
    const max = Number.MAX_SAFE_INTEGER;
    assert.equal(await spend(store, quota({ amount: max - 2, max })), true);
    assert.equal(await spend(store, quota({ amount: 3, max })), false);
    assert.equal(await spend(store, quota({ amount: 2, max })), true);
    assert.equal(await spend(store, quota({ max })), false);
  },

  async "holds what was spent to a limit that has changed"(store) {
    await spend(store, quota({ amount: 3, max: 3 }));
    assert.equal(await spend(store, quota({ max: 2 })), false);
    assert.equal(await spend(store, quota({ max: 4 })), true);
  },

  async "counts a hold as spent until it is released"(store, other) {
    const id = await hold(store, quota());
    assert.ok(id);
    assert.equal(await hold(other, quota()), undefined);
    await store.release(id);
    assert.equal(await spend(other, quota()), true);
  },

  async "holds all of a call's quotas or none, and names the first without room"(store) {
    const [a, b, c] = [quota({ key: "a" }), quota({ key: "b" }), quota({ key: "c", windowMs: 3_600_000 })];
    await spend(store, b, c);
    assert.deepEqual(await store.reserve(randomUUID(), [a, c, b], Date.now()), { ok: false, key: "c" });
    assert.equal(await spend(store, a), true);
  },

  async "gives nothing back for an id that is unknown, committed or released"(store) {
    const [kept = "", dropped = ""] = [await hold(store, quota({ max: 2 })), await hold(store, quota({ max: 2 }))];
    await store.commit(kept, Date.now());
    for (const id of [kept, dropped, dropped, randomUUID()]) await store.release(id);
    assert.deepEqual([await spend(store, quota({ max: 2 })), await spend(store, quota({ max: 2 }))], [true, false]);
  },

  async "refuses to commit what is not held"(store) {
    const id = (await hold(store, quota())) ?? "";
    await store.release(id);
    await assert.rejects(async () => store.commit(id, Date.now()));
    assert.equal(await spend(store, quota()), true);
  },

  async "frees spending that leaves its window, and no other"(store, other) {
    const [brief, long, endless] = [
      quota({ windowMs: SHORT_MS }),
      quota({ key: "l", windowMs: 3_600_000 }),
      quota({ key: "e" }),
    ];
    const start = Date.now();
    await spend(store, brief, long, endless);
    await eventually(() => spend(other, brief));
    assert.ok(Date.now() - start >= SHORT_MS - 50, "the quota came free before its window had passed");
    assert.deepEqual([await spend(other, long), await spend(other, endless)], [false, false]);
  },

  async "drops the counters of a run that has ended, and no other, if it can forget"(store, other) {
    if (!store.forget) return;
    const [ended, live] = [quota({ keepMs: 3_600_000 }), quota({ key: "live", keepMs: 3_600_000 })];
    await spend(store, ended, live, quota({ key: "endless" }));
    await store.forget([ended.key, "endless", "unknown"]);
    const outcomes: boolean[] = [];
    for (const each of [ended, ended, live, quota({ key: "endless" })]) outcomes.push(await spend(other, each));
    assert.deepEqual(outcomes, [true, false, false, true]);
  },

  async "keeps an abandoned run's counter for keepMs, and then drops it, if it can forget"(store, other) {
    if (!store.forget) return;
    const start = Date.now();
    await spend(store, quota({ keepMs: SHORT_MS }));
    await eventually(() => spend(other, quota({ keepMs: SHORT_MS })));
    assert.ok(Date.now() - start >= SHORT_MS - 50, "the counter was dropped before keepMs had passed");
  },

  async "keeps keys apart, whatever they hold"(store) {
    const keys = ["a", "A", "a ", "a%", "a_", "a*", "a:b", "{a}", "a'--", 'a"\\', "__proto__", "a".repeat(200)];
    for (const key of keys) {
      assert.equal(await spend(store, quota({ key })), true, key);
      assert.deepEqual(await store.labels(key), []);
      await store.addLabels(key, [key]);
    }
    for (const key of keys)
      assert.deepEqual([await spend(store, quota({ key })), await store.labels(key)], [false, [key]]);
  },

  async "lets exactly the limit through of calls that come at once"(store, other) {
    const [a, b] = [quota({ key: "a", max: 20 }), quota({ key: "b", max: 30, windowMs: 3_600_000 })];
    // In both orders, which deadlocks a store that locks keys as they come.
    const racers = Array.from({ length: 60 }, (_, n) => (n % 2 ? spend(store, a, b) : spend(other, b, a)));
    assert.equal((await Promise.all(racers)).filter(Boolean).length, 20);
  },

  async "keeps each of a session's labels once, until they are cleared"(store, other) {
    await store.addLabels("s", ["b", "a"]);
    await other.addLabels("s", ["a", "c"]);
    await store.addLabels("t", ["a"]);
    assert.deepEqual(await labelsOf(other, "s"), ["a", "b", "c"]);
    await other.clearLabels("s");
    await other.clearLabels("unknown");
    assert.deepEqual([await store.labels("s"), await store.labels("t")], [[], ["a"]]);
  },

  async "loses none of the labels that are added at once, whatever they hold"(store, other) {
    await Promise.all(AWKWARD.map((label, n) => (n % 2 ? store : other).addLabels("s", [label])));
    assert.deepEqual(await labelsOf(store, "s"), [...new Set(AWKWARD)].sort());
  },

  async "gives two guards one budget and one view of a session"(store, other) {
    const policy: Policy = {
      tools: { read: { labels: ["private"] }, pay: { limits: [{ per: "principal", sum: "amount", max: 0.3 }] } },
      rules: [{ tools: ["pay"], after: ["private"], action: "deny" }],
    };
    const [first, second] = [new Guard(policy, { quotas: store }), new Guard(policy, { quotas: other })];
    const who = { principal: AWKWARD.join(), sessionId: "s" };
    const decisions = [
      await first.check("pay", { amount: 0.1 }, who),
      await second.check("pay", { amount: 0.2 }, who),
      await first.check("pay", { amount: 0.01 }, who),
      await first.check("read", {}, who),
      await second.check("pay", { amount: 0 }, who),
    ];
    const codes = decisions.map(({ code }) => code);
    assert.deepEqual(codes, ["allowed", "allowed", "limit_reached", "allowed", "denied_by_rule"]);
  },
};

const SHARED_CHECKS: GuardChecks = {
  async "keeps a hold for as long as its store lives, as while a person decides"(store, other) {
    const id = (await hold(store, quota())) ?? "";
    await sleep(SHORT_MS * 1.5);
    assert.equal(await hold(other, quota()), undefined);
    await store.commit(id, Date.now());
  },

  async "lets the holds of a store that is gone lapse, and keeps what it spent and labelled"(store, other) {
    await spend(store, quota({ key: "spent" }));
    await store.addLabels("s", ["a"]);
    const id = (await hold(store, quota())) ?? "";
    await store.close?.();
    await eventually(() => spend(other, quota()));
    await assert.rejects(async () => other.commit(id, Date.now()));
    assert.deepEqual([await spend(other, quota({ key: "spent" })), await other.labels("s")], [false, ["a"]]);
  },
};

/** The cases that a store of the guard's quotas and labels must pass. */
export function guardStoreContract(options: GuardStoreContractOptions): ContractCase[] {
  const shared = options.reopen ? storeCases(SHARED_CHECKS, options, { holdMs: SHORT_MS }) : [];
  return [...storeCases(CHECKS, options, { holdMs: 30_000 }), ...shared];
}
