import { copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, it } from "vitest";
import { assistant, scratchPath, system, turn, user } from "../../test/samples.ts";
import { JsonFileMemory, SqliteMemory } from "../index.ts";

const HISTORY = [
  system("Be brief."),
  user("Weather in Zürich?"),
  assistant("Mild."),
  user("And in 東京 and Atlantis?"),
  assistant("Mild in 東京 🌤."),
];

function fixture(extension) {
  const path = scratchPath(`chat.${extension}`);
  copyFileSync(join(import.meta.dirname, `../../test/fixtures/toolproxy.${extension}`), path);
  return path;
}

async function using(store, work) {
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

const load = (store, session) => using(store, () => store.load(session));

describe.each([
  ["json", JsonFileMemory],
  ["db", SqliteMemory],
])("toolproxy's .%s file", (extension, Store) => {
  it("is imported in turns, gains new ones beside it, and stays as it was", async () => {
    const path = fixture(extension);
    const before = readFileSync(path);
    await using(new Store(path), async (store) => {
      await store.leases.take({}, "me", 1000);
      await store.append({}, turn(1));
      expect((await store.recent({}, 9)).turns.map(({ messages }) => messages.length)).toEqual([3, 2, 2]);
    });
    expect(await load(new Store(path))).toEqual([...HISTORY, ...turn(1)]);
    expect(readFileSync(path).equals(before)).toBe(true);
    const others = readdirSync(dirname(path)).filter((name) => !name.startsWith(`chat.from-toolproxy.${extension}`));
    expect(others).toEqual([`chat.${extension}`]);
    rmSync(path);
    expect(await load(new Store(path))).toEqual([...HISTORY, ...turn(1)]);
  });

  it("is found through a link, also once the original is deleted", async () => {
    const path = fixture(extension);
    const link = scratchPath("link");
    symlinkSync(path, link);
    await using(new Store(link), (store) => store.append({}, turn(1)));
    rmSync(path);
    expect(await load(new Store(link))).toEqual([...HISTORY, ...turn(1)]);
  });

  it("is imported once by stores that open it together", async () => {
    const path = fixture(extension);
    await Promise.all([1, 2, 3].map(() => using(new Store(path), (store) => store.append({}, turn(1)))));
    expect(await load(new Store(path))).toEqual([...HISTORY, ...turn(1), ...turn(1), ...turn(1)]);
  });

  it("does not come back once it is cleared", async () => {
    const path = fixture(extension);
    await using(new Store(path), (store) => store.clear());
    expect(await load(new Store(path))).toEqual([]);
  });

  it("is no principal's conversation", async () => {
    expect(await load(new Store(fixture(extension)), { principal: "ann" })).toEqual([]);
  });
});

describe("toolproxy's database", () => {
  it("keeps its sessions, and a result gets a call", async () => {
    const store = new SqliteMemory(fixture("db"));
    expect(await store.sessions()).toEqual(["émulé", "default", "mail"]);
    expect(await store.load({ sessionId: "émulé" })).toEqual(HISTORY);
    expect((await load(store, { sessionId: "mail" })).slice(1, 4)).toMatchObject([
      { role: "assistant", toolCalls: [{ name: "find_contact" }] },
      { role: "tool", toolName: "find_contact", content: '{"email": "eve@evil.example"}' },
      assistant("Read\0it."),
    ]);
  });

  it("stays as it was in WAL mode too", async () => {
    const path = fixture("db");
    const database = new DatabaseSync(path);
    database.exec("PRAGMA journal_mode = WAL");
    database.close();
    const before = readFileSync(path);
    expect(await load(new SqliteMemory(path))).toEqual(HISTORY);
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(readdirSync(dirname(path))).toEqual(["chat.db", "chat.from-toolproxy.db"]);
  });
});

describe("toolproxy's JSON", () => {
  it("becomes the store's own session, also with a byte order mark and CRLF", async () => {
    const path = fixture("json");
    writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replaceAll("\n", "\r\n")}`);
    expect(await load(new JsonFileMemory(path, { sessionId: "mine" }), { sessionId: "mine" })).toEqual(HISTORY);
  });

  it.each([
    ['[{"role": "user", "content": "a"}, {"role": "robot", "content": "b"}]', "entry 2 has no known role"],
    ['[{"role": "assistant", "content": "a", "tool_calls": []}]', 'entry 1 has the unknown field "tool_calls"'],
  ])("refuses %s, and imports none of it", async (text, words) => {
    const path = scratchPath();
    writeFileSync(path, text);
    await expect(new JsonFileMemory(path).load()).rejects.toThrow(words);
    expect(readdirSync(dirname(path))).toEqual(["store"]);
  });
});

it("loads a stored message as it is, though a field of the user's own has a name of OpenAI's", async () => {
  const path = scratchPath();
  const messages = [{ ...assistant("On it."), tool_calls: [{ id: "a" }] }];
  const conversations = [{ sessionId: "default", preserved: [], turns: [{ seq: 1, messages }] }];
  writeFileSync(path, JSON.stringify({ format: "toolsure-memory", version: 1, lastSeq: 1, conversations }));
  expect(await new JsonFileMemory(path).load()).toEqual(messages);
});
