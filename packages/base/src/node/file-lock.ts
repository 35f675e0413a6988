import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, realpath, rename, rm, rmdir, stat, unlink, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRecord } from "../json.ts";

// The lock is a folder, and belongs to the writer whose draft is alone in it. Renaming the draft over the file both
// commits and unlocks. Whoever waits deletes a draft that has gone quiet; if its writer was only slow, that rename fails
// and it starts again. proper-lockfile would let the slow writer overwrite its successor, and its exit hook makes a file
// size limit end the process.
const QUIET_MS = 2000;
const RENEW_MS = 400;
const MAX_WAIT_MS = 30_000;

/** Runs under the lock, perhaps more than once. What it returns, if anything, replaces the file in one step. */
export type LockedWork = () => Promise<string | Uint8Array | undefined>;

/** Does `work` while no other process holds the lock of this file, which must exist. */
export async function withFileLock(path: string, work: LockedWork): Promise<void> {
  const file = await realpath(path);
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  while (!(await attempt(file, work))) {
    if (performance.now() > giveUpAt) throw new Error(`other processes held its lock for ${MAX_WAIT_MS} ms`);
    await sleep(1 + Math.random() * 20);
  }
}

async function attempt(file: string, work: LockedWork): Promise<boolean> {
  const folder = `${file}.lock`;
  const draft = join(folder, `${randomUUID()}.draft`);
  const renewal = setInterval(() => utimes(draft, new Date(), new Date()).catch(() => {}), RENEW_MS).unref();
  try {
    if (!(await claim(folder, draft))) return false;
    const replacement = await work();
    if (replacement !== undefined) {
      // "r+" does not bring back a draft that has been deleted.
      await writeFile(draft, replacement, { flag: "r+", flush: true });
      await rename(draft, file);
      await syncFolder(dirname(file));
    } else await unlink(draft);
    return true;
  } catch (error) {
    // The draft, or the folder while it was empty, was deleted by another writer.
    if (isRecord(error) && error.code === "ENOENT") return false;
    throw error;
  } finally {
    clearInterval(renewal);
    await rm(draft, { force: true })
      .then(() => rmdir(folder))
      .catch(() => {});
  }
}

async function claim(folder: string, draft: string): Promise<boolean> {
  const rivals = async (): Promise<string[]> =>
    (await readdir(folder))
      .map((name) => join(folder, name))
      .filter((each) => each.endsWith(".draft") && each !== draft);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const holders = await rivals();
  for (const holder of holders) {
    const { mtimeMs } = await stat(holder);
    // Either way, since the clock may have been set back.
    if (Math.abs(Date.now() - mtimeMs) > QUIET_MS) await unlink(holder);
  }
  if (holders.length > 0) return false;
  await writeFile(draft, "", { flag: "wx", mode: 0o600 });
  return (await rivals()).length === 0;
}

// Makes the rename outlast a power cut. Windows can't open a folder, and the write has taken effect in any case.
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r").catch(() => {});
  await handle?.sync().catch(() => {});
  await handle?.close();
}
