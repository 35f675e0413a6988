// What toolsure's own stores in other packages are built from. To write a store, implement `MemoryStore` instead.
export { keysIn, type Packed, packState, splitState, unpackState } from "../runs/pieces/pack-state.ts";
export { StateSplitter } from "../runs/pieces/state-splitter.ts";
export { type PruneOptions, prunedStatuses, readFilter } from "../runs/read-filter.ts";
export { cutToTokens, summaryPrompt } from "../windows/summary-prompt.ts";
export { BaseStore, MEMORY_OPTIONS } from "./base-store.ts";
export {
  grow,
  hitsInTurn,
  isTooLong,
  type Retention,
  type Scope,
  type Size,
  type Storage,
  sizeOf,
} from "./conversations.ts";
export { foldText, foldTurn } from "./fold-text.ts";
export { compareTurns, latestSystem } from "./replaced-turns.ts";
