import { appendFile, mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { withFileLock } from "@toolsure/base/node";

/** Replaces a file with what `change` makes of it, atomically, one process at a time. `change` may be called again. */
export async function updateFile(path: string, change: (bytes: Uint8Array) => string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  // Fails on a read-only file, which a rename would not, and gives a link a target to resolve to.
  await appendFile(path, "", { mode: 0o600 });
  await withFileLock(path, async () => change(await readFile(path)));
}
