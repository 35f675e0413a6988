import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { Guard } from "../index.ts";
import { SqliteGuardStore } from "./index.ts";

// The contract that every store passes is run in @toolsure/testing.
const POLICY = {
  tools: {
    read: { labels: ["private"] },
    once: { maxCalls: 1 },
    pay: { limits: [{ per: "principal", window: "1d", sum: "amount", max: 5 }] },
  },
  rules: [{ tools: ["read"], after: ["private"], action: "deny" }],
};
const WHO = { principal: "ann", sessionId: "s" };
const newPath = () => join(scratchFolder(), "state.db");

function guardOn(path, now = 0) {
  const quotas = new SqliteGuardStore(path);
  onTestFinished(() => quotas.close());
  return new Guard(POLICY, { quotas, now: () => now });
}

function execute(path, sql) {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

test("a file of version 1 still holds its labels and spending, for checkSync too", () => {
  const path = newPath();
  // Made by one call of each tool at time 0, with an amount of 2.5.
  copyFileSync(new URL("../../test/fixtures/guard-v1.db", import.meta.url), path);
  const guard = guardOn(path);
  const codes = ["read", "once", "pay"].map((tool) => guard.checkSync(tool, { amount: 2.51 }, WHO).code);
  expect(codes).toEqual(["denied_by_rule", "max_calls", "limit_reached"]);
  expect(guardOn(path, 86_400_000).checkSync("pay", { amount: 5 }, WHO).code).toBe("allowed");
});

test("a new file is its owner's alone, and keeps nothing of a window that has passed", () => {
  const path = join(scratchFolder(), "new", "state.db");
  guardOn(path).checkSync("pay", { amount: 1 }, WHO);
  guardOn(path, 86_400_000).checkSync("once");
  const database = new DatabaseSync(path);
  onTestFinished(() => database.close());
  const count = (table) => database.prepare(`SELECT count(*) AS n FROM toolsure_guard_${table}`).get().n;
  expect([statSync(path).mode & 0o777, ...["counters", "spending", "holds"].map(count)]).toEqual([0o600, 1, 0, 0]);
});

test.each([
  ["text", (path) => writeFileSync(path, "not a database, but notes"), "not a database", "store_damaged"],
  ["one byte", (path) => writeFileSync(path, "x"), "not a database", "store_damaged"],
  [
    "another program's tables",
    (path) => execute(path, "CREATE TABLE users (id)"),
    "another program's",
    "store_damaged",
  ],
  [
    "a newer format",
    (path) =>
      execute(path, "CREATE TABLE toolsure_formats (name, version); INSERT INTO toolsure_formats VALUES ('guard', 2)"),
    "format version 2",
    "store_too_new",
  ],
])("a file with %s denies, is named, and is left as it is", async (_, make, problem, storeCode) => {
  const path = newPath();
  make(path);
  const before = readFileSync(path);
  const { code, reason } = guardOn(path).checkSync("once");
  expect([code, reason.includes(path), reason]).toEqual(["quota_store_failed", true, expect.stringContaining(problem)]);
  await expect(guardOn(path).clearLabels(WHO)).rejects.toMatchObject({ name: "ToolsureError", code: storeCode });
  expect(readFileSync(path)).toEqual(before);
});

test("a path that is a folder, and a hold that is gone, fail with store_unavailable", () => {
  const unavailable = expect.objectContaining({ code: "store_unavailable" });
  expect(() => new SqliteGuardStore(scratchFolder()).labels("s")).toThrow(unavailable);
  expect(() => new SqliteGuardStore(":memory:").commit("never held", 0)).toThrow(unavailable);
});

test("while another writer has the file, check waits, and checkSync denies and spends nothing", async () => {
  const path = newPath();
  const guard = guardOn(path);
  guard.checkSync("read");
  const other = new DatabaseSync(path);
  other.exec("BEGIN IMMEDIATE");
  const waiting = guard.check("once");
  expect(guard.checkSync("pay", { amount: 5 }, WHO).code).toBe("needs_async");
  other.close();
  expect((await waiting).code).toBe("allowed");
  await expect.poll(() => guard.checkSync("pay", { amount: 5 }, WHO).code).toBe("allowed");
});

test("a run that ends leaves no row, also in a file of version 1", async () => {
  const path = newPath();
  copyFileSync(new URL("../../test/fixtures/guard-v1.db", import.meta.url), path);
  const quotas = new SqliteGuardStore(path);
  const guard = new Guard({ tools: { t: { limits: [{ per: "run", max: 2 }] } } }, { quotas, now: () => 0 });
  await guard.check("t", {}, { runId: "ended" });
  await guard.endRun({ runId: "ended" });
  await quotas.close();
  const database = new DatabaseSync(path);
  const keys = database
    .prepare("SELECT key FROM toolsure_guard_counters UNION SELECT key FROM toolsure_guard_spending")
    .all();
  database.close();
  expect(keys.map(({ key }) => key.includes("ended"))).toEqual([false, false]);
});
