import { codeOf } from "../errors.ts";
import { withFileLock } from "./file-lock.ts";
import { LOCK_WAIT_MS } from "./store-errors.ts";

/**
 * Runs `work` under the file's lock, and makes the file first if it is missing. What `work` returns, if anything,
 * replaces the file in one step. If the lock is lost meanwhile, nothing is replaced, and `work` runs again.
 * The file becomes its owner's alone, unless it is `shared`: then it keeps its mode.
 */
export async function updateFile(
  path: string,
  work: () => Promise<string | Uint8Array | undefined>,
  { shared = false }: { shared?: boolean } = {},
): Promise<void> {
  const fs = process.getBuiltinModule("node:fs/promises");
  const { dirname } = process.getBuiltinModule("node:path");
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    await fs.mkdir(dirname(path), { recursive: true, mode: shared ? 0o777 : 0o700 });
    // Fails on a read-only file, which a rename would not, and gives a link a target to resolve to.
    await fs.appendFile(path, "", { mode: shared ? 0o666 : 0o600 });
    const file = await fs.realpath(path);
    try {
      // Each use of the draft fails if a successor has deleted it, so a slow writer never overwrites a later one.
      return await withFileLock(`${file}.lock`, async (draft) => {
        const replacement = await work();
        if (replacement === undefined) return fs.unlink(draft);
        await fs.writeFile(draft, replacement, { flag: "r+", flush: true });
        if (shared) await fs.chmod(draft, (await fs.stat(file)).mode);
        await fs.rename(draft, file);
        // Makes the rename outlast a power cut. Windows can't open a folder, and the write has taken effect in any case.
        const folder = await fs.open(dirname(file), "r").catch(() => {});
        await folder?.sync().catch(() => {});
        await folder?.close();
      });
    } catch (error) {
      if (codeOf(error) !== "ENOENT" || performance.now() > deadline) throw error;
    }
  }
}
