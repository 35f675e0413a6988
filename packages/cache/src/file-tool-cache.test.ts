import { execFile } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { appendFile, symlink, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { call, newPath } from "../test/scratch.ts";
import { FileToolCache } from "./index.ts";

const FIXTURE = readFileSync(new URL("../test/fixtures/version-1.jsonl", import.meta.url), "utf8");
const OSLO = { toolName: "get_weather", args: { city: "Oslo" }, principal: "ann" };
// Two seconds after the fixture was written.
const THEN = { now: () => 1_700_000_002_000 };
const onUnix = test.skipIf(process.platform === "win32");

async function fileWith(content) {
  const path = newPath();
  await writeFile(path, content);
  return path;
}

test.each([
  ["as it was written", FIXTURE],
  ["with a BOM", `\uFEFF${FIXTURE}`],
  ["with CRLF", FIXTURE.replaceAll("\n", "\r\n")],
  ["with empty lines", `\n${FIXTURE.replaceAll("\n", "\n\n")}`],
  ["without its last newline", FIXTURE.trimEnd()],
  ["with a last line that a crash has cut", `${FIXTURE}{"set":{"key":"abc`],
  ["with a cut line among the others", FIXTURE.replace("\n", '\n{"set":{"key":"a}}\n')],
  ["with a cut line right before each whole one", FIXTURE.replaceAll("\n{", '\n{"set":{"content":"Sn{')],
  ["with two whole lines joined", FIXTURE.replace('\n{"drop"', '{"drop"')],
  ["with the zeros that a power cut leaves", `${FIXTURE.replace('{"drop"', '\0\0{"drop"')}\0\0\0`],
])("a version 1 file is read and added to, %s", async (_, content) => {
  const path = await fileWith(content);
  const cache = new FileToolCache(path, THEN);
  expect(await cache.stats()).toEqual({ hits: 0, misses: 0, size: 2 });
  await cache.set(call(1), "new");

  const reopened = new FileToolCache(path, THEN);
  expect(await reopened.get(OSLO)).toBe("Snø, −3 °C");
  expect(await reopened.get(call({ zoom: 2 }, "map"))).toEqual([
    { type: "image", data: "aGk=", mediaType: "image/png" },
  ]);
  expect(await reopened.get(call({ q: "invalidated" }))).toBeUndefined();
  expect(await reopened.get(call({ q: "expired" }))).toBeUndefined();
  expect(await reopened.get(call(1))).toBe("new");
});

test("a line that is cut at any byte spoils no other", async () => {
  const [header, first, ...rest] = FIXTURE.split(/(?<=\n)/).map((line) => Buffer.from(line));
  const path = newPath();
  for (let cut = 1; cut < first.length - 1; cut++) {
    await writeFile(path, Buffer.concat([header, first.subarray(0, cut), first, ...rest]));
    expect(await new FileToolCache(path, THEN).get(OSLO)).toBe("Snø, −3 °C");
  }
});

test("a result that was stored with no expiry ends by its reader's ttlMs", async () => {
  const path = await fileWith(FIXTURE);
  expect(await new FileToolCache(path).get(OSLO)).toBeUndefined();
  expect(await new FileToolCache(path, { ttlMs: Infinity }).get(OSLO)).toBe("Snø, −3 °C");
});

test.each(["", "\n", "\uFEFF"])("a file that holds only %j is an empty cache", async (content) => {
  const path = await fileWith(content);
  await new FileToolCache(path).set(call(1), "a");
  expect(await new FileToolCache(pathToFileURL(path)).get(call(1))).toBe("a");
});

test.each([
  ["another program's", '{"name":"my-app"}\n', "store_damaged", "is not a toolsure cache file"],
  ["binary", Buffer.from([0x53, 0x51, 0, 0xff]), "store_damaged", "is not a toolsure cache file"],
  ["newer", FIXTURE.replace('"version":1', '"version":2'), "store_too_new", "has format version 2"],
  ["damaged", FIXTURE.replace('"savedAt"', "savedAt"), "store_damaged", "damaged at line 2"],
  ["misshapen", FIXTURE.replace('"Snø, −3 °C"', "7"), "store_damaged", "damaged at line 2"],
  ["re-encoded", Buffer.from(FIXTURE.replace("−", "-"), "latin1"), "store_damaged", "damaged at line 2"],
  ["written-on", `${FIXTURE}my notes`, "store_damaged", "damaged at line 7"],
])("%s file is named in the error, and never changed", async (_, content, code, message) => {
  const path = await fileWith(content);
  const cache = new FileToolCache(path);
  for (const use of [cache.get(OSLO), cache.set(OSLO, "a"), cache.invalidate("map"), cache.clear(), cache.stats()].map(
    (promise) => promise.catch((error) => error),
  )) {
    expect(await use).toMatchObject({ code, message: expect.stringContaining(path) });
    expect((await use).message).toContain(message);
  }
  expect(readFileSync(path)).toEqual(Buffer.from(content));
  expect(readdirSync(dirname(path))).toEqual(["cache.jsonl"]);
});

test("damage to lines that were read before is not overwritten, and deleting the file mends the cache", async () => {
  const path = await fileWith(FIXTURE);
  const cache = new FileToolCache(path);
  await cache.stats();
  const damaged = FIXTURE.replace('"savedAt"', "'savedAt'");
  await writeFile(path, damaged);
  await expect(cache.clear()).rejects.toThrow("damaged at line 2");
  expect(readFileSync(path, "utf8")).toBe(damaged);
  rmSync(path);
  await cache.set(call(1), "a");
  expect((await cache.stats()).size).toBe(1);
});

test("a folder, or no path, is refused", async () => {
  await expect(new FileToolCache(dirname(newPath())).set(call(1), "a")).rejects.toMatchObject({
    code: "store_unavailable",
  });
  expect(() => new FileToolCache({ ttlMs: 5 })).toThrow("needs a path first");
  expect(() => new FileToolCache("a", { ttl: 5 })).toThrow(`FileToolCache's options has no "ttl"`);
});

onUnix("the first write makes the file, for its owner alone, with no arguments or principal in it", async () => {
  const path = join(newPath(), "deep", "cache.jsonl");
  const cache = new FileToolCache(path);
  await cache.get(OSLO);
  expect(existsSync(path)).toBe(false);
  await cache.set({ ...OSLO, principal: "ann@example.com" }, "Sunny");
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readFileSync(path, "utf8")).not.toMatch(/Oslo|ann@example/);
  await cache.clear();
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readFileSync(path, "utf8")).not.toContain("Sunny");
});

onUnix("a link to the file stays a link", async () => {
  const path = await fileWith(FIXTURE);
  await symlink(path, `${path}.link`);
  await new FileToolCache(`${path}.link`).clear();
  expect(lstatSync(`${path}.link`).isSymbolicLink()).toBe(true);
  expect((await new FileToolCache(path).stats()).size).toBe(0);
});

test("a hit writes nothing, and the next write adds one line that keeps it for the next process", async () => {
  const path = newPath();
  const cache = new FileToolCache(path, { maxSize: 3 });
  for (const key of [1, 2]) await cache.set(call(key), "a");
  const before = readFileSync(path, "utf8");
  await cache.get(call(1));
  expect(readFileSync(path, "utf8")).toBe(before);
  await cache.set(call(3), "a");
  expect(readFileSync(path, "utf8").replace(before, "")).toMatch(/^.+\n$/);

  const next = new FileToolCache(path, { maxSize: 3 });
  await next.set(call(4), "a");
  expect([await next.get(call(1)), await next.get(call(2))]).toEqual(["a", undefined]);
});

test("the file stays small however much passes through it, and a reader follows the rewrites", async () => {
  const path = newPath();
  const [writer, reader] = [new FileToolCache(path, { maxSize: 2 }), new FileToolCache(path)];
  for (let key = 0; key < 60; key++) {
    await writer.set(call(key), "雨".repeat(5000));
    expect((await reader.stats()).size).toBe(Math.min(key + 1, 2));
    expect(statSync(path).size).toBeLessThan(150_000);
  }
});

test("a result lives for the shorter of its writer's and its reader's ttlMs", async () => {
  const path = newPath();
  const at = (time, ttlMs) => new FileToolCache(path, { ttlMs, now: () => time });
  await at(0, 100).set(call(1), "a");
  expect(await at(50).get(call(1))).toBe("a");
  expect(await at(50, 10).get(call(1))).toBeUndefined();
  expect(await at(150).get(call(1))).toBeUndefined();
});

test("a line that is still being written is read once it is whole", async () => {
  const cut = FIXTURE.indexOf("Snø");
  const path = await fileWith(FIXTURE.slice(0, cut));
  const cache = new FileToolCache(path, THEN);
  expect(await cache.get(OSLO)).toBeUndefined();
  await appendFile(path, FIXTURE.slice(cut));
  expect(await cache.get(OSLO)).toBe("Snø, −3 °C");
});

test("lookups go on while a write waits for a lock, which it takes over once its holder is silent", async () => {
  const path = await fileWith(FIXTURE);
  const draft = join(`${path}.lock`, "other.draft");
  mkdirSync(dirname(draft));
  await writeFile(draft, "");
  const cache = new FileToolCache(path, THEN);
  const writing = cache.set(OSLO, "Sunny");
  expect(await cache.get(OSLO)).toBe("Snø, −3 °C");
  await utimes(draft, 0, 0);
  await writing;
  expect(await cache.get(OSLO)).toBe("Sunny");
});

test("a writer that loses its lock starts again from what its successor left", async () => {
  const path = await fileWith(FIXTURE);
  const successors = await fileWith("");
  await new FileToolCache(successors).set(call(1), "theirs");
  const writing = new FileToolCache(path).set(call(2), "ours");
  while (!existsSync(`${path}.lock`) || readdirSync(`${path}.lock`).length === 0) await setImmediate();
  rmSync(`${path}.lock`, { recursive: true });
  renameSync(successors, path);
  await writing;
  const cache = new FileToolCache(path);
  expect([await cache.get(call(1)), await cache.get(call(2))]).toEqual(["theirs", "ours"]);
});

onUnix("a full disk gives an error that names the file, and loses nothing", async () => {
  const path = newPath();
  const script = join(import.meta.dirname, "../test/fill-disk.ts");
  const command = ["-c", 'ulimit -f 32 && exec "$@"', "sh", process.execPath, "--conditions=toolsure-source", script];
  const { stored, errors } = JSON.parse((await promisify(execFile)("sh", [...command, path])).stdout);
  const error = { code: "store_unavailable", message: expect.stringContaining(`${path} could not be written: EFBIG`) };
  expect(errors).toEqual([error, error, error]);
  expect(stored).toBeGreaterThan(2);
  expect(readdirSync(dirname(path))).toEqual(["cache.jsonl"]);

  const cache = new FileToolCache(path);
  await cache.set(call("later"), "a");
  for (let key = 0; key < stored; key++) expect(await cache.get(call(key))).toHaveLength(3000);
});
