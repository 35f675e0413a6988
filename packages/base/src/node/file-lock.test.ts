import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { updateFile, withFileLock, withFileLockSync } from "./index.ts";

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-lock-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "one");
}

/** A lock that another process holds, and last touched at `time`. */
function heldLock(time = new Date()) {
  const lock = newPath();
  mkdirSync(lock);
  writeFileSync(join(lock, "other.draft"), "");
  utimesSync(join(lock, "other.draft"), time, time);
  return lock;
}

test("callers take turns, get their own results and errors, and leave nothing behind", async () => {
  const lock = newPath();
  let inside = 0;
  const work = async () => {
    inside++;
    await sleep(5);
    return inside--;
  };
  const failing = withFileLock(lock, () => Promise.reject(new Error("mine"))).catch(({ message }) => message);
  expect(await Promise.all([failing, ...[1, 2, 3].map(() => withFileLock(lock, work))])).toEqual(["mine", 1, 1, 1]);
  expect(existsSync(lock)).toBe(false);
});

test.each([
  ["long ago", new Date(0)],
  ["in the future", new Date(Date.now() + 3_600_000)],
])("a lock last touched %s is taken over, by either kind of caller", async (_, time) => {
  expect(await withFileLock(heldLock(time), async () => "done")).toBe("done");
  expect(withFileLockSync(heldLock(time), () => "done")).toBe("done");
});

test("a holder keeps its lock fresh for as long as it works", async () => {
  await withFileLock(newPath(), async (draft) => {
    utimesSync(draft, 0, 0);
    await expect.poll(() => statSync(draft).mtimeMs, { timeout: 20_000 }).toBeGreaterThan(0);
  });
});

test("waiting ends at maxWaitMs or on abort, and leaves the holder's lock alone", async () => {
  const [lock, work, staleMs] = [heldLock(), vi.fn(), 60_000];
  await expect(withFileLock(lock, work, { staleMs, maxWaitMs: 0 })).rejects.toMatchObject({
    code: "store_unavailable",
  });
  await expect(withFileLock(lock, work, { staleMs, signal: AbortSignal.abort() })).rejects.toThrow("aborted");
  expect([work.mock.calls, readdirSync(lock)]).toEqual([[], ["other.draft"]]);
});

test("a holder that lost its lock does not release its successor's", () => {
  const lock = newPath();
  withFileLockSync(lock, () => {
    rmSync(join(lock, readdirSync(lock)[0]));
    writeFileSync(join(lock, "successor.draft"), "");
  });
  expect(readdirSync(lock)).toEqual(["successor.draft"]);
});

test("where no lock can be made, synchronous work runs without one, and async work fails", async () => {
  const file = newPath();
  writeFileSync(file, "");
  expect(withFileLockSync(join(file, "lock"), () => "done")).toBe("done");
  await expect(withFileLock(join(file, "lock"), async () => "done")).rejects.toMatchObject({ code: "ENOTDIR" });
});

test("an update that lost its lock replaces nothing, and runs again", async () => {
  const path = newPath();
  const seen = [];
  await updateFile(path, async () => {
    seen.push(readFileSync(path, "utf8"));
    if (seen.length === 1) rmSync(`${path}.lock`, { recursive: true });
    return `try ${seen.length}`;
  });
  expect([seen, readFileSync(path, "utf8")]).toEqual([["", ""], "try 2"]);
});
