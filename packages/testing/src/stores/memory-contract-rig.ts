import { type MemoryStore, type MemoryStoreOptions, type Message, type Session, textOf } from "@toolsure/core";
import type { StoreChecks } from "./store-cases.ts";

/** What a conversation store has to do, by name. */
export type MemoryChecks = StoreChecks<MemoryStore, MemoryStoreOptions>;

/** The session that most cases use. */
export const CHAT: Session = { sessionId: "chat" };

/** A user's message. */
export const user = (content: string): Message => ({ role: "user", content });
/** A system message. */
export const system = (content: string): Message => ({ role: "system", content });

/** Two messages: `q<n>` and `a<n>`. */
export function turn(n: number): Message[] {
  return [user(`q${n}`), { role: "assistant", content: `a${n}` }];
}

/** Four messages: a question, a call, its result and an answer. */
export function toolTurn(n: number): Message[] {
  const [callId, toolName] = [`call${n}`, "lookup"];
  return [
    user(`q${n}`),
    { role: "assistant", content: "", toolCalls: [{ id: callId, name: toolName, args: { n } }] },
    { role: "tool", callId, toolName, content: `r${n}` },
    { role: "assistant", content: `a${n}` },
  ];
}

/** Appends turns, one after the other. */
export async function appendAll(store: MemoryStore, turns: Message[][], session: Session = CHAT): Promise<void> {
  for (const messages of turns) await store.append(session, messages);
}

/** The texts that a search finds. */
export async function found(store: MemoryStore, ...query: Parameters<MemoryStore["search"]>): Promise<string[]> {
  return (await store.search(...query)).map(({ message }) => textOf(message.content));
}
