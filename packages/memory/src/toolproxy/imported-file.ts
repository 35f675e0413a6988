import { codeOf } from "@toolsure/base";

/** Where a store keeps what it has imported from toolproxy's file, and all later turns: `chat.db` has `chat.from-toolproxy.db`. */
export async function importedPath(original: string): Promise<string> {
  const { format, parse } = process.getBuiltinModule("node:path");
  // Processes may know one file by several links.
  const { dir, name, ext } = parse(await targetOf(original));
  return format({ dir, name: `${name}.from-toolproxy`, ext });
}

/** Where a path leads, also through a link whose file has been deleted. */
async function targetOf(path: string, hopsLeft = 40): Promise<string> {
  const { readlink, realpath } = process.getBuiltinModule("node:fs/promises");
  const { dirname, resolve } = process.getBuiltinModule("node:path");
  try {
    return await realpath(path);
  } catch (error) {
    const link = codeOf(error) === "ENOENT" ? await readlink(path).catch(() => undefined) : undefined;
    const next = link && resolve(await realpath(dirname(path)), link);
    return next && hopsLeft > 0 ? targetOf(next, hopsLeft - 1) : path;
  }
}

/** Whether a file is there and not empty. It is not opened, since closing it would drop this process's SQLite locks on it. */
export async function hasContent(path: string): Promise<boolean> {
  const { stat } = process.getBuiltinModule("node:fs/promises");
  return stat(path).then(
    ({ size }) => size > 0,
    () => false,
  );
}

/** Shares one call of `work`. A failure is not kept, since the file may be restored. */
export function onceItWorks<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= work().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}
