import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { MockProvider, tool, UniversalAgent } from "toolsure";
import { expect, it, onTestFinished } from "vitest";
import { longState, runOf, spend, user } from "../test/samples.ts";
import { admin, closing, freshDatabase, freshName, freshSchema, openStores, url, urlWith } from "../test/server.ts";
import { migratePostgres, PostgresMemory } from "./index.ts";

const inTests = (name) => fileURLToPath(new URL(`../test/${name}`, import.meta.url));

it("lets replicas migrate an empty database together, and end without closing their stores", async () => {
  const [database, schemas] = [await freshDatabase(), ["a", "b", "c"]];
  const args = ["--conditions=toolsure-source", inTests("first-use.ts"), database, ...schemas];
  const replicas = Array.from({ length: 4 }, () =>
    spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] }),
  );
  onTestFinished(() => replicas.forEach((replica) => void replica.kill()));
  await Promise.all(replicas.map(({ stdout }) => once(stdout, "data")));
  const ends = replicas.map((replica) => Promise.all([once(replica, "exit"), text(replica.stdout)]));
  for (const { stdin } of replicas) stdin.end("go\n");

  expect(await Promise.all(ends)).toEqual(Array(4).fill([[0, null], "[]\n"]));
  for (const schema of [undefined, ...schemas])
    expect(await closing(new PostgresMemory(database, { schema })).messageCount()).toBe(4);
});

/** A new database that holds the dump of a format version, and then has had `more` statements. */
async function restored(version, more = "") {
  const database = await freshDatabase();
  const loader = new pg.Client(database);
  await loader.connect();
  const dump = readFileSync(inTests(`fixtures/format-v${version}.sql`), "utf8");
  await loader.query(dump + more).finally(() => loader.end());
  return database;
}

it("gives a role that could use the tables of version 1 the same rights to the later ones", async () => {
  const role = `${freshName()} R`;
  await admin.query(`CREATE ROLE "${role}" LOGIN PASSWORD 'secret'`);
  onTestFinished(async () => void (await admin.query(`DROP ROLE "${role}"`)));
  const grants = `GRANT USAGE ON SCHEMA format_v1 TO "${role}";
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA format_v1 TO "${role}"`;
  const database = await restored(1, grants);
  await migratePostgres(database, { schema: "format_v1" });

  const asRole = Object.assign(new URL(database), { username: role, password: "secret" }).href;
  const { memory, runs } = openStores(asRole, { schema: "format_v1" });
  const { leases } = memory;
  expect(await leases.take({ sessionId: "s" }, "one", 60_000)).toBe("one");
  await leases.release({ sessionId: "s" }, "one");
  expect(await runs.save(runOf("long", { state: longState(0, 40) }))).toBe(true);
  expect(await runs.save(runOf("long", { state: longState(20, 60), revision: 2 }))).toBe(true);
  expect(await runs.prune({ before: 2 })).toBe(1);
});

it.each([1, 2, 3])("gives a finished run of format version %i, and resumes a paused one", async (version) => {
  const schema = `format_v${version}`;
  const rows = `SET search_path = ${schema}; ${readFileSync(inTests("fixtures/runs-v1.sql"), "utf8")}`;
  const { runs } = openStores(await restored(version, version < 3 ? rows : ""), { schema });
  const agent = new UniversalAgent({
    model: new MockProvider({ replies: ["Paid."] }),
    tools: [tool({ name: "pay", parameters: { type: "object" }, execute: ({ to }) => `pay ${to}` })],
    guard: { tools: { pay: { action: "approve" } } },
    approve: "pause",
    runs,
  });
  const history = [1, 2, 3, 4, 5].flatMap((n) => [`Question ${n}`, `Answer ${n}: Straße\0\ud800. `.repeat(40).trim()]);
  const textsOf = ({ messages }) => messages.map(({ content }) => content.trim());

  expect(textsOf(await agent.resume("done"))).toEqual(history);
  await agent.resume("paused", { [(await runs.load("paused")).pending[0].id]: true });
  expect(textsOf(await agent.resume("paused"))).toEqual([...history, "Pay cy.", "", "pay cy", "Paid."]);
});

it.each([1, 2, 3])("reads all of a dump of format version %i, and goes on from it", async (version) => {
  const { memory, runs, quotas } = openStores(await restored(version), { schema: `format_v${version}` });
  const [ann, long] = [{ principal: "ann", sessionId: "chat" }, "x".repeat(300)];

  expect(await memory.leases.take(ann, "next", 1)).toBe("next");
  await memory.append(ann, [user("a repeat")], { turnId: "t" });
  await memory.append(ann, [user("new")]);
  expect(await memory.recent(ann, 9)).toEqual({
    system: [{ role: "system", content: "Be brief." }],
    turns: [
      { seq: 2, messages: [user("Straße\0\ud800"), { role: "assistant", content: "Ja." }] },
      { seq: 3, messages: [user("last")] },
      { seq: expect.any(Number), messages: [user("new")] },
    ],
    summary: { text: "So far.", through: 2 },
  });
  expect(await memory.messageCount(ann)).toBe(5);
  expect(await memory.search("STRASSE", ann)).toEqual([{ ...ann, message: user("Straße\0\ud800") }]);
  expect([await memory.sessions(), await memory.load({ sessionId: long })]).toEqual([[long], [user("long")]]);

  const pending = [{ id: "p", tool: "pay", args: { amount: 1.5 } }];
  const run = runOf("r", { ...ann, status: "paused", pending, updatedAt: 2, state: '{"version":1}' });
  expect(await runs.load("r")).toEqual(run);
  expect(await runs.list({ ...ann, status: "paused" })).toMatchObject([{ runId: "r" }]);
  expect(await runs.save({ ...run, revision: 2 })).toBe(true);

  expect(await quotas.labels("s")).toEqual(["private"]);
  for (const [key, spent, windowMs] of [
    ["ever", 2],
    ["window", 3, 1e13],
    ["past", 0, 1e13],
    ["held", 0],
  ]) {
    const quota = { key, amount: 1, max: spent + 1, windowMs };
    expect([await spend(quotas, quota), await spend(quotas, quota)], key).toEqual([true, false]);
  }
});

it("needs only the rights to rows once the tables are made, and says so before", async () => {
  const role = freshName();
  await admin.query(`CREATE ROLE ${role} LOGIN PASSWORD '${role}'`);
  onTestFinished(async () => void (await admin.query(`DROP OWNED BY ${role}; DROP ROLE ${role}`)));
  const schema = freshSchema();
  const { memory, runs, quotas } = openStores(urlWith({ username: role, password: role }), { schema });
  await expect(memory.load()).rejects.toThrow(/permission denied.*Run migratePostgres/);

  await migratePostgres(url, { schema });
  await expect(runs.list()).rejects.toThrow(/grant this one USAGE/);
  await admin.query(`GRANT USAGE ON SCHEMA ${schema} TO ${role};
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO ${role}`);
  await memory.append({}, [user("Hello")]);
  expect(await memory.load()).toEqual([user("Hello")]);
  expect(await runs.save(runOf("r"))).toBe(true);
  expect(await spend(quotas, { key: "k", amount: 1, max: 1 })).toBe(true);
});

it("refuses tables that are newer than the code, and leaves them as they are", async () => {
  const schema = freshSchema();
  await migratePostgres(url, { schema });
  await admin.query(`INSERT INTO ${schema}.toolsure_migrations VALUES (99)`);
  const { memory, runs, quotas } = openStores(url, { schema });
  const uses = [memory.append({}, [user("Hello")]), runs.list(), quotas.labels("s"), migratePostgres(url, { schema })];
  for (const { reason } of await Promise.allSettled(uses))
    expect(reason).toMatchObject({ code: "store_too_new", message: expect.stringMatching(/version 99.*Upgrade/) });
  expect((await admin.query(`SELECT FROM ${schema}.toolsure_turns`)).rowCount).toBe(0);
});

it("leaves nothing of a migration that fails, and tries it again", async () => {
  const schema = freshSchema();
  await admin.query(`CREATE SCHEMA ${schema}; CREATE TABLE ${schema}.toolsure_runs ()`);
  const { runs } = openStores(url, { schema });
  await expect(runs.list()).rejects.toThrow(/"toolsure_runs" already exists.*another schema/);
  expect((await admin.query("SELECT FROM pg_tables WHERE schemaname = $1", [schema])).rowCount).toBe(1);
  await admin.query(`DROP TABLE ${schema}.toolsure_runs`);
  expect(await runs.list()).toEqual([]);
});

it("says that its tables have been dropped, and then makes them anew", async () => {
  const schema = freshSchema();
  const { runs } = openStores(url, { schema });
  await runs.list();
  await admin.query(`DROP SCHEMA ${schema} CASCADE`);
  await expect(runs.list()).rejects.toThrow(/have been dropped/);
  expect(await runs.list()).toEqual([]);
});

it("takes a schema's name as it is written", async () => {
  const schema = freshSchema(`É, "x"; '$1 ${freshName()}`);
  await openStores(url, { schema }).runs.save(runOf("r"));
  expect((await admin.query(`SELECT FROM ${pg.escapeIdentifier(schema)}.toolsure_runs`)).rowCount).toBe(1);
});
