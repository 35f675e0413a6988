import pg from "pg";
import { ConversationBuffer, MockProvider, UniversalAgent } from "toolsure";
import { expect, it, onTestFinished } from "vitest";
import { longState, runOf } from "../test/samples.ts";
import { admin, freshSchema, openStores, url } from "../test/server.ts";

async function emptyStore() {
  const schema = freshSchema();
  const { runs } = openStores(url, { schema });
  await runs.list();
  const one = async (query) =>
    Number((await admin.query(query.replaceAll("toolsure_", `${schema}.toolsure_`))).rows[0]?.n);
  return { runs, one, pieces: () => one("SELECT count(*) AS n FROM toolsure_run_pieces") };
}

it("stores about ten times as much for ten times the turns, and nothing once they are cleared", async () => {
  const { runs, one, pieces } = await emptyStore();
  let turn = 0;
  const model = new MockProvider({ replies: () => `Answer ${turn}. `.repeat(200), chunkSize: 9999 });
  const agent = new UniversalAgent({ model, runs, memory: new ConversationBuffer() });
  async function charsAfter(turns) {
    for (; turn < turns; turn++) await agent.run("Go on.");
    return one(`SELECT (SELECT sum(length(state || pieces::text)) FROM toolsure_runs)
      + (SELECT sum(length(outline || pieces::text)) FROM toolsure_run_pieces) AS n`);
  }
  const few = await charsAfter(10);
  expect((await charsAfter(100)) / few).toBeLessThan(13);
  await agent.clearMemory();
  expect(await pieces()).toBe(0);
});

it("keeps each piece's count right while replicas save, replace, move, delete and prune the same history", async () => {
  const { runs, one, pieces } = await emptyStore();
  async function work(worker) {
    for (let round = 0; round < 12; round++) {
      const runId = `${worker} ${round}`;
      const saves = [
        { state: longState(round, 40 + round) },
        { state: longState(round, 60 + worker) },
        { state: longState(20 + worker, 70), sessionId: ["other", "chat"][worker % 2] },
      ];
      for (const [at, changes] of saves.entries()) {
        const status = at === 2 ? "done" : "running";
        const run = runOf(runId, { sessionId: ["chat", "other"][round % 2], status, revision: at + 1, ...changes });
        expect(await runs.save(run)).toBe(true);
        if (status === "running") expect(await runs.load(runId)).toEqual(run);
      }
      if (round % 3 === 0) await runs.delete(runId);
      if (round % 3 === 1) await runs.prune({ before: 2 });
    }
  }
  await Promise.all(Array.from({ length: 8 }, (_, worker) => work(worker)));

  const miscounted = `SELECT count(*) AS n FROM toolsure_run_pieces AS piece WHERE holders = 0 OR holders <>
    (SELECT count(*) FROM toolsure_runs WHERE piece.key = ANY (pieces))
    + (SELECT count(*) FROM toolsure_run_pieces WHERE piece.key = ANY (pieces))`;
  expect(await pieces()).toBeGreaterThan(0);
  expect(await one(miscounted)).toBe(0);
  await runs.prune({ before: 2 });
  expect(await pieces()).toBe(0);
});

it("shares nothing between principals, and releases the pieces of a row that is deleted by hand", async () => {
  const { runs, one, pieces } = await emptyStore();
  await runs.save(runOf("a", { principal: "ann", state: longState(0, 40) }));
  const each = await pieces();
  await runs.save(runOf("b", { principal: "bo", state: longState(0, 40) }));
  expect(await pieces()).toBe(2 * each);
  await one(`DELETE FROM toolsure_runs WHERE run_key = '"a"'`);
  expect([await pieces(), (await runs.load("b")).state]).toEqual([each, longState(0, 40)]);
});

it("says that a run is damaged if one of its pieces is missing", async () => {
  const { runs, one } = await emptyStore();
  await runs.save(runOf("r", { state: longState(0, 40) }));
  await one("DELETE FROM toolsure_run_pieces WHERE outline LIKE '%Text 7.%'");
  await expect(runs.load("r")).rejects.toMatchObject({ code: "store_damaged" });
});

/** A store on a pool of its own, which calls `after` with each statement that has ended. */
function watchedStore(schema, after) {
  const pool = new pg.Pool({ connectionString: url });
  onTestFinished(() => pool.end());
  pool.on("connect", (client) => {
    const query = client.query.bind(client);
    client.query = (given) => query(given).then((result) => after(given.text ?? given).then(() => result));
  });
  return openStores(pool, { schema }).runs;
}

it("keeps the lock that all runs without a session share for one round trip", async () => {
  const schema = freshSchema();
  const locked = [];
  const locks = "SELECT FROM pg_locks WHERE locktype = 'advisory' AND classid = to_regclass($1)";
  const runs = watchedStore(schema, async (statement) => {
    if ((await admin.query(locks, [`${schema}.toolsure_run_pieces`])).rowCount > 0) locked.push(statement);
  });
  await runs.save(runOf("r", { state: longState(0, 200) }));
  await runs.save(runOf("r", { state: longState(150, 400), revision: 2 }));
  expect(locked).toHaveLength(2);
});

it("saves a whole run, though the pieces that it had found are deleted before it takes the lock", async () => {
  const schema = freshSchema();
  const other = openStores(url, { schema }).runs;
  await other.save(runOf("old", { state: longState(0, 200) }));
  const runs = watchedStore(schema, async (statement) => {
    if (statement.startsWith("SELECT key FROM")) await other.delete("old");
  });
  const run = runOf("new", { state: longState(0, 210) });
  await runs.save(run);
  expect([await other.load("old"), await other.load("new")]).toEqual([undefined, run]);
});
