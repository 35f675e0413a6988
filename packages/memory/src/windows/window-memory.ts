import { checkOptions, count, type Rule, required, withMethods } from "@toolsure/base";
import type { Memory, MemoryStore, Message, RecentTurns, Session, SessionLeases } from "@toolsure/core";
import { ConversationBuffer } from "../stores/conversation-buffer.ts";
import {
  type Budget,
  costOfTurns,
  countFitting,
  fitWindow,
  isSystem,
  tokenBudget,
  withoutRepeatedSystem,
} from "./fit-window.ts";

/** What every window can be given. */
export interface WindowOptions {
  /** Where the whole conversation is kept. Default: a new `ConversationBuffer`. */
  store?: MemoryStore;
}

/** The rule for a window's `store` option. */
export const STORE: Rule = withMethods("a conversation store, such as new SqliteMemory(path)", "recent");

/** Sends the model the end of a conversation, all of which stays in the store. */
export abstract class BaseWindow implements Memory {
  /** Has the whole conversation, to search or to count. */
  readonly store: MemoryStore;
  readonly #budget: Budget;

  protected constructor(budget: Budget, store: MemoryStore = new ConversationBuffer()) {
    this.store = store;
    this.#budget = budget;
  }

  /** The system messages and the newest turns that fit, with the last turn even if it does not. */
  async load(session: Partial<Session> = {}): Promise<Message[]> {
    const budget = this.#budget;
    const recent = await readBack(this.store, session, ({ turns }) => costOfTurns(turns, budget) >= budget.limit);
    return lastTurns(recent, countFitting(recent.turns, budget));
  }

  window(history: readonly Message[], turn: readonly Message[]): Message[] {
    return fitWindow(history, turn, this.#budget);
  }

  append(session: Session, turn: Message[], options?: { turnId?: string }): Promise<void> {
    return this.store.append(session, turn, options);
  }

  clear(...given: [session?: Session]): Promise<void> {
    return this.store.clear(...given);
  }

  sessions(options?: { principal?: string }): Promise<string[]> {
    return this.store.sessions(options);
  }

  get lastTurns(): Memory["lastTurns"] {
    return this.store.lastTurns?.bind(this.store);
  }

  get replaceTurns(): Memory["replaceTurns"] {
    return this.store.replaceTurns?.bind(this.store);
  }

  get leases(): SessionLeases | undefined {
    return this.store.leases;
  }

  /** Closes the store. */
  close(): Promise<void> {
    return this.store.close();
  }
}

/** Sends the newest turns that fit in `maxMessages`, counting the current one. System messages are kept, and not counted. */
export class SlidingWindowMemory extends BaseWindow {
  constructor(options: WindowOptions & { maxMessages: number }) {
    checkOptions("SlidingWindowMemory's options", options, { maxMessages: required(count(1)), store: STORE });
    const cost = (messages: readonly Message[]): number => messages.filter((message) => !isSystem(message)).length;
    super({ limit: options.maxMessages, cost }, options.store);
  }
}

/** Sends the newest turns that fit in `maxTokens`, by `approxTokens`, beside the system messages and the current turn. */
export class TokenWindowMemory extends BaseWindow {
  constructor(options: WindowOptions & { maxTokens: number }) {
    checkOptions("TokenWindowMemory's options", options, { maxTokens: required(count(1)), store: STORE });
    super(tokenBudget(options.maxTokens), options.store);
  }
}

/** Reads ever further back, until that is enough or is all. */
export async function readBack(
  store: MemoryStore,
  session: Partial<Session>,
  isEnough: (recent: RecentTurns) => boolean,
): Promise<RecentTurns> {
  for (let turns = 16; ; turns *= 4) {
    const recent = await store.recent(session, turns);
    if (recent.turns.length < turns || isEnough(recent)) return recent;
  }
}

/** The earlier system messages, then `between`, then the last `count` turns, or the last one. */
export function lastTurns({ system, turns }: RecentTurns, count: number, between: Message[] = []): Message[] {
  const start = Math.max(0, turns.length - Math.max(1, count));
  const kept = turns.slice(start).flatMap(({ messages }) => messages);
  const earlier = turns.slice(0, start).flatMap(({ messages }) => messages.filter(isSystem));
  return [...withoutRepeatedSystem([...system, ...earlier], kept), ...between, ...kept];
}
