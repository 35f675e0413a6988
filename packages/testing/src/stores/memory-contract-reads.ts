import assert from "node:assert/strict";
import type { MemoryStore } from "@toolsure/core";
import { appendAll, CHAT, found, type MemoryChecks, system, toolTurn, turn, user } from "./memory-contract-rig.ts";

const seqsOf = async (store: MemoryStore): Promise<number[]> =>
  (await store.recent(CHAT, 9)).turns.map(({ seq }) => seq);

/** A query, the text that it finds, and a text like it that it does not. */
const SEARCHES: [query: string, match: string, miss: string][] = [
  ["100%", "It is 100% sure", "100 of them"],
  ["a_b", "see a_b", "see axb"],
  ['"', 'say "hi"', "say hi"],
  ["\\", "C:\\temp", "one\ntwo"],
  ["\\n", "C:\\new", "one\ntwo"],
  ["e\nt", "one\ntwo", "one two"],
  [".*", "ls .*", "ls"],
  ["'", "it's", "its"],
  ["\0b", "a\0b", "a\0c"],
  ["python", "PYTHON rocks", "Pythagoras"],
  ["ÉCOLE", "une école", "une ecole"],
  ["e\u0301cole", "une école", "une ecole"],
  ["привет", "ПРИВЕТ, мир", "пока"],
  ["STRASSE", "Hauptstraße", "Strand"],
  ["ΟΔΟΣ", "οδοσα", "οδηγός"],
  ["istanbul", "İSTANBUL", "Ankara"],
  ["東京", "東京都", "京都"],
  ["😀", "ok 😀", "ok 😁"],
];

/** Searching, and what windows read. */
export const READ_CHECKS: MemoryChecks = {
  ...Object.fromEntries(
    SEARCHES.map(([query, match, miss]) => [
      `finds ${JSON.stringify(query)} in ${JSON.stringify(match)}`,
      async (store: MemoryStore) => {
        await appendAll(store, [[user(miss), user(match)], [user(miss)]]);
        assert.deepEqual(await found(store, query, { ...CHAT, limit: 1 }), [match]);
        assert.deepEqual(await found(store, query, CHAT), [match]);
      },
    ]),
  ),

  async "searches what was said, and not how it is stored"(store) {
    const image = { type: "image", data: "QUJD", mediaType: "image/png" } as const;
    await appendAll(store, [toolTurn(1), [{ role: "user", content: [{ type: "text", text: "Look" }, image] }]]);
    for (const query of ["role", "assistant", "content", "{", ":", "call1", "QUJD", "r1a1"])
      assert.deepEqual(await found(store, query, CHAT), []);
    assert.deepEqual(await found(store, "look", CHAT), ["Look"]);
    assert.deepEqual(await store.search("r1", CHAT), [{ ...CHAT, message: toolTurn(1)[2] }]);
  },

  async "searches other sessions, and other principals, only when asked"(store) {
    await store.append({ sessionId: "default" }, turn(1));
    await store.append(CHAT, turn(2));
    await store.append({ sessionId: "default", principal: "ann" }, turn(3));
    await store.append({ ...CHAT, principal: "ann" }, turn(4));
    assert.deepEqual(await found(store, "q"), ["q1"]);
    assert.deepEqual(await found(store, "q", { allSessions: true }), ["q2", "q1"]);
    assert.deepEqual(await found(store, "q", { sessionId: "" }), ["q2", "q1"]);
    assert.deepEqual(await found(store, "q", { principal: "ann", allSessions: true }), ["q4", "q3"]);
    assert.deepEqual(await found(store, "q", { allSessions: true, allPrincipals: true }), ["q4", "q3", "q2", "q1"]);
    assert.deepEqual(await store.search("q", { ...CHAT, allPrincipals: true }), [
      { ...CHAT, principal: "ann", message: user("q4") },
      { ...CHAT, message: user("q2") },
    ]);
  },

  async "gives the newest matches, 100 unless told otherwise"(store) {
    await appendAll(store, [Array.from({ length: 101 }, (_, n) => user(`q${n}`)), [user("q")]]);
    assert.equal((await store.search("q", CHAT)).length, 100);
    assert.deepEqual(await found(store, "q", { ...CHAT, limit: 3 }), ["q", "q100", "q99"]);
  },

  async "reads the newest turns, with the system messages before them"(store) {
    assert.deepEqual(await store.recent(CHAT, 2), { system: [], turns: [] });
    const turns = [[system("a"), system("b"), ...turn(1)], toolTurn(2), [system("b"), ...turn(3)]];
    await appendAll(store, turns);
    const seqs = await seqsOf(store);
    assert.deepEqual(
      seqs,
      [...new Set(seqs)].sort((a, b) => a - b),
    );
    assert.deepEqual(await store.recent(CHAT, 2), {
      system: [system("a")],
      turns: turns.map((messages, index) => ({ seq: seqs[index], messages })).slice(1),
    });
  },

  async "keeps the summary that reaches furthest, apart from the messages"(store) {
    await appendAll(store, [turn(1), turn(2), turn(3)]);
    for (const [index, through] of (await seqsOf(store)).entries())
      await store.saveSummary(CHAT, { text: `s${index}\0\ud800`, through });
    const [first = 0, , last] = await seqsOf(store);
    await store.saveSummary(CHAT, { text: "late", through: first });
    assert.deepEqual((await store.recent(CHAT, 1)).summary, { text: "s2\0\ud800", through: last });
    assert.equal((await store.recent({ ...CHAT, principal: "ann" }, 1)).summary, undefined);
    assert.deepEqual(await store.load(CHAT), [1, 2, 3].flatMap(turn));
  },

  async "forgets the summary of a cleared conversation, even one that arrives afterwards"(store) {
    await store.append(CHAT, turn(1));
    const [through = 0] = await seqsOf(store);
    await store.saveSummary(CHAT, { text: "secret", through });
    await store.clear();
    await store.append(CHAT, turn(2));
    await store.saveSummary(CHAT, { text: "secret", through });
    assert.equal((await store.recent(CHAT, 1)).summary, undefined);
  },
};
