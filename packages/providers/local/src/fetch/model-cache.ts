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

/** The cached file of a quantization. If it is missing, `fill` writes it, and other callers in any process wait. */
export async function findOrAdd(
  folder: string,
  { quant, isDefault, signal }: { quant: string; isDefault: boolean; signal: AbortSignal | undefined },
  fill: (to: string) => Promise<void>,
): Promise<string | undefined> {
  await mkdir(folder, { recursive: true });
  const add = async (): Promise<void> => {
    if (!(await findCached(folder, quant))) await addToCache(folder, quant, fill);
    if (isDefault) await writeFile(join(folder, DEFAULT_QUANT), quant);
  };
  // Losing the lock (the machine slept) can fail this download, but can't damage the cache.
  await withFileLock(join(folder, ".lock"), add, { staleMs: 10_000, maxWaitMs: Infinity, signal });
  return findCached(folder, quant);
}

/** Lets `fill` write into a scratch folder, which enters the cache only if it succeeds. Needs the folder's lock. */
async function addToCache(folder: string, quant: string, fill: (to: string) => Promise<void>): Promise<void> {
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
