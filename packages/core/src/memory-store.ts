import type { Memory, Session, StoredTurn } from "./memory.ts";
import type { Message } from "./messages.ts";

/** What every conversation store can be given. */
export interface MemoryStoreOptions {
  /** The session that an omitted one, or `"default"`, means. `clear()` then forgets only sessions of this name. */
  sessionId?: string;
  /** After each turn, the oldest whole turns are deleted until this many messages are left, or one turn. Default: all stay. */
  maxMessages?: number;
  /** System messages outlive their turn, each text once, and don't count toward `maxMessages`. Default true. */
  preserveSystem?: boolean;
}

/** Where to search. By default it is the default session of the user with no principal. */
export interface SearchOptions extends Partial<Session> {
  /** Every session of the principal. So does `sessionId: ""`. */
  allSessions?: boolean;
  /** Other users' conversations too. */
  allPrincipals?: boolean;
  /** Default 100. */
  limit?: number;
}

/** A message that a search found, and its conversation. */
export interface SearchHit extends Session {
  message: Message;
}

/** What stands for the turns up to and including `through`, a turn's `seq`. */
export interface ConversationSummary {
  text: string;
  through: number;
}

/** The end of a conversation, as of one moment. */
export interface RecentTurns {
  /** The system messages before `turns`: each text once, in its latest place, unless `turns` repeats it. */
  system: Message[];
  /** Oldest first. */
  turns: StoredTurn[];
  summary?: ConversationSummary;
}

/** A memory that keeps conversations itself. It can be searched, and a window can be put over it. */
export interface MemoryStore extends Memory {
  /** All that is stored of a conversation, oldest first. */
  load(session?: Partial<Session>): Promise<Message[]>;
  /** The messages whose text holds `text`, literally and in any case. Newest first. */
  search(text: string, options?: SearchOptions): Promise<SearchHit[]>;
  /** The ids of one principal's sessions, the last written first. */
  sessions(options?: { principal?: string }): Promise<string[]>;
  /** The conversations of every principal, the last written first. `limit` is 100 by default. */
  conversations?(options?: { limit?: number }): Promise<Session[]>;
  /** How many messages `load` would give. */
  messageCount(session?: Partial<Session>): Promise<number>;
  /** The newest `turns` turns, or all if there are fewer. Windows read through this. */
  recent(session: Partial<Session>, turns: number): Promise<RecentTurns>;
  /** Replaces the summary. Does nothing if the turn `through` is gone, or the stored summary reaches as far. */
  saveSummary(session: Partial<Session>, summary: ConversationSummary): Promise<void>;
  /** Finishes the writes under way, and releases what the store holds open. */
  close(): Promise<void>;
}
