import assert from "node:assert/strict";
import type { Message, Session } from "@toolsure/core";
import { AWKWARD } from "./awkward-text.ts";
import { appendAll, CHAT, found, type MemoryChecks, system, toolTurn, turn, user } from "./memory-contract-rig.ts";

/** Storing, keeping apart, clearing and trimming. */
export const TURN_CHECKS: MemoryChecks = {
  async "has nothing for a new session, or after an empty turn"(store) {
    await store.append(CHAT, []);
    assert.deepEqual(await store.load(CHAT), []);
    assert.equal(await store.messageCount(CHAT), 0);
    assert.deepEqual(await store.sessions(), []);
  },

  async "gives turns back whole and in order"(store) {
    const turns = [[system("Be brief."), ...turn(1)], toolTurn(2), toolTurn(3).slice(0, 3), turn(4)];
    await appendAll(store, turns);
    assert.deepEqual(await store.load(CHAT), turns.flat());
    assert.equal(await store.messageCount(CHAT), 12);
  },

  async "keeps images, opaque state, unknown fields and the order of keys"(store) {
    const json = JSON.stringify([
      { role: "user", content: [{ type: "image", data: "AAAA", mediaType: "image/png" }], labels: ["private"] },
      { role: "assistant", content: "", opaque: { provider: "p", model: "m", data: { z: 1e21, a: null } }, x: 1 },
    ]).replace('"x"', '"__proto__"');
    await store.append(CHAT, JSON.parse(json));
    assert.equal(JSON.stringify(await store.load(CHAT)), json);
  },

  async "keeps the guard's sources on the last message"(store) {
    const carrying = (n: number): Message[] => [user(`q${n}`), { role: "assistant", content: "a", sources: `s${n}` }];
    await appendAll(store, [carrying(1), carrying(2)]);
    const loaded = await store.load(CHAT);
    assert.deepEqual(loaded.slice(2), carrying(2));
    assert.deepEqual(
      loaded.map(({ content }) => content),
      ["q1", "a", "q2", "a"],
    );
  },

  async "keeps NUL and lone surrogates in text"(store) {
    const messages = [...AWKWARD.map(system), ...AWKWARD.map(user)];
    await appendAll(store, [messages, turn(1)]);
    assert.deepEqual(await store.load(CHAT), [...messages, ...turn(1)]);
    assert.deepEqual((await store.recent(CHAT, 1)).system, AWKWARD.map(system));
  },

  async "shares no object with its caller"(store) {
    const given = turn(1);
    const appending = store.append(CHAT, given);
    for (const message of given) message.content = "changed";
    await appending;
    const hits = await store.search("q1", CHAT);
    for (const message of [...(await store.load(CHAT)), ...hits.map((hit) => hit.message)]) message.content = "changed";
    assert.deepEqual(await store.load(CHAT), turn(1));
  },

  async "keeps sessions and principals apart, whatever their names"(store) {
    const sessions: Session[] = [
      CHAT,
      ...AWKWARD.map((sessionId) => ({ sessionId })),
      ...[...AWKWARD, "null", "undefined"].map((principal) => ({ ...CHAT, principal })),
      { principal: "a:b", sessionId: "c" },
      { principal: "a", sessionId: "b:c" },
    ];
    for (const [n, session] of sessions.entries()) await store.append(session, turn(n));
    for (const [n, session] of sessions.entries()) assert.deepEqual(await store.load(session), turn(n));
    assert.deepEqual(await store.sessions(), ["chat", ...AWKWARD].reverse());
  },

  async "lists one principal's sessions, the last written first"(store) {
    for (const sessionId of ["a", "b", "c", "a"]) await store.append({ sessionId, principal: "ann" }, turn(1));
    await store.append(CHAT, turn(1));
    assert.deepEqual(await store.sessions({ principal: "ann" }), ["a", "c", "b"]);
    assert.deepEqual(await store.sessions(), ["chat"]);
  },

  async "lists every principal's conversations, the last written first, if it can"(store) {
    const ann = { ...CHAT, principal: "ann" };
    for (const session of [ann, { sessionId: "old" }, CHAT, ann]) await store.append(session, turn(1));
    if (store.conversations) assert.deepEqual(await store.conversations({ limit: 2 }), [ann, CHAT]);
  },

  async "adds a turnId once to each session, also in a race"(store) {
    await Promise.all([1, 1, 1].map((n) => store.append(CHAT, turn(n), { turnId: "t\0a" })));
    await store.append(CHAT, turn(2), { turnId: "t\0b" });
    await store.append(CHAT, turn(3), { turnId: "t\0a" });
    await store.append({ sessionId: "other" }, turn(4), { turnId: "t\0a" });
    assert.deepEqual(await store.load(CHAT), [...turn(1), ...turn(2)]);
    assert.equal(await store.messageCount(CHAT), 4);
    assert.deepEqual(await store.load({ sessionId: "other" }), turn(4));
  },

  async "loses and interleaves nothing when turns are appended at once"(store) {
    const turns = Array.from({ length: 30 }, (_, n) => toolTurn(n));
    await Promise.all(turns.map((messages) => store.append(CHAT, messages)));
    const stored = await store.load(CHAT);
    const asSet = (lists: Message[][]): Set<string> => new Set(lists.map((list) => JSON.stringify(list)));
    assert.equal(stored.length, 120);
    assert.deepEqual(asSet(turns.map((_, n) => stored.slice(n * 4, n * 4 + 4))), asSet(turns));
  },

  async "refuses the whole of a turn in which a call has no result"(store) {
    await assert.rejects(store.append(CHAT, toolTurn(1).slice(0, 2)), /no result/);
    assert.deepEqual(await store.load(CHAT), []);
  },

  async "clears one conversation with its system messages and turn ids, or all"(store) {
    const ann = { ...CHAT, principal: "ann" };
    for (const session of [CHAT, ann]) await store.append(session, [system("s"), ...turn(1)], { turnId: "t" });
    await store.clear(CHAT);
    assert.deepEqual(await store.sessions(), []);
    assert.equal(await store.messageCount(ann), 3);
    await store.append(CHAT, turn(2), { turnId: "t" });
    assert.deepEqual(await store.load(CHAT), turn(2));
    await store.clear();
    assert.deepEqual([await store.load(CHAT), await store.load(ann)], [[], []]);
  },

  'takes an omitted session, and "default", to be its sessionId': {
    settings: { sessionId: "mine" },
    async run(store) {
      await store.append({ sessionId: "default" }, turn(1));
      await store.append({ sessionId: "default", principal: "ann" }, turn(2));
      await store.append(CHAT, turn(3));
      assert.deepEqual(await store.sessions(), ["chat", "mine"]);
      assert.deepEqual(await store.load(), turn(1));
      assert.deepEqual(await store.load({ sessionId: "mine", principal: "ann" }), turn(2));
      assert.equal(await store.messageCount(), 2);
      assert.deepEqual(await found(store, "q"), ["q1"]);
      await store.clear();
      assert.deepEqual(await found(store, "q", { allSessions: true, allPrincipals: true }), ["q3"]);
    },
  },

  "trims whole turns to maxMessages, in that session alone": {
    settings: { maxMessages: 6 },
    async run(store) {
      await store.append({ sessionId: "other" }, turn(0));
      await appendAll(store, [toolTurn(1), turn(2)]);
      assert.equal(await store.messageCount(CHAT), 6);
      await store.append(CHAT, turn(3));
      assert.deepEqual(await store.load(CHAT), [...turn(2), ...turn(3)]);
      assert.equal(await store.messageCount(CHAT), 4);
      assert.deepEqual(await found(store, "q", { allSessions: true }), ["q3", "q2", "q0"]);
    },
  },

  "keeps the last turn, however long": {
    settings: { maxMessages: 3 },
    async run(store) {
      await appendAll(store, [turn(1), toolTurn(2)]);
      assert.deepEqual(await store.load(CHAT), toolTurn(2));
    },
  },

  "preserves the system messages of trimmed turns, each text once and in its latest place": {
    settings: { maxMessages: 4 },
    async run(store) {
      const turns = ["French", "English", "French", "brief"].map((text, n) => [system(text), ...turn(n)]);
      await appendAll(store, turns);
      assert.deepEqual(await store.load(CHAT), [system("English"), ...turns.slice(2).flat()]);
      await store.append(CHAT, turn(4));
      assert.deepEqual(await store.load(CHAT), [...["English", "French", "brief"].map(system), ...turn(3), ...turn(4)]);
      assert.equal(await store.messageCount(CHAT), 7);
      assert.deepEqual(await found(store, "e", CHAT), ["brief", "French", "English"]);
    },
  },

  "counts and trims system messages like others without preserveSystem": {
    settings: { maxMessages: 4, preserveSystem: false },
    async run(store) {
      await appendAll(store, [[system("s"), ...turn(1)], turn(2)]);
      assert.deepEqual(await store.load(CHAT), turn(2));
      assert.equal(await store.messageCount(CHAT), 2);
    },
  },
};
