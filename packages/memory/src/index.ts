export { JsonFileMemory } from "./json/json-file-memory.ts";
export { InMemoryRunStore } from "./runs/in-memory-run-store.ts";
export { SqliteRunStore } from "./runs/sqlite-run-store.ts";
export { SqliteMemory } from "./sqlite/sqlite-memory.ts";
export { ConversationBuffer } from "./stores/conversation-buffer.ts";
export type { SummaryRequest } from "./windows/summary-prompt.ts";
export { SummaryWindowMemory, type SummaryWindowOptions } from "./windows/summary-window-memory.ts";
export { SlidingWindowMemory, TokenWindowMemory } from "./windows/window-memory.ts";
