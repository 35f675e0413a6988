// Long states that have much in common. A store may keep what they share once, and none of that may show.
import assert from "node:assert/strict";
import type { Message, RunStore, StoredRun } from "@toolsure/core";
import { AWKWARD } from "./awkward-text.ts";
import { NOW, runOf, saveAll } from "./run-store-contract-rig.ts";
import type { StoreChecks } from "./store-cases.ts";

/** The messages `from` up to `to` of one conversation. They are short and long, and some are equal. */
function conversation(from: number, to: number): Message[] {
  return Array.from({ length: to - from }, (_, at): Message => {
    const n = from + at;
    if (n % 2 === 0) return { role: "user", content: "Go on." };
    return { role: "assistant", content: `${n} ${AWKWARD.join()}\n`.repeat(1 + (n % 7) * 4) };
  });
}

function stateOf(messages: Message[], more: object = {}): string {
  return JSON.stringify({ version: 1, messages, calls: [], ...more });
}

/** A finished run that has the first `length` messages. Its time is later by as many milliseconds. */
function turnOf(length: number, changes: Partial<StoredRun> = {}): StoredRun {
  const state = stateOf(conversation(0, length));
  return runOf(`${length}`, { status: "done", sessionId: "chat", updatedAt: NOW + length, state, ...changes });
}

async function assertStored(store: RunStore, runs: StoredRun[]): Promise<void> {
  for (const run of runs) assert.deepEqual(await store.load(run.runId), run);
}

/** The checks of long states. */
export const LONG_STATE_CHECKS: StoreChecks<RunStore, object> = {
  async "gives back a long state exactly, however it has changed since the last save"(store, other) {
    const history = conversation(0, 60);
    const sources = conversation(0, 30)
      .map(({ content }) => content)
      .join("");
    const states = [
      stateOf(history),
      stateOf(conversation(0, 62)),
      stateOf(conversation(9, 70)),
      stateOf(history.with(31, { role: "assistant", content: "Changed.", sources })),
      stateOf([...history, ...history], { outbox: [{ index: 0, turn: history }] }),
      stateOf([], { calls: [{ child: { messages: history, usage: { requests: history } } }, { result: history[5] }] }),
      stateOf(history, { repeats: { [sources]: { count: 1 } }, usage: null, outbox: [1, { turn: [null] }] }),
      "{}",
      JSON.stringify({ messages: history }, null, 1),
      `not JSON ${sources}`,
      stateOf(history),
    ];
    for (const [at, state] of states.entries()) {
      const run = runOf("r", { revision: at + 1, state });
      await saveAll(at % 2 ? store : other, [run]);
      await assertStored(store, [run]);
    }
  },

  async "keeps a long state as it is when a save is refused"(store, other) {
    await saveAll(store, [turnOf(60)]);
    for (const revision of [1, 3]) {
      assert.equal(await other.save(turnOf(60, { revision, state: stateOf(conversation(70, 130)) })), false);
    }
    await assertStored(store, [turnOf(60)]);
  },

  async "keeps a run whole when those with the same history are overwritten, deleted or pruned"(store, other) {
    const lengths = [50, 60, 70, 80, 90];
    const runs = lengths.map((length) => turnOf(length));
    await saveAll(store, [...runs, turnOf(80, { revision: 2, state: "{}" })]);
    await other.delete?.("90");
    assert.equal(await other.prune({ before: NOW + 61 }), 2);
    await assertStored(store, [turnOf(70)]);
  },

  async "keeps runs whole that are saved and loaded while those with the same history go"(store, other) {
    await saveAll(store, [turnOf(50)]);
    for (let length = 60; length < 120; length += 10) {
      const runs = [turnOf(length), turnOf(length + 1), turnOf(length + 2)];
      const [going] = await Promise.all([
        store.load(`${length - 10}`),
        other.prune({ before: NOW + length }),
        ...runs.map((run, at) => saveAll(at % 2 ? store : other, [run])),
      ]);
      if (going) assert.deepEqual(going, turnOf(length - 10));
      await assertStored(store, runs);
    }
  },

  async "saves a run that was loaded and changed, also under another id or principal"(store, other) {
    await saveAll(store, [turnOf(60)]);
    const loaded = await store.load("60");
    assert.ok(loaded);
    const copy = { ...loaded, runId: "copy", updatedAt: NOW + 99 };
    const moved = { ...loaded, revision: 2, principal: "bo", state: loaded.state.replace("Go on.", "Stop.") };
    await saveAll(other, [copy, moved]);
    await assertStored(store, [copy, moved]);
    await other.prune({ before: NOW + 61 });
    await assertStored(store, [copy]);
  },
};
