import assert from "node:assert/strict";
import type { MemoryStore } from "@toolsure/core";
import { appendAll, CHAT, found, type MemoryChecks, system, toolTurn, turn } from "./memory-contract-rig.ts";

type Rewinding = MemoryStore & Required<Pick<MemoryStore, "lastTurns" | "replaceTurns">>;

/** What a store with `lastTurns` and `replaceTurns` has to do. One with neither passes. */
export const REWIND_CHECKS: MemoryChecks = {
  "gives its last turns with their ids, if it rewinds": ifRewinding(async (store) => {
    assert.deepEqual(await store.lastTurns(CHAT, 1), []);
    await appendAll(store, [turn(0), turn(1)]);
    await store.append(CHAT, turn(2), { turnId: "run 1 0" });
    const [first, second] = (await store.recent(CHAT, 2)).turns;
    assert.deepEqual(await store.lastTurns(CHAT, 2), [first, { ...second, turnId: "run 1 0" }]);
    assert.equal((await store.lastTurns(CHAT, Infinity)).length, 3);
  }),

  "deletes and rewrites turns, for loads, counts and searches, if it rewinds": ifRewinding(async (store) => {
    await appendAll(store, [turn(0), toolTurn(1), [...turn(2), ...turn(3)]]);
    const [, middle = 0, last = 0] = await seqsIn(store);
    await store.replaceTurns(CHAT, [
      { seq: middle, messages: [] },
      { seq: last, messages: turn(2) },
    ]);
    assert.deepEqual(await store.load(CHAT), [...turn(0), ...turn(2)]);
    assert.equal(await store.messageCount(CHAT), 4);
    assert.deepEqual(await found(store, "q", CHAT), ["q2", "q0"]);
  }),

  "replaces no turn of another conversation, and none if one is malformed, if it rewinds": ifRewinding(
    async (store) => {
      const anns = { ...CHAT, principal: "ann" };
      await appendAll(store, [turn(0), turn(1)]);
      const [first = 0, last = 0] = await seqsIn(store);
      await store.replaceTurns(anns, [{ seq: first, messages: [] }]);
      await store.replaceTurns(CHAT, [{ seq: last + 99, messages: turn(9) }]);
      const withoutResult = { seq: last, messages: toolTurn(1).slice(0, 2) };
      await assert.rejects(store.replaceTurns(CHAT, [{ seq: first, messages: [] }, withoutResult]));
      assert.deepEqual(await store.load(CHAT), [...turn(0), ...turn(1)]);
    },
  ),

  "frees a deleted turn's id but not its seq, and lists no empty session, if it rewinds": ifRewinding(async (store) => {
    await store.append(CHAT, turn(0), { turnId: "id" });
    const [before = 0] = await seqsIn(store);
    await dropLast(store, 1);
    assert.deepEqual(await store.sessions(), []);
    await store.append(CHAT, turn(1), { turnId: "id" });
    assert.deepEqual(await store.load(CHAT), turn(1));
    assert.ok((await seqsIn(store)).every((seq) => seq > before));
  }),

  "keeps a summary until a turn that it stands for is deleted, if it rewinds": ifRewinding(async (store) => {
    await appendAll(store, [turn(0), turn(1), turn(2)]);
    const [first = 0, through = 0] = await seqsIn(store);
    await store.saveSummary(CHAT, { text: "two", through });
    await dropLast(store, 1);
    await store.replaceTurns(CHAT, [{ seq: through, messages: turn(1).map((one) => ({ ...one, labels: ["x"] })) }]);
    assert.equal((await store.recent(CHAT, 1)).summary?.text, "two");
    await dropLast(store, 1);
    assert.equal((await store.recent(CHAT, 1)).summary, undefined);
    await store.saveSummary(CHAT, { text: "one", through: first });
    assert.equal((await store.recent(CHAT, 1)).summary?.text, "one");
  }),

  "forgets a deleted turn's system messages, unless an earlier turn has them, if it rewinds": ifRewinding(
    async (store) => {
      await appendAll(store, [[system("a"), system("b"), ...turn(0)], turn(1), [system("a"), system("c"), ...turn(2)]]);
      await dropLast(store, 1);
      await appendAll(store, [turn(3)]);
      assert.deepEqual((await store.recent(CHAT, 1)).system, [system("a"), system("b")]);
      assert.deepEqual(await found(store, "c", CHAT), []);
    },
  ),

  "has room again after a deletion, and keeps a trimmed turn's system messages, if it rewinds": {
    settings: { maxMessages: 4 },
    run: ifRewinding(async (store) => {
      await appendAll(store, [[system("s"), ...turn(0)], turn(1)]);
      await store.saveSummary(CHAT, { text: "one", through: (await seqsIn(store))[0] ?? 0 });
      await appendAll(store, [[system("t"), ...turn(2)]]);
      await dropLast(store, 1);
      await appendAll(store, [turn(3)]);
      assert.deepEqual(await store.load(CHAT), [system("s"), ...turn(1), ...turn(3)]);
      await dropLast(store, 2);
      assert.deepEqual(await store.recent(CHAT, 1), { system: [system("s")], turns: [] });
      assert.deepEqual([await store.messageCount(CHAT), await found(store, "s", CHAT)], [1, ["s"]]);
    }),
  },
};

function ifRewinding(check: (store: Rewinding) => Promise<void>): (store: MemoryStore) => Promise<void> {
  const rewinds = (store: MemoryStore): store is Rewinding => Boolean(store.lastTurns && store.replaceTurns);
  return async (store) => {
    if (rewinds(store)) await check(store);
    else assert.ok(!store.lastTurns && !store.replaceTurns, "lastTurns and replaceTurns go together");
  };
}

async function seqsIn(store: Rewinding): Promise<number[]> {
  return (await store.lastTurns(CHAT, Infinity)).map(({ seq }) => seq);
}

async function dropLast(store: Rewinding, count: number): Promise<void> {
  const deleted = (await store.lastTurns(CHAT, count)).map(({ seq }) => ({ seq, messages: [] }));
  await store.replaceTurns(CHAT, deleted);
}
