import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { FILE_STORES } from "../test/file-stores.ts";
import { CHAT, scratchPath, system, turn } from "../test/samples.ts";
import { JsonFileMemory, SqliteMemory, SqliteRunStore } from "./index.ts";

const inTests = (name) => join(import.meta.dirname, "../test", name);
const isWindows = process.platform === "win32";

function fixture(name) {
  const path = scratchPath(name);
  copyFileSync(inTests(`fixtures/${name}`), path);
  return path;
}

function withSql(path, statements) {
  const database = new DatabaseSync(path);
  database.exec(statements);
  database.close();
  return path;
}

function withBytes(bytes) {
  const path = scratchPath();
  writeFileSync(path, bytes);
  return path;
}

async function expectRefused(open, path, code) {
  const before = readFileSync(path);
  const store = open(path);
  const refusal = { code, message: expect.stringContaining(path) };
  await expect(store.ids()).rejects.toMatchObject(refusal);
  await expect(store.write("new")).rejects.toMatchObject(refusal);
  await store.close();
  expect(readFileSync(path).equals(before)).toBe(true);
}

function runWriter(shell, nodeOptions, ...args) {
  const command = [process.execPath, "--conditions=toolsure-source", ...nodeOptions, inTests("writer.ts"), ...args];
  const ran = spawnSync("bash", ["-c", `${shell}; exec "$@"`, "-", ...command], { encoding: "utf8", timeout: 60_000 });
  return { ...ran, acknowledged: ran.stdout.trim().split("\n").slice(1) };
}

describe.each(Object.entries(FILE_STORES))("%s", (kind, open) => {
  it.skipIf(isWindows)("makes missing folders, and files that only their owner can read", async () => {
    const path = scratchPath("a/b/store");
    const store = open(path);
    await store.write("one");
    const modes = readdirSync(dirname(path)).map((name) => statSync(join(dirname(path), name)).mode & 0o777);
    expect(new Set(modes)).toEqual(new Set([0o600]));
    await store.close();
  });

  it("starts from an empty file, finishes its writes when closed, and leaves one file", async () => {
    const path = withBytes("");
    const store = open(pathToFileURL(path));
    expect(await store.ids()).toEqual([]);
    store.write("one");
    await store.close();
    expect(readdirSync(dirname(path))).toEqual(["store"]);
    expect(await store.ids()).toEqual(["one"]);
    await store.close();
  });

  it.skipIf(isWindows)("writes through a symbolic link", async () => {
    const [link, target] = [scratchPath(), withBytes("")];
    symlinkSync(target, link);
    const [writer, reader] = [open(link), open(target)];
    await writer.write("one");
    expect(await reader.ids()).toEqual(["one"]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    await Promise.all([writer.close(), reader.close()]);
  });

  it("names a path that is a folder", async () => {
    const path = scratchPath();
    mkdirSync(path);
    await expect(open(path).write("one")).rejects.toMatchObject({
      code: "store_unavailable",
      message: expect.stringContaining(path),
    });
  });

  it.each([
    ["text", () => withBytes("Dear diary,\n".repeat(99))],
    ["one byte", () => withBytes("x")],
    ["another program's JSON", () => withBytes('{"version": 1, "conversations": []}')],
    ["a JSON list", () => withBytes("[1]")],
    ["another program's database", () => withSql(scratchPath(), "CREATE TABLE orders (id)")],
  ])("refuses a file of %s, and leaves it alone", (_, make) => expectRefused(open, make(), "store_damaged"));

  it("refuses a file that was cut short, and works again once it is restored", async () => {
    const path = scratchPath();
    const store = open(path);
    await store.write("one");
    await store.close();
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.subarray(0, bytes.length / 2));
    await expectRefused(() => store, path, "store_damaged");
    writeFileSync(path, bytes);
    expect(await store.ids()).toEqual(["one"]);
    await store.close();
  });

  it.skipIf(isWindows)(
    "reports a full disk, keeps what it acknowledged, and lets the process end",
    async () => {
      const path = scratchPath();
      const { acknowledged, stderr, status } = runWriter(
        `ulimit -f ${kind === "JsonFileMemory" ? 20 : 200}`,
        [],
        kind,
        path,
        "w",
        "999",
      );
      expect(status).toBe(1);
      expect(stderr).toContain(`store_unavailable: Could not use ${path}`);
      expect(stderr).toContain("disk is not full");
      expect(acknowledged.length).toBeGreaterThan(0);
      const store = open(path);
      await store.write("later");
      expect((await store.ids()).sort()).toEqual([...acknowledged, "later"].sort());
      await store.close();
    },
    60_000,
  );
});

describe("format version 1", () => {
  it.each([
    ["memory-v1.json", JsonFileMemory],
    ["stores-v1.db", SqliteMemory],
  ])("of %s opens, and can be added to", async (name, Store) => {
    const store = new Store(fixture(name));
    const session = { ...CHAT, principal: "ann" };
    await store.append(session, turn(9), { turnId: "t2" });
    await store.append(session, turn(4));
    expect(await store.load(session)).toEqual([system("Be brief."), ...turn(2), ...turn(3), ...turn(4)]);
    expect((await store.recent(session, 1)).summary).toEqual({ text: "Ann asked twice.", through: 2 });
    expect(await store.search("ÉCOLE")).toEqual([
      { sessionId: "default", message: { role: "user", content: "école\0\ud800", labels: ["private"] } },
    ]);
    await store.close();
  });

  it("of a run store opens, from the file that it shares with a memory", async () => {
    const store = new SqliteRunStore(fixture("stores-v1.db"));
    const run = await store.load("r1");
    expect(run).toMatchObject({ status: "paused", pending: [{ tool: "pay" }], revision: 1, state: '{"step":1}' });
    expect(await store.save({ ...run, revision: 2 })).toBe(true);
    expect(await store.list({ principal: "ann", status: "paused" })).toHaveLength(1);
    await store.close();
  });
});

describe("a JSON file", () => {
  const sample = readFileSync(inTests("fixtures/memory-v1.json"), "utf8");
  const refuses = (text, code) => expectRefused(FILE_STORES.JsonFileMemory, withBytes(text), code);

  it("may have a byte order mark and Windows line ends", async () => {
    const store = new JsonFileMemory(withBytes(`\ufeff${sample.replaceAll("\n", "\r\n")}`));
    expect(await store.sessions({ principal: "ann" })).toEqual(["chat"]);
    expect(await new JsonFileMemory(withBytes("\ufeff\r\n")).load()).toEqual([]);
  });

  it("is quoted in an error without its control characters", async () => {
    const error = await new JsonFileMemory(withBytes("\x1b[2J\nhi")).load().catch((thrown) => thrown);
    expect(error.message).toContain('" [2J hi"');
  });

  it("of a later version is refused", () => refuses(sample.replace('"version": 1', '"version": 2'), "store_too_new"));
  it("with a broken message is refused", () => refuses(sample.replace('"assistant"', '"robot"'), "store_damaged"));
  it("that is not UTF-8 is refused", () => refuses(Buffer.from(sample, "latin1"), "store_damaged"));
});

describe("a SQLite file", () => {
  it.each([
    ["SqliteMemory", "memory", "SqliteRunStore"],
    ["SqliteRunStore", "runs", "SqliteMemory"],
  ])("with a later version of %s is refused by that store alone", async (kind, format, otherKind) => {
    const path = withSql(fixture("stores-v1.db"), `UPDATE toolsure_formats SET version = 99 WHERE name = '${format}'`);
    await expectRefused(FILE_STORES[kind], path, "store_too_new");
    const other = FILE_STORES[otherKind](path);
    await expect(other.write("one")).resolves.not.toBe(false);
    await other.close();
  });

  it("with a broken row is named", async () => {
    const path = withSql(fixture("stores-v1.db"), "UPDATE toolsure_turns SET messages = '[{'");
    const store = new SqliteMemory(path);
    await expect(store.load()).rejects.toMatchObject({ code: "store_damaged", message: expect.stringContaining(path) });
    await store.close();
  });

  it("that another connection has locked is waited for, while reads and timers go on", async () => {
    const path = fixture("stores-v1.db");
    const store = new SqliteMemory(path);
    await store.sessions();
    const other = new DatabaseSync(path);
    other.exec("BEGIN IMMEDIATE");
    const appending = store.append(CHAT, turn(1));
    await sleep(20);
    expect(await store.load(CHAT)).toEqual([]);
    other.close();
    await appending;
    expect(await store.load(CHAT)).toEqual(turn(1));
    await store.close();
  });

  it('is not made for ":memory:"', async () => {
    const [store, other] = [new SqliteMemory(":memory:"), new SqliteMemory(":memory:")];
    await store.append(CHAT, turn(1));
    expect([await store.messageCount(CHAT), await other.messageCount(CHAT)]).toEqual([2, 0]);
  });

  it.skipIf(isWindows)(
    "on a Node without SQLite gives an error that names the version needed",
    () => {
      const { stderr } = runWriter(":", ["--no-experimental-sqlite"], "SqliteMemory", scratchPath(), "w", "1");
      expect(stderr).toContain("SQLite needs Node 22.13 or later");
    },
    60_000,
  );
});

it("SqliteMemory leaves no cleared text in its file or its log, while it is open", async () => {
  const path = scratchPath();
  const memory = new SqliteMemory(path);
  const inFile = () =>
    readdirSync(dirname(path)).some((name) => readFileSync(join(dirname(path), name)).includes("Ida"));
  await memory.append(CHAT, turn("I am Ida."));
  expect(inFile()).toBe(true);
  await memory.clear(CHAT);
  expect(inFile()).toBe(false);
  await memory.close();
});
