import { filePath } from "@toolsure/base/node";
import type { ToolCacheOptions } from "./base-cache.ts";
import { LogFile } from "./log-file.ts";
import { LruToolCache } from "./lru-tool-cache.ts";

/** Keeps tools' results in a file, which outlives the process and which processes on one machine can share. */
export class FileToolCache extends LruToolCache {
  /** The file and its folder are made by the first write. */
  constructor(path: string | URL, options: ToolCacheOptions = {}) {
    super("FileToolCache", new LogFile(filePath("FileToolCache", path)), options);
  }
}
