import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { scratchPath } from "../../test/samples.ts";
import { SqliteMemory, SqliteRunStore } from "../index.ts";

const RUN = { runId: "r", status: "paused", pending: [], createdAt: 1, updatedAt: 1, revision: 1, state: "{}" };
const ADD = "INSERT INTO messages (session_id, role, content) VALUES ('late', 'user', 'The last row.')";

function original() {
  const path = scratchPath("chat.db");
  copyFileSync(join(import.meta.dirname, "../../test/fixtures/toolproxy.db"), path);
  return path;
}

function open(Store, path) {
  const store = new Store(path);
  onTestFinished(() => store.close());
  return store;
}

/** The files that a program leaves if it is killed after these statements. */
function killedAfter(statements, suffix, live = original()) {
  const path = scratchPath("chat.db");
  const database = new DatabaseSync(live);
  database.exec(statements);
  for (const end of ["", suffix]) copyFileSync(live + end, path + end);
  database.close();
  return path;
}

it.each([
  ["before the memory", (saving, loading) => saving().then(loading)],
  ["after the memory", (saving, loading) => loading().then(saving)],
  ["with the memory", (saving, loading) => Promise.all([saving(), loading()])],
])("a run store that opens toolproxy's database %s shares the imported file", async (_, inOrder) => {
  const path = original();
  const before = readFileSync(path);
  const [runs, memory] = [open(SqliteRunStore, path), open(SqliteMemory, path)];
  await inOrder(
    () => runs.save(RUN),
    () => memory.load(),
  );
  expect(readFileSync(path).equals(before)).toBe(true);
  rmSync(path);
  expect(await open(SqliteRunStore, path).load("r")).toEqual(RUN);
  expect(await open(SqliteMemory, path).load()).toHaveLength(5);
  expect(existsSync(path)).toBe(false);
});

it("both stores find toolproxy's database once it is restored", async () => {
  const path = scratchPath("chat.db");
  writeFileSync(path, "Not a database.");
  const [runs, memory] = [open(SqliteRunStore, path), open(SqliteMemory, path)];
  for (const use of [() => runs.list(), () => memory.load()]) await expect(use()).rejects.toThrow("is damaged");
  copyFileSync(original(), path);
  expect([await runs.save(RUN), (await memory.load()).length]).toEqual([true, 5]);
});

// With a cache of one page, SQLite writes to the file before the commit.
const HALF_DONE = "PRAGMA cache_size = 1; BEGIN; UPDATE messages SET content = hex(zeroblob(40000))";

it.each([
  ["-wal", `PRAGMA journal_mode = WAL; ${ADD}`],
  ["-journal", `${ADD}; ${HALF_DONE}`],
])("a leftover %s stays as it is, and all committed rows are imported", async (suffix, statements) => {
  const path = killedAfter(statements, suffix);
  const files = () => ["", suffix].map((end) => readFileSync(path + end, "hex"));
  const before = files();
  for (const [runs, memory] of [1, 2].map(() => [new SqliteRunStore(path), new SqliteMemory(path)])) {
    await runs.list();
    expect(await memory.load({ sessionId: "late" })).toEqual([{ role: "user", content: "The last row." }]);
    await Promise.all([runs.close(), memory.close()]);
    expect(files()).toEqual(before);
  }
});

it("a leftover journal of a store's own file is rolled back", async () => {
  const live = scratchPath();
  const runs = new SqliteRunStore(live);
  await runs.save(RUN).then(() => runs.close());
  const halfDone = HALF_DONE.replace("messages SET content", "toolsure_runs SET state");
  const path = killedAfter(`PRAGMA journal_mode = DELETE; ${halfDone}`, "-journal", live);
  expect(await open(SqliteRunStore, path).load("r")).toEqual(RUN);
  expect(existsSync(`${path}-journal`)).toBe(false);
});

it("the import waits for a write that Python has begun, while timers go on", async () => {
  const path = original();
  const python = new DatabaseSync(path);
  python.exec(`BEGIN EXCLUSIVE; ${ADD}`);
  const loading = open(SqliteMemory, path).load({ sessionId: "late" });
  await sleep(30);
  python.exec("COMMIT");
  python.close();
  expect(await loading).toHaveLength(1);
});
