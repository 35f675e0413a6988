import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { assistant, scratchPath, user } from "../../../test/samples.ts";
import { InMemoryRunStore, SqliteRunStore } from "../../index.ts";
import { packState, StateSplitter, splitState, unpackState } from "../../stores/index.ts";

const history = (turns) =>
  Array.from({ length: turns }, (_, n) => [user(`Question ${n}`), assistant(`Secret ${n}. `.repeat(200))]).flat();

const runOf = (runId, messages, changes) => ({
  ...{ runId, status: "done", pending: [], createdAt: 1, updatedAt: 1, revision: 1 },
  state: JSON.stringify({ messages }),
  ...changes,
});

function onFile() {
  const path = scratchPath();
  const store = new SqliteRunStore(path);
  onTestFinished(() => store.close());
  function query(statement) {
    const database = new DatabaseSync(path);
    const rows = database.prepare(statement).all();
    database.close();
    return rows;
  }
  return { path, store, query, pieces: () => query("SELECT key FROM toolsure_run_pieces").length };
}

it("writes what JSON.stringify does, whatever is done to a state between two saves", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "b", "7", '"', "\n", "😀", "\ud800"),
    maxLength: 700,
    size: "max",
  });
  const edits = [
    (state, content) => state.messages.push(user(content), assistant("Ok.")),
    (state, sources) => state.messages.push({ ...user("Hi"), sources, labels: undefined }),
    (state, content, n) => state.messages.splice(n % state.messages.length, n % 3, user(content)),
    (state, _, n) => Object.assign(state, { messages: state.messages.slice(n % 5) }),
    (state, _, n) => Object.assign(state, { outbox: n % 2 ? [{ turn: state.messages.slice(0, n) }] : undefined }),
    (state, content) =>
      Object.assign(state, { calls: [{ result: user(content), child: structuredClone(state.usage) }] }),
    (state, _, n) => state.usage.requests.push({ inputTokens: n }),
    (state, name) => Object.assign(state.repeats, { [name]: { count: 1 } }),
    (state, _, n) => Object.assign(Object.values(state.repeats).at(n % 9) ?? {}, { [n % 2 ? "count" : "warned"]: n }),
  ];
  const unpacked = (packed) =>
    unpackState(packed, (key) => ({ outline: unpacked(packed.pieces().get(key)), keys: [] }));
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), text, fc.nat(99)), { maxLength: 60, size: "max" });
  const property = fc.property(steps, (steps) => {
    const state = { messages: history(3), calls: [], repeats: {}, usage: { requests: [] } };
    const splitter = new StateSplitter();
    for (const [edit, ...values] of steps) {
      edit(state, ...values);
      const [run, whole] = [splitState(splitter.split(state)), JSON.stringify(state)];
      expect([run.state, unpacked(packState(run))]).toEqual([whole, whole]);
      expect(packState({ state: whole }).keys).toEqual(packState(run).keys);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

it.each([
  ["a method", { ...user("Hi"), sources: "a", save() {}, tag: Symbol("tag") }],
  ["a toJSON", Object.assign(Object.create({ toJSON: () => user("Hi") }), { row: 1n, sources: "a" })],
  ["a toJSON that gives nothing", { toJSON() {} }],
  ["a field whose toJSON gives nothing", { ...user("Hi"), sources: "a", row: { toJSON() {} } }],
])("writes what JSON.stringify does for a message with %s, as a memory of the user's own may give", (_, message) => {
  const state = { messages: [message, ...history(3)] };
  expect(new StateSplitter().split(state).text).toBe(JSON.stringify(state));
});

it("takes a text out of the file and its log with the last run that holds it, while the store is open", async () => {
  const { path, store, pieces } = onFile();
  const files = () => readdirSync(dirname(path)).map((name) => readFileSync(join(dirname(path), name)));
  const inFile = (text) => files().some((bytes) => bytes.includes(text));
  for (const turns of [10, 20, 30]) await store.save(runOf(`${turns}`, history(turns), { updatedAt: turns }));
  await store.delete("30");
  expect([inFile("Secret 25."), inFile("Secret 15.")]).toEqual([false, true]);
  await store.save(runOf("20", [], { revision: 2 }));
  await store.delete("20");
  expect([inFile("Secret 15."), inFile("Secret 5.")]).toEqual([false, true]);
  await store.prune({ before: 99 });
  expect([inFile("Secret"), pieces()]).toEqual([false, 0]);
});

it("takes out of a file of format version 1 what was deleted from it before", async () => {
  const { path, store, query } = onFile();
  copyFileSync(join(import.meta.dirname, "../../../test/fixtures/stores-v1.db"), path);
  query(`UPDATE toolsure_runs SET state = '"${"Secret. ".repeat(9000)}"'`);
  query(`UPDATE toolsure_runs SET state = '"{}"'`);
  expect(readFileSync(path).includes("Secret")).toBe(true);
  expect(await store.load("r1")).toMatchObject({ state: "{}" });
  expect(readFileSync(path).includes("Secret")).toBe(false);
});

it("shares pieces within a conversation, and never between principals or sessions", async () => {
  const { store, pieces } = onFile();
  const counts = [];
  for (const owner of [{ principal: "ann" }, { principal: "ann" }, { principal: "bo" }, { sessionId: "ann" }, {}]) {
    await store.save(runOf(`${counts.length}`, history(20), owner));
    counts.push(pieces());
  }
  expect(counts[0]).toBeGreaterThan(20);
  expect(counts).toEqual([1, 1, 2, 3, 4].map((times) => times * counts[0]));
});

it("says that the file is damaged if a piece is missing, and can still delete the run", async () => {
  const { store, query, pieces } = onFile();
  await store.save(runOf("r", history(20)));
  query("DELETE FROM toolsure_run_pieces WHERE outline LIKE '%Secret 7.%'");
  await expect(store.load("r")).rejects.toMatchObject({
    code: "store_damaged",
    message: expect.stringMatching(/piece .* is missing/),
  });
  await store.delete("r");
  expect(pieces()).toBe(0);
});

it("keeps a conversation's history once in memory, and frees it with its runs", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const heap = () => collect() ?? process.memoryUsage().heapUsed;
  const messages = Array.from({ length: 20 }, (_, n) => assistant(`${n}`.padEnd(200_000)));
  const store = new InMemoryRunStore();
  JSON.stringify(messages);
  const before = heap();
  for (let length = 1; length <= 20; length++) await store.save(runOf(`${length}`, messages.slice(0, length)));
  // The history has 4 MB, and the runs' states have 42 MB.
  const full = heap();
  expect(full - before).toBeLessThan(12e6);
  await store.prune({ before: 2 });
  expect(full - heap()).toBeGreaterThan(3e6);
});
