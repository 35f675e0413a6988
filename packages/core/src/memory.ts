import type { Message } from "./messages.ts";

/** Names one conversation. The same `sessionId` under another principal is another conversation. */
export interface Session {
  sessionId: string;
  principal?: string;
}

/** To our stores' `clear`, this very object means every conversation. */
export const EVERY_SESSION: Session = Object.freeze({ sessionId: "*" });

/** What the run that loads a conversation lends to the memory. */
export interface LoadOptions {
  signal?: AbortSignal;
  /** Asks the agent's own model, with no tools. The request counts toward the run's usage. */
  complete?(prompt: { system: string; text: string }): Promise<string>;
  /** No model will read the result, so slow work such as a new summary can wait. */
  asStored?: boolean;
}

/** Says which run has each session, for all who share a store. */
export interface SessionLeases {
  /** Atomically gives the session to `holder` for `ms`, unless another's lease is still running. Returns who has it now. */
  take(session: Session, holder: string, ms: number): Promise<string>;
  /** Ends the lease, if `holder` has it. */
  release(session: Session, holder: string): Promise<void>;
}

/** One turn, as it was appended. */
export interface StoredTurn {
  /** Greater for each later turn of a conversation, and never used again there, even after `clear`. */
  seq: number;
  messages: Message[];
}

/** A stored turn, with the `turnId` that it was appended with. */
export interface IdentifiedTurn extends StoredTurn {
  turnId?: string;
}

/** Where conversations are kept between runs. */
export interface Memory {
  /** The conversation, oldest first: all of it, or at least its last turn. The caller may change what it gets. */
  load(session: Session, options?: LoadOptions): Promise<Message[]>;
  /** Adds one turn: all of it, or nothing. A `turnId` that the session already has adds nothing. */
  append(session: Session, turn: Message[], options?: { turnId?: string }): Promise<void>;
  /** Forgets one conversation, or all of them. */
  clear(session?: Session): Promise<void>;
  /** The ids of one principal's sessions. Without it, an agent can't clear all of a person's conversations. */
  sessions?(options: { principal?: string }): Promise<string[]>;
  /** The newest `count` turns, oldest first. Without it and `replaceTurns`, an agent can't rewind. */
  lastTurns?(session: Session, count: number): Promise<IdentifiedTurn[]>;
  /**
   * Atomically gives the turns with these `seq`s other messages. A turn that gets none is deleted, with its `turnId`.
   * A summary goes if it stands for a turn that has lost messages, or if no turn is left.
   */
  replaceTurns?(session: Session, turns: StoredTurn[]): Promise<void>;
  /** Lets the runs of one session take turns across processes. Without it, they do so only within each. */
  readonly leases?: SessionLeases;
  /** Before each request: how much of what `load` gave is sent ahead of the current turn, which is always sent whole. */
  window?(history: readonly Message[], turn: readonly Message[]): Message[];
}
