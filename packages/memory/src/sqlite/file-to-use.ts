import { hasContent, importedPath } from "../toolproxy/imported-file.ts";
import { isToolproxyDatabase } from "../toolproxy/read-files.ts";

/** The file that a SQLite store keeps its tables in: the one at `path` or, if Python's toolproxy wrote that, one beside it. */
export async function fileToUse(path: string): Promise<string> {
  const beside = await importedPath(path);
  // The original may have been deleted or damaged since it was imported.
  const isOriginal = (await hasContent(path)) ? await isToolproxyDatabase(path) : undefined;
  return (isOriginal ?? (await hasContent(beside))) ? beside : path;
}
