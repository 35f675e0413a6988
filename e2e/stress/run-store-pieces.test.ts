import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { SqliteRunStore } from "../../packages/memory/src/index.ts";
import { longStateOf } from "../../packages/memory/test/long-runs.ts";
import { scratchPath } from "../../packages/memory/test/samples.ts";
import { startProcess } from "../../packages/memory/test/stress.ts";

/** Each piece has as many holders as it counts, and each run is whole and no older than its last acknowledged save. */
async function expectSound(path, acknowledged) {
  const store = new SqliteRunStore(path);
  const revisions = new Map();
  for (const { runId } of await store.list({ limit: Infinity })) {
    const { state, revision } = await store.load(runId);
    if (runId.includes("-")) expect(state).toBe(longStateOf(runId, revision));
    revisions.set(runId, revision);
  }
  await store.close();
  for (const [runId, revision] of acknowledged.map((line) => line.split(" "))) {
    expect(revisions.get(runId)).toBeGreaterThanOrEqual(Number(revision));
  }

  using database = new DatabaseSync(path);
  const holders = database.prepare("SELECT pieces FROM toolsure_runs UNION ALL SELECT pieces FROM toolsure_run_pieces");
  const held = {};
  for (const { pieces } of holders.all())
    for (const key of new Set(pieces.match(/\S+/g))) held[key] = (held[key] ?? 0) + 1;
  const counted = database.prepare("SELECT key, holders FROM toolsure_run_pieces").all();
  expect(Object.fromEntries(counted.map(({ key, holders }) => [key, holders]))).toEqual(held);
}

test("long runs stay whole, and their pieces' counts right, after each of 30 kills of two writers", async () => {
  const path = scratchPath();
  const acknowledged = [];
  for (let kill = 0; kill < 30; kill++) {
    const names = [`a${kill}`, `b${kill}`];
    const writers = await Promise.all(names.map((name) => startProcess("long-writer.ts", path, name, "Infinity")));
    for (const { go } of writers) go();
    await Promise.race(writers.map(({ child }) => once(child.stdout, "data")));
    for (const { child, ended } of writers) {
      await sleep(Math.random() * 60);
      child.kill("SIGKILL");
      const { end, lines } = await ended;
      expect(end).toBe("SIGKILL");
      acknowledged.push(...lines);
    }
    await expectSound(path, acknowledged);
  }
});

test("four processes migrate one file together, and then save, delete and prune runs that share pieces", async () => {
  const path = scratchPath();
  copyFileSync(join(import.meta.dirname, "../../packages/toolsure/test/runs-v1.db"), path);
  const writers = await Promise.all([..."abcd"].map((name) => startProcess("long-writer.ts", path, name, "30")));
  for (const { go } of writers) go();
  const results = await Promise.all(writers.map(({ ended }) => ended));
  expect(results.map(({ end }) => end)).toEqual([0, 0, 0, 0]);
  await expectSound(path, ["paused 1", ...results.flatMap(({ lines }) => lines)]);
});
