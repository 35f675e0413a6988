import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withFileLock } from "@toolsure/base/node";

// A repository's folder holds one folder for each quantization, which appears whole, by a rename.
// This file names the one that was chosen when none was asked for.
const DEFAULT_QUANT = "default.txt";
const PARTIAL = ".partial-";

/** The cached GGUF file (its first part, if it is split), or undefined. */
export async function findCached(folder: string, quant: string | undefined): Promise<string | undefined> {
  const name = quant ?? (await readFile(join(folder, DEFAULT_QUANT), "utf8").catch(() => ""));
  if (!name) return undefined;
  const files = await readdir(join(folder, name)).catch(() => []);
  const [first] = files.filter((file) => /\.gguf$/i.test(file)).sort();
  return first && join(folder, name, first);
}

/** Makes `quant` the answer when none is asked for. */
export function setDefault(folder: string, quant: string): Promise<void> {
  return writeFile(join(folder, DEFAULT_QUANT), quant);
}

/** Lets `fill` write into a scratch folder, which enters the cache only if it succeeds. Needs the folder's lock. */
export async function addToCache(folder: string, quant: string, fill: (to: string) => Promise<void>): Promise<void> {
  const discard = (path: string) => rm(path, { recursive: true, force: true });
  // Left by a process that was killed.
  for (const name of await readdir(folder)) if (name.startsWith(PARTIAL)) await discard(join(folder, name));
  const partial = await mkdtemp(join(folder, PARTIAL));
  try {
    const model = join(partial, quant);
    await mkdir(model);
    await fill(model);
    await discard(join(folder, quant));
    await rename(model, join(folder, quant));
  } finally {
    await discard(partial);
  }
}

/** Runs `work` once no other caller, in any process, is filling this folder. */
export async function withLock<T>(folder: string, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true });
  // Losing the lock (the machine slept) can fail this download, but can't damage the cache.
  return withFileLock(join(folder, ".lock"), work, { staleMs: 10_000, maxWaitMs: Infinity, signal });
}
