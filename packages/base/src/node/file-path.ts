import { must, type Rule } from "../check-options.ts";
import { ConfigError } from "../errors.ts";

/** What `filePath` takes. */
export const FILE_PATH: Rule = must("a file's path or file: URL", (path) =>
  path instanceof URL ? path.protocol === "file:" : typeof path === "string" && path !== "",
);

/** A path or `file:` URL as an absolute path, which a later change of directory does not move. `owner` was given it. */
export function filePath(owner: string, path: string | URL): string {
  if (!FILE_PATH.test(path)) {
    throw new ConfigError(`${owner} needs a path first. It takes the path of its file, or a file: URL.`);
  }
  if (path instanceof URL) return process.getBuiltinModule("node:url").fileURLToPath(path);
  return process.getBuiltinModule("node:path").resolve(path);
}
