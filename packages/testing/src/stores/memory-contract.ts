import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { MemoryStore, MemoryStoreOptions, SessionLeases } from "@toolsure/core";
import type { ContractCase } from "../contract.ts";
import { READ_CHECKS } from "./memory-contract-reads.ts";
import { REWIND_CHECKS } from "./memory-contract-rewind.ts";
import { CHAT, type MemoryChecks, system, turn } from "./memory-contract-rig.ts";
import { TURN_CHECKS } from "./memory-contract-turns.ts";
import { storeCases } from "./store-cases.ts";

/** A conversation store to test. */
export interface MemoryContractOptions {
  /** Makes a store with empty storage of its own. It is called once for each case, and closed after it. */
  create(settings: MemoryStoreOptions): MemoryStore | Promise<MemoryStore>;
  /** Makes a second object on the storage of `store`, as another process would. Leave it out if there can be none. */
  reopen?(store: MemoryStore, settings: MemoryStoreOptions): MemoryStore | Promise<MemoryStore>;
}

const LONG_MS = 60_000;

const LEASE_CHECKS: MemoryChecks = {
  async "gives a session to one holder at a time, until it is released or lapses, if it has leases"(store, other) {
    if (store.leases && other.leases) await checkLeases(store.leases, other.leases);
    assert.deepEqual(await store.sessions(), []);
  },
};

const SHARED_CHECKS: MemoryChecks = {
  async "shares turns, turn ids, summaries and clearing with another object on its storage"(store, other) {
    await store.append(CHAT, [system("s"), ...turn(0)]);
    const ids = Array.from({ length: 10 }, (_, n) => n + 1);
    await Promise.all([store, other].flatMap((each) => ids.map((n) => each.append(CHAT, turn(n), { turnId: `${n}` }))));
    const { system: preserved, turns } = await other.recent(CHAT, 99);
    assert.deepEqual(preserved, [system("s")]);
    assert.deepEqual(new Set(turns.map(({ messages }) => messages)), new Set(ids.map(turn)));

    const summary = { text: "so far", through: turns[0]?.seq ?? 0 };
    await other.saveSummary(CHAT, summary);
    assert.deepEqual((await store.recent(CHAT, 1)).summary, summary);
    await other.clear(CHAT);
    assert.deepEqual(await store.load(CHAT), []);
  },
};

/** What every conversation store has to do. */
export function memoryContract({ create, reopen }: MemoryContractOptions): ContractCase[] {
  return [
    ...storeCases({ ...TURN_CHECKS, ...READ_CHECKS, ...REWIND_CHECKS }, { create }, {}),
    ...storeCases(LEASE_CHECKS, { create, reopen }, {}),
    ...(reopen ? storeCases(SHARED_CHECKS, { create, reopen }, { maxMessages: 20 }) : []),
  ];
}

async function checkLeases(here: SessionLeases, there: SessionLeases): Promise<void> {
  const racers = Array.from({ length: 8 }, (_, n) => (n % 2 ? here : there).take(CHAT, `run ${n}`, LONG_MS));
  const [winner = "", ...rest] = new Set(await Promise.all(racers));
  assert.deepEqual(rest, []);
  assert.equal(await there.take({ ...CHAT, principal: "ann" }, "ann's", LONG_MS), "ann's");

  await there.release(CHAT, "a stranger");
  assert.equal(await here.take(CHAT, "next", LONG_MS), winner);
  await there.release(CHAT, winner);
  assert.equal(await here.take(CHAT, "next", LONG_MS), "next");

  assert.equal(await here.take(CHAT, "next", 1), "next");
  await sleep(20);
  assert.equal(await there.take(CHAT, "last", LONG_MS), "last");
}
