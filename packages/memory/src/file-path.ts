import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ConfigError } from "@toolsure/core";

/** The absolute path of a store's file, so that a later change of directory does not move it. */
export function filePath(owner: string, path: string | URL): string {
  if (path instanceof URL && path.protocol === "file:") return fileURLToPath(path);
  if (typeof path === "string" && path !== "") return resolve(path);
  throw new ConfigError(`${owner} takes the path of its file first: new ${owner}(path).`);
}
