import type { Memory, MemoryStore, Message, Session } from "@toolsure/core";

/** The latest `turns` turns of a conversation, or all that a memory with no store gives. */
export async function readMemory(
  memory: Memory,
  session: Session,
  turns: number,
): Promise<{ messages: Message[]; more: boolean }> {
  const store = storeOf(memory);
  if (!store) return { messages: await memory.load(session), more: false };
  const read = (await store.recent(session, turns + 1)).turns;
  return { messages: read.slice(-turns).flatMap(({ messages }) => messages), more: read.length > turns };
}

/** What changes whenever a conversation does. Only a store can tell. */
export async function revisionOf(memory: Memory, session: Session): Promise<number | undefined> {
  const store = storeOf(memory);
  return store && ((await store.recent(session, 1)).turns[0]?.seq ?? 0);
}

/** A memory's conversations, the last written first. One that can't list everybody's is asked about `principals`. */
export async function listMemory(
  memory: Memory,
  principals: Iterable<string | undefined>,
  limit: number,
): Promise<Session[]> {
  const all = await storeOf(memory)?.conversations?.({ limit });
  if (all) return all;
  const found: Session[] = [];
  for (const principal of new Set([undefined, ...principals])) {
    for (const sessionId of (await memory.sessions?.({ principal })) ?? []) found.push({ sessionId, principal });
  }
  return found.slice(0, limit);
}

/** A window's own `load` gives only the end of a conversation, and may ask a model for a summary. */
function storeOf(memory: Memory): MemoryStore | undefined {
  return [memory, "store" in memory && memory.store].find(isStore);
}

function isStore(value: unknown): value is MemoryStore {
  return typeof value === "object" && value !== null && "recent" in value && typeof value.recent === "function";
}
