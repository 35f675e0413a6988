// What toolsure's own caches in other packages are built from. To write a cache, implement `ToolCache` instead.
export { BaseCache } from "./base-cache.ts";
export { checkContent, isContent } from "./entries.ts";
export { hashesOf } from "./hashes.ts";
