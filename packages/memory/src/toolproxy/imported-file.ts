/** Where a store keeps what it has imported from toolproxy's file, and all later turns: `chat.db` has `chat.from-toolproxy.db`. */
export async function importedPath(original: string): Promise<string> {
  const { realpath } = process.getBuiltinModule("node:fs/promises");
  const { format, parse } = process.getBuiltinModule("node:path");
  // Processes may know one file by several links.
  const { dir, name, ext } = parse(await realpath(original).catch(() => original));
  return format({ dir, name: `${name}.from-toolproxy`, ext });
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
