import type { IdentifiedTurn, Memory, MemoryStore, Session } from "@toolsure/core";

/** The latest `count` entries of a conversation, or as one entry all that a memory with no store gives. */
export async function readMemory(
  memory: Memory,
  session: Session,
  count: number,
): Promise<{ entries: IdentifiedTurn[]; more: boolean }> {
  const store = storeOf(memory);
  if (!store) return { entries: [{ seq: 0, messages: await memory.load(session) }], more: false };
  // Only `lastTurns` gives the ids that name each turn's run.
  const read = (await store.lastTurns?.(session, count + 1)) ?? (await store.recent(session, count + 1)).turns;
  return { entries: read.slice(-count), more: read.length > count };
}

/** The entries that a conversation has got since the one with this `seq`. A memory with no store gives all. */
export async function entriesAfter(memory: Memory, session: Session, seq: number): Promise<IdentifiedTurn[]> {
  for (let count = 1; ; count *= 8) {
    const { entries, more } = await readMemory(memory, session, count);
    if (!storeOf(memory)) return entries;
    const later = entries.filter((entry) => entry.seq > seq);
    if (!more || later.length < entries.length) return later;
  }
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
