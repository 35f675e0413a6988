import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { inspect } from "node:util";
import { Guard } from "@toolsure/guard";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { startPostgres } from "../../../../scripts/servers/services.ts";
import { runOf, spend, user } from "../test/samples.ts";
import { freshName, openStores, urlWith } from "../test/server.ts";
import { migratePostgres } from "./index.ts";

const PASSWORD = "open-sesame";
const QUOTA = { key: "k", amount: 1, max: 99 };

let server;
let url;
beforeAll(async () => {
  server = await startPostgres();
  url = urlWith({ password: PASSWORD }, server.url);
});
afterAll(() => server.close());

function poolOn(connectionString) {
  const pool = new pg.Pool({ connectionString });
  onTestFinished(() => pool.end());
  return pool;
}

const writeToAll = ({ memory, runs, quotas }) => [
  memory.append({}, [user("Hello")]),
  runs.save(runOf(freshName())),
  spend(quotas, QUOTA),
];

async function expectAllToFail(stores, words) {
  for (const { reason } of await Promise.allSettled(writeToAll(stores))) {
    expect(reason).toMatchObject({ code: "store_unavailable", message: expect.stringMatching(words) });
    expect(reason.message).toContain(`PostgreSQL at ${new URL(url).host}`);
    expect(inspect(reason, { depth: 9 })).not.toContain(PASSWORD);
  }
}

/** Stops every process of this file's server where it is, while `work` runs. */
async function whileFrozen(work) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(`SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1)::integer AS pid
    UNION ALL SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()`);
  await client.end();
  const signalAll = (signal) => {
    for (const { pid } of rows) {
      try {
        process.kill(pid, signal);
      } catch {
        // It has ended since.
      }
    }
  };
  signalAll("SIGSTOP");
  await work().finally(() => signalAll("SIGCONT"));
}

describe.each([
  ["a URL", () => url],
  ["a Pool with no timeout and no error listener", () => poolOn(url)],
])("given %s", (_, connection) => {
  it("fails while the server is stopped, also at first use, and recovers with what it had", async () => {
    const [used, unused] = [0, 1].map(() => openStores(connection(), { schema: freshName() }));
    const guard = new Guard({ tools: { pay: { maxCalls: 1 } } }, { quotas: used.quotas });
    await Promise.all(writeToAll(used));

    await server.stop();
    try {
      for (const stores of [used, unused]) await expectAllToFail(stores, /ECONNREFUSED/);
      expect((await guard.check("pay", {})).code).toBe("quota_store_failed");
    } finally {
      await server.start();
    }

    await Promise.all([used, unused].flatMap(writeToAll));
    expect([await used.memory.messageCount(), await unused.memory.messageCount()]).toEqual([2, 1]);
    expect([(await guard.check("pay", {})).code, (await guard.check("pay", {})).code]).toEqual([
      "allowed",
      "max_calls",
    ]);
  });

  it("gives up on a frozen server, closes meanwhile, and recovers", async () => {
    const options = { schema: freshName(), timeoutMs: 700 };
    await migratePostgres(url, { schema: options.schema });
    const [used, unused] = [0, 1].map(() => openStores(connection(), options));
    await Promise.all(writeToAll(used));

    await whileFrozen(async () => {
      // More than the pool has connections, so that some wait in its queue.
      const all = [used, used, used, used, unused];
      await Promise.all(all.map((stores) => expectAllToFail(stores, /no answer within timeoutMs \(700\)/)));
      await Promise.all(Object.values(unused).map((store) => store.close()));
    });

    await Promise.all([used, unused].flatMap(writeToAll));
    expect(await used.memory.messageCount()).toBe(3);
  });

  it("fails an operation whose connection is cut midway, and keeps none of it", async () => {
    const schema = freshName();
    const { memory } = openStores(connection(), { schema });
    await memory.load();
    const blocker = await poolOn(url).connect();
    onTestFinished(() => blocker.release(true));
    await blocker.query(`BEGIN; LOCK ${schema}.toolsure_turns`);

    const appending = memory.append({}, [user("Hello")]).catch((error) => error);
    const cut = "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted";
    await expect.poll(async () => (await blocker.query(cut)).rowCount, { timeout: 5000 }).toBe(1);
    expect((await appending).message).toMatch(/terminating connection/);
    await blocker.query("ROLLBACK");
    expect(await memory.sessions()).toEqual([]);
  });
});

it("passes over idle connections that died unnoticed, as after a failover", async () => {
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    near
      .on("close", () => far.destroy())
      .pipe(far)
      .pipe(near);
    sockets.push(near);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  const stores = openStores(urlWith({ port: relay.address().port }, url), { schema: freshName() });
  await Promise.all(writeToAll(stores));

  for (const near of sockets)
    near
      .unpipe()
      .on("data", () => near.resetAndDestroy())
      .resume();
  await stores.memory.append({}, [user("Again")]);
  expect(await stores.memory.messageCount()).toBe(2);
});

it("names a password that is wrong or missing", async () => {
  const pool = poolOn(url).on("error", () => {});
  await pool.query(`CREATE ROLE locked LOGIN PASSWORD 'another'`);
  const rules = (await pool.query("SHOW hba_file")).rows[0].hba_file;
  writeFileSync(rules, `host all locked 127.0.0.1/32 scram-sha-256\n${readFileSync(rules, "utf8")}`);
  await server.stop();
  await server.start();
  for (const password of [PASSWORD, ""])
    await expectAllToFail(
      openStores(urlWith({ username: "locked", password }, url)),
      /Check the user and the password/,
    );
});

it("names a database or a user that is not there", async () => {
  await expectAllToFail(
    openStores(urlWith({ pathname: "nowhere" }, url)),
    /"nowhere" does not exist\)\. Make the database/,
  );
  await expectAllToFail(openStores(urlWith({ username: "nobody" }, url)), /Check the user and the password/);
});
