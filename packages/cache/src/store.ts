export { CACHE_OPTIONS, type CacheSettings, checkOptions, type OptionChecks, readOptions } from "./cache-options.ts";
export { checkContent, isContent } from "./entries.ts";
export { hashesOf } from "./hashes.ts";
