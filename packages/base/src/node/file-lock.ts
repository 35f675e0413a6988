import { sleep } from "../abort.ts";
import { codeOf } from "../errors.ts";
import { sleepSync } from "./sleep-sync.ts";
import { LOCK_WAIT_MS, lockedFile } from "./store-errors.ts";

// A lock is a folder. It belongs to the process whose draft, a file with a random name, is alone in it. The holder
// keeps touching its draft, and a process that waits deletes a draft that has gone stale. So a holder that was only
// slow can tell that it has lost the lock, and can't release its successor's. proper-lockfile can do neither.
const STALE_MS = 2000;

/** How a lock is waited for. */
interface LockOptions {
  /** A holder that has been silent for this long counts as dead. Default 2,000. */
  staleMs?: number;
  /** How long to wait before failing with `store_unavailable`. Default 30,000. */
  maxWaitMs?: number;
  signal?: AbortSignal | undefined;
}

/** Runs `work` while no other caller, in any process, holds the lock `folder`. `draft` is gone if the lock is lost. */
export async function withFileLock<T>(
  folder: string,
  work: (draft: string) => Promise<T>,
  { staleMs = STALE_MS, maxWaitMs = LOCK_WAIT_MS, signal }: LockOptions = {},
): Promise<T> {
  const { utimes } = process.getBuiltinModule("node:fs");
  const draft = newDraftIn(folder);
  const deadline = performance.now() + maxWaitMs;
  while (!tryLock(folder, draft, staleMs)) {
    if (performance.now() > deadline) throw lockedFile(folder);
    await sleep(1 + (Math.random() * staleMs) / 100, signal);
  }
  const renewal = setInterval(() => utimes(draft, new Date(), new Date(), () => {}), staleMs / 5).unref();
  try {
    return await work(draft);
  } finally {
    clearInterval(renewal);
    unlock(folder, draft);
  }
}

/** The same for brief work that can't be async. Where no lock can be made, as in a read-only folder, it runs without. */
export function withFileLockSync<T>(folder: string, work: () => T): T {
  const draft = newDraftIn(folder);
  const deadline = performance.now() + LOCK_WAIT_MS;
  while (unlessFailing(() => tryLock(folder, draft, STALE_MS)) === false) {
    if (performance.now() > deadline) throw lockedFile(folder);
    sleepSync(Math.random() * 2);
  }
  try {
    return work();
  } finally {
    unlock(folder, draft);
  }
}

function newDraftIn(folder: string): string {
  return process.getBuiltinModule("node:path").join(folder, `${crypto.randomUUID()}.draft`);
}

// Synchronous, so that both kinds of caller share it. It touches only the entries of one small folder.
function tryLock(folder: string, draft: string, staleMs: number): boolean {
  const fs = process.getBuiltinModule("node:fs");
  const { dirname, join } = process.getBuiltinModule("node:path");
  const otherDrafts = (): string[] =>
    fs
      .readdirSync(folder)
      .map((name) => join(folder, name))
      .filter((path) => path.endsWith(".draft") && path !== draft);
  let locked = false;
  let isNew = true;
  try {
    isNew = fs.mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined;
    // Any user who may write beside the lock may take it over.
    if (isNew) unlessFailing(() => fs.chmodSync(folder, fs.statSync(dirname(folder)).mode));
    const holders = isNew ? [] : otherDrafts();
    // In either direction, since the clock may have been set back.
    for (const holder of holders)
      if (Math.abs(Date.now() - fs.statSync(holder).mtimeMs) > staleMs) fs.unlinkSync(holder);
    if (holders.length > 0) return false;
    fs.writeFileSync(draft, "", { flag: "wx", mode: 0o600 });
    locked = otherDrafts().length === 0;
  } catch (error) {
    // Another process has just deleted a draft or the folder, which Deno's mkdir calls EEXIST, or another user has just made it.
    const wasDeleted =
      codeOf(error) === "EEXIST" ? !unlessFailing(() => fs.statSync(folder).isFile()) : codeOf(error) === "ENOENT";
    if (!wasDeleted && (isNew || codeOf(error) !== "EACCES")) throw error;
  } finally {
    if (!locked) unlock(folder, draft);
  }
  return locked;
}

// The draft may be gone already, and the folder stays while another's draft is in it.
function unlock(folder: string, draft: string): void {
  const { rmdirSync, unlinkSync } = process.getBuiltinModule("node:fs");
  unlessFailing(() => unlinkSync(draft));
  unlessFailing(() => rmdirSync(folder));
}

function unlessFailing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
