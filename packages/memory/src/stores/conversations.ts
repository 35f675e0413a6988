import type {
  ConversationSummary,
  IdentifiedTurn,
  Message,
  RecentTurns,
  SearchHit,
  Session,
  StoredTurn,
} from "@toolsure/core";
import { foldMessage } from "./fold-text.ts";

/** `maxMessages` and `preserveSystem`, with their defaults filled in. */
export interface Retention {
  maxMessages: number;
  preserveSystem: boolean;
}

/** How many messages some turns hold, and how many of those are system messages. */
export interface Size {
  messages: number;
  system: number;
}

/** The conversations that an operation reaches. Whatever is left out does not narrow them. */
export interface Scope {
  sessionId?: string;
  /** `null` is the user with no principal. */
  principal?: string | null;
}

/** A store's content during one transaction. Arguments come checked, and results share nothing with it. */
export interface Conversations {
  append(session: Session, turn: { messages: Message[]; turnId?: string }, retention: Retention): void;
  recent(session: Session, turns: number): RecentTurns;
  lastTurns(session: Session, count: number): IdentifiedTurn[];
  replaceTurns(session: Session, turns: StoredTurn[]): void;
  saveSummary(session: Session, summary: ConversationSummary): void;
  search(folded: string, scope: Scope, limit: number): SearchHit[];
  sessions(principal: string | undefined): string[];
  latest(limit: number): Session[];
  messageCount(session: Session): number;
  clear(scope: Scope): void;
}

/** Where a store's content is: each method of `Conversations`, as an operation of its own. */
export type Storage = {
  [Name in keyof Conversations]: (...args: Parameters<Conversations[Name]>) => Promise<ReturnType<Conversations[Name]>>;
} & { close(): Promise<void> };

/** Content that this process reads and changes itself. A write is whole or not at all. */
export interface Transactions {
  read<T>(work: (conversations: Conversations) => T): Promise<T>;
  write(work: (conversations: Conversations) => void): Promise<void>;
  close(): Promise<void>;
}

/** Storage in which each operation is one transaction. */
export function inTransactions({ read, write, close }: Transactions): Storage {
  return {
    append: (...args) => write((conversations) => conversations.append(...args)),
    recent: (...args) => read((conversations) => conversations.recent(...args)),
    lastTurns: (...args) => read((conversations) => conversations.lastTurns(...args)),
    replaceTurns: (...args) => write((conversations) => conversations.replaceTurns(...args)),
    saveSummary: (...args) => write((conversations) => conversations.saveSummary(...args)),
    search: (...args) => read((conversations) => conversations.search(...args)),
    sessions: (...args) => read((conversations) => conversations.sessions(...args)),
    latest: (...args) => read((conversations) => conversations.latest(...args)),
    messageCount: (...args) => read((conversations) => conversations.messageCount(...args)),
    clear: (...args) => write((conversations) => conversations.clear(...args)),
    close,
  };
}

/** Names a session among all principals'. */
export function keyOf({ principal, sessionId }: Session): string {
  return JSON.stringify([principal, sessionId]);
}

/** The size of one turn. */
export function sizeOf(messages: readonly Message[]): Size {
  return { messages: messages.length, system: messages.filter(({ role }) => role === "system").length };
}

/** Adds to a size, or with a `sign` of -1 takes from it. */
export function grow(size: Size, by: Size, sign = 1): void {
  size.messages += sign * by.messages;
  size.system += sign * by.system;
}

/** Whether a conversation of this size has to lose its oldest turn. */
export function isTooLong({ messages, system }: Size, { maxMessages, preserveSystem }: Retention): boolean {
  return messages - (preserveSystem ? system : 0) > maxMessages;
}

/** The messages of one turn that hold the folded text, newest first. */
export function hitsInTurn(
  { sessionId, principal }: Session,
  messages: readonly Message[],
  folded: string,
): SearchHit[] {
  const found = messages.filter((message) => foldMessage(message).includes(folded));
  return found.reverse().map((message) => ({ sessionId, ...(principal !== undefined && { principal }), message }));
}
