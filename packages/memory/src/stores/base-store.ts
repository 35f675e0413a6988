import { checkOptions, checkValue, count, FLAG, type Rule, required, TEXT, toJson } from "@toolsure/base";
import {
  ConfigError,
  type ConversationSummary,
  type IdentifiedTurn,
  type MemoryStore,
  type MemoryStoreOptions,
  type Message,
  type RecentTurns,
  type SearchHit,
  type SearchOptions,
  type Session,
  type SessionLeases,
  type StoredTurn,
} from "@toolsure/core";
import { checkMessages, EVERY_SESSION, parseMessages } from "@toolsure/core/internal";
import type { Retention, Storage } from "./conversations.ts";
import { foldText } from "./fold-text.ts";

/** The rules for the options that every conversation store has. */
export const MEMORY_OPTIONS: Record<keyof MemoryStoreOptions, Rule> = {
  sessionId: TEXT,
  maxMessages: count(1),
  preserveSystem: FLAG,
};

const SESSION = { sessionId: TEXT, principal: TEXT };

/** What the conversation stores share: their options, and the checking of what they are given. */
export abstract class BaseStore implements MemoryStore {
  /** Lets the runs of one session take turns, in all the processes that share this store. */
  readonly leases: SessionLeases;
  readonly #storage: Storage;
  readonly #sessionId: string | undefined;
  readonly #retention: Retention;

  protected constructor(name: string, storage: Storage, leases: SessionLeases, options: MemoryStoreOptions) {
    checkOptions(`${name}'s options`, options, MEMORY_OPTIONS);
    this.leases = {
      take: async (session, holder, ms) => leases.take(this.#resolve(session), holder, ms),
      release: async (session, holder) => leases.release(this.#resolve(session), holder),
    };
    this.#storage = storage;
    this.#sessionId = options.sessionId;
    this.#retention = { maxMessages: options.maxMessages ?? Infinity, preserveSystem: options.preserveSystem ?? true };
  }

  async load(session: Partial<Session> = {}): Promise<Message[]> {
    const { system, turns } = await this.recent(session, Infinity);
    return system.concat(turns.flatMap(({ messages }) => messages));
  }

  async append(session: Partial<Session>, turn: Message[], options: { turnId?: string } = {}): Promise<void> {
    if (!Array.isArray(turn)) throw new ConfigError("append takes a session and then a list of messages.");
    checkOptions("append's options", options, { turnId: TEXT });
    const resolved = this.#resolve(session);
    if (turn.length === 0) return;
    const copy = { turnId: options.turnId, messages: parseMessages(turn, "turn") };
    await this.#storage.append(resolved, copy, this.#retention);
  }

  async clear(...given: [session?: Partial<Session>]): Promise<void> {
    const [session] = given;
    // As from a lookup that found nothing.
    if (given.length > 0 && session === undefined) {
      throw new ConfigError(
        "clear was given undefined. Give it a session, or no argument to forget every conversation.",
      );
    }
    const one = session === undefined || session === EVERY_SESSION ? undefined : this.#resolve(session);
    await this.#storage.clear(one ? { ...one, principal: one.principal ?? null } : { sessionId: this.#sessionId });
  }

  async search(text: string, options: SearchOptions = {}): Promise<SearchHit[]> {
    if (typeof text !== "string" || text === "") throw new ConfigError("search takes the text to find, not empty.");
    checkOptions("search's options", options, { ...SESSION, allSessions: FLAG, allPrincipals: FLAG, limit: count(0) });
    const { sessionId, principal, allSessions = sessionId === "", allPrincipals, limit = 100 } = options;
    const scope = {
      sessionId: allSessions ? undefined : this.#resolve({ sessionId }).sessionId,
      principal: allPrincipals ? undefined : (principal ?? null),
    };
    return this.#storage.search(foldText(text), scope, limit);
  }

  async sessions(options: { principal?: string } = {}): Promise<string[]> {
    checkOptions("sessions's options", options, { principal: TEXT });
    return this.#storage.sessions(options.principal);
  }

  /** The conversations of every principal, the last written first. `limit` is 100 by default. */
  async conversations(options: { limit?: number } = {}): Promise<Session[]> {
    checkOptions("conversations's options", options, { limit: count(0) });
    const found = await this.#storage.latest(options.limit ?? 100);
    return found.map(({ sessionId, principal }) => ({ sessionId, ...(principal !== undefined && { principal }) }));
  }

  async messageCount(session: Partial<Session> = {}): Promise<number> {
    return this.#storage.messageCount(this.#resolve(session));
  }

  async recent(session: Partial<Session>, turns: number): Promise<RecentTurns> {
    checkOptions("recent", { turns }, { turns: required(count(1)) });
    return this.#storage.recent(this.#resolve(session), turns);
  }

  async lastTurns(session: Partial<Session>, turns: number): Promise<IdentifiedTurn[]> {
    checkOptions("lastTurns", { turns }, { turns: required(count(1)) });
    return this.#storage.lastTurns(this.#resolve(session), turns);
  }

  async replaceTurns(session: Partial<Session>, turns: StoredTurn[]): Promise<void> {
    if (!Array.isArray(turns)) throw new ConfigError("replaceTurns takes a session and then a list of turns.");
    const copies = turns.map((turn, at) => {
      checkValue(`turns[${at}].seq`, turn?.seq, required(count(1)));
      const { seq, messages } = turn;
      const isDeleted = Array.isArray(messages) && messages.length === 0;
      return { seq, messages: isDeleted ? [] : checkMessages(toJson(messages), `turns[${at}].messages`) };
    });
    await this.#storage.replaceTurns(this.#resolve(session), copies);
  }

  async saveSummary(session: Partial<Session>, summary: ConversationSummary): Promise<void> {
    checkOptions("summary", summary, { text: required(TEXT), through: required(count(0)) });
    await this.#storage.saveSummary(this.#resolve(session), { ...summary });
  }

  /** Finishes the writes under way and releases the file or the connections, if any. A later call opens them again. */
  close(): Promise<void> {
    return this.#storage.close();
  }

  #resolve(session: Partial<Session>): Session {
    checkOptions("session", session, SESSION);
    const { sessionId = "default", principal } = session;
    return { sessionId: sessionId === "default" ? (this.#sessionId ?? sessionId) : sessionId, principal };
  }
}
