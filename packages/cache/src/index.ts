export type { ToolCacheOptions } from "./base-cache.ts";
export { FileToolCache } from "./file-tool-cache.ts";
export { InMemoryToolCache } from "./in-memory-tool-cache.ts";
