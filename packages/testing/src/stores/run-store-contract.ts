import assert from "node:assert/strict";
import type { RunFilter, RunStatus, RunStore, StoredRun } from "@toolsure/core";
import type { ContractCase } from "../contract.ts";
import { AWKWARD } from "./awkward-text.ts";
import { NOW, runOf, saveAll } from "./run-store-contract-rig.ts";
import { LONG_STATE_CHECKS } from "./run-store-contract-states.ts";
import { type StoreChecks, storeCases } from "./store-cases.ts";

type ClosableRunStore = RunStore & { close?(): Promise<void> };

/** A run store to test. */
export interface RunStoreContractOptions {
  /** Makes a store with empty storage of its own. It is called once for each case, and closed after it. */
  create(): ClosableRunStore | Promise<ClosableRunStore>;
  /** Makes a second object on the storage of `store`, as another process would. Leave it out if there can be none. */
  reopen?(store: RunStore): ClosableRunStore | Promise<ClosableRunStore>;
}

const STATUSES: RunStatus[] = ["running", "paused", "failed", "done", "cancelled"];

async function listed(store: RunStore, filter?: RunFilter): Promise<string[]> {
  return (await store.list(filter)).map(({ runId }) => runId);
}

/** One run of each status, named for it, a millisecond apart. */
const oneOfEach = (): StoredRun[] => STATUSES.map((status, n) => runOf(status, { status, updatedAt: NOW + n }));

const CHECKS: StoreChecks<ClosableRunStore, object> = {
  async "has nothing at first"(store) {
    assert.equal(await store.load("r"), undefined);
    assert.deepEqual(await store.list(), []);
    assert.equal(await store.prune({ before: NOW }), 0);
  },

  async "gives back every field, and lists all but the state and revision"(store, other) {
    const run = runOf("r", {
      status: "paused",
      principal: "ann",
      sessionId: "chat",
      metadata: { tags: [...AWKWARD], none: null },
      pending: [{ id: "p", tool: "pay", args: { amount: 1.5 }, expiresAt: NOW + 9 }],
      error: { code: "aborted", message: "Stopped." },
      leaseUntil: NOW + 0.5,
      state: `{"text": ${JSON.stringify(AWKWARD.join())},  "a": 1.0}`,
    });
    await saveAll(store, [run]);
    const { state, revision, ...summary } = run;
    assert.deepEqual(await other.load("r"), run);
    assert.deepEqual(await other.list(), [summary]);
  },

  async "drops the fields that a later save leaves out"(store) {
    const next = runOf("r", { status: "done", revision: 2 });
    await saveAll(store, [runOf("r", { leaseUntil: NOW, error: { code: "c", message: "m" } }), next]);
    assert.deepEqual(await store.load("r"), next);
    assert.deepEqual(await listed(store, { status: "running" }), []);
  },

  async "saves only the revision after the stored one"(store, other) {
    assert.equal(await store.save(runOf("r", { revision: 2 })), false);
    await saveAll(store, [runOf("r"), runOf("r", { revision: 2 })]);
    for (const revision of [1, 2, 4]) assert.equal(await other.save(runOf("r", { revision, state: "1" })), false);
    assert.deepEqual(await store.load("r"), runOf("r", { revision: 2 }));
  },

  async "lets exactly one of many racing saves win"(store, other) {
    for (const revision of [1, 2, 3]) {
      const rivals = Array.from({ length: 10 }, (_, n) => runOf("r", { revision, state: `${n}` }));
      const saved = await Promise.all(rivals.map((run, n) => (n % 2 ? store : other).save(run)));
      assert.deepEqual(
        [await store.load("r")],
        rivals.filter((_, n) => saved[n]),
      );
    }
  },

  async "shares no object with its caller"(store) {
    const run = runOf("r");
    const saving = store.save(run);
    const spoil = (held: Pick<StoredRun, "pending"> | undefined) => held?.pending.push({ id: "x", tool: "x", args: 1 });
    spoil(run);
    await saving;
    spoil(await store.load("r"));
    spoil((await store.list())[0]);
    assert.deepEqual(await store.load("r"), runOf("r"));
  },

  async "keeps runs, principals and sessions apart, whatever their names"(store) {
    const names = [...AWKWARD, "null"];
    await saveAll(store, [
      runOf("nobody's"),
      ...names.map((name) => runOf(name, { principal: name, sessionId: name })),
    ]);
    for (const name of names) {
      assert.equal((await store.load(name))?.principal, name);
      assert.deepEqual(await listed(store, { principal: name }), [name]);
      assert.deepEqual(await listed(store, { sessionId: name }), [name]);
    }
  },

  async "lists by status, the last updated first"(store) {
    await saveAll(store, oneOfEach());
    assert.deepEqual(await listed(store), STATUSES.toReversed());
    assert.deepEqual(await listed(store, { status: "paused" }), ["paused"]);
    assert.deepEqual(await listed(store, { status: [] }), []);
    await saveAll(store, [runOf("running", { revision: 2, updatedAt: NOW + 9 })]);
    assert.deepEqual(await listed(store, { status: ["failed", "running"] }), ["running", "failed"]);
  },

  async "applies all of a filter, and then its limit, which is 100 unless told otherwise"(store) {
    const ofAnn = { principal: "ann", sessionId: "chat" };
    const others = Array.from({ length: 100 }, (_, n) => runOf(`${n}`, { principal: "ann", updatedAt: NOW + 2 + n }));
    await saveAll(store, [runOf("old", ofAnn), runOf("new", { ...ofAnn, updatedAt: NOW + 1 }), ...others]);
    assert.equal((await store.list()).length, 100);
    assert.equal((await store.list({ limit: 200 })).length, 102);
    assert.deepEqual(await listed(store, { ...ofAnn, status: "running", limit: 1 }), ["new"]);
  },

  async "prunes old runs that are done or cancelled, and others only when told"(store) {
    await saveAll(store, oneOfEach());
    assert.equal(await store.prune({ before: NOW + 4 }), 1);
    assert.equal(await store.load("done"), undefined);
    assert.equal(await store.prune({ before: NOW + 9 }), 1);
    assert.equal(await store.prune({ before: NOW + 9, status: "failed" }), 1);
    assert.deepEqual(await listed(store), ["paused", "running"]);
  },

  async "deletes one run of any status, if it has delete, so that its process can't save it again"(store, other) {
    if (!store.delete) return;
    await saveAll(store, oneOfEach());
    for (const runId of ["running", "paused", "unknown"]) await store.delete(runId);
    assert.deepEqual(await listed(other), ["cancelled", "done", "failed"]);
    assert.equal(await other.save(runOf("running", { revision: 2 })), false);
  },

  async "lets the id of a pruned run start again, and not go on"(store) {
    await saveAll(store, [runOf("r")]);
    await store.prune({ before: NOW + 1, status: ["running"] });
    assert.equal(await store.save(runOf("r", { revision: 2 })), false);
    assert.equal(await store.save(runOf("r")), true);
  },
};

/** What every run store has to do. */
export function runStoreContract({ create, reopen }: RunStoreContractOptions): ContractCase[] {
  // A run store has no settings, and its factories may have other parameters of their own.
  return storeCases<ClosableRunStore, object>(
    { ...CHECKS, ...LONG_STATE_CHECKS },
    { create: () => create(), reopen: reopen && ((store) => reopen(store)) },
    {},
  );
}
