import type {
  ConversationSummary,
  IdentifiedTurn,
  Message,
  RecentTurns,
  SearchHit,
  Session,
  StoredTurn,
} from "@toolsure/core";
import { withoutSources } from "@toolsure/core/internal";
import {
  type Conversations,
  grow,
  hitsInTurn,
  isTooLong,
  keyOf,
  type Retention,
  type Scope,
  type Size,
  sizeOf,
} from "./conversations.ts";
import { compareTurns } from "./replaced-turns.ts";

/** One conversation as plain data. */
export interface ConversationData extends Session {
  /** What is left of trimmed turns: their system messages. */
  preserved: StoredTurn[];
  turns: IdentifiedTurn[];
  summary?: ConversationSummary;
}

interface Conversation {
  session: Session;
  turns: IdentifiedTurn[];
  turnIds: Set<string | undefined>;
  size: Size;
  /** The latest of each system text, oldest first. */
  system: Map<string, { seq: number; message: Message }>;
  summary?: ConversationSummary;
}

/** Conversations as objects: the content of a `ConversationBuffer`, or of a JSON file that has been read. */
export class ConversationMap implements Conversations {
  readonly #conversations = new Map<string, Conversation>();
  #lastSeq: number;

  constructor(lastSeq = 0, conversations: readonly ConversationData[] = []) {
    this.#lastSeq = lastSeq;
    for (const data of conversations) this.#add(data);
  }

  toData(): { lastSeq: number; conversations: ConversationData[] } {
    const conversations = [...this.#conversations.values()].map((conversation) => {
      const { session, turns, summary } = conversation;
      return { ...session, preserved: systemBefore(conversation, turns), turns, summary };
    });
    return { lastSeq: this.#lastSeq, conversations };
  }

  append(session: Session, turn: Omit<IdentifiedTurn, "seq">, retention: Retention): void {
    const conversation = this.#open(session);
    const { turns, turnIds, size, system } = conversation;
    if (turn.turnId !== undefined && turnIds.has(turn.turnId)) return;
    const previous = turn.messages.at(-1)?.sources === undefined ? undefined : turns.at(-1);
    if (previous) previous.messages = withoutSources(previous.messages) ?? previous.messages;
    addTurn(conversation, { seq: ++this.#lastSeq, ...turn });

    let trimmed = 0;
    for (const oldest of turns) {
      if (trimmed === turns.length - 1 || !isTooLong(size, retention)) break;
      grow(size, sizeOf(oldest.messages), -1);
      turnIds.delete(oldest.turnId);
      trimmed++;
    }
    const through = turns.splice(0, trimmed).at(-1)?.seq;
    if (through === undefined || retention.preserveSystem) return;
    for (const [text, { seq }] of system) if (seq <= through) system.delete(text);
  }

  recent(session: Session, count: number): RecentTurns {
    const conversation = this.#conversations.get(keyOf(session));
    if (!conversation) return { system: [], turns: [] };
    const turns = conversation.turns.slice(-count).map(({ seq, messages }) => ({ seq, messages }));
    const system = systemBefore(conversation, turns).flatMap(({ messages }) => messages);
    const { summary } = conversation;
    return structuredClone({ system, turns, ...(summary && { summary }) });
  }

  lastTurns(session: Session, count: number): IdentifiedTurn[] {
    const turns = this.#conversations.get(keyOf(session))?.turns.slice(-count) ?? [];
    return turns.map(({ turnId, ...turn }) => ({ ...structuredClone(turn), ...(turnId !== undefined && { turnId }) }));
  }

  replaceTurns(session: Session, given: StoredTurn[]): void {
    const old = this.#conversations.get(keyOf(session));
    if (!old) return;
    const { shortenedAt = Infinity } = compareTurns(old.turns, given);
    const bySeq = new Map(given.map((turn) => [turn.seq, turn]));
    const turns = old.turns
      .map((turn) => ({ ...turn, ...bySeq.get(turn.seq) }))
      .filter(({ messages }) => messages.length > 0);
    const preserved = systemBefore(old, old.turns);
    const summary = old.summary && old.summary.through < shortenedAt && turns.length > 0 ? old.summary : undefined;
    this.#conversations.delete(keyOf(session));
    if (turns.length + preserved.length > 0) this.#add({ ...old.session, preserved, turns, summary });
  }

  saveSummary(session: Session, summary: ConversationSummary): void {
    const conversation = this.#conversations.get(keyOf(session));
    if (!conversation?.turns.findLast(({ seq }) => seq === summary.through)) return;
    if (summary.through > (conversation.summary?.through ?? 0)) conversation.summary = summary;
  }

  search(folded: string, scope: Scope, limit: number): SearchHit[] {
    const found = this.#within(scope).flatMap((conversation) =>
      [...systemBefore(conversation, conversation.turns), ...conversation.turns]
        .map(({ seq, messages }) => ({ seq, hits: hitsInTurn(conversation.session, messages, folded) }))
        .filter(({ hits }) => hits.length > 0),
    );
    const newestFirst = found.sort((a, b) => a.seq - b.seq).reverse();
    return structuredClone(newestFirst.flatMap(({ hits }) => hits).slice(0, limit));
  }

  sessions(principal: string | undefined): string[] {
    return this.#lastWrittenFirst({ principal: principal ?? null }).map(({ sessionId }) => sessionId);
  }

  latest(limit: number): Session[] {
    return this.#lastWrittenFirst({}).slice(0, limit);
  }

  #lastWrittenFirst(scope: Scope): Session[] {
    const lastWritten = ({ turns }: Conversation): number => turns.at(-1)?.seq ?? 0;
    return this.#within(scope)
      .sort((a, b) => lastWritten(b) - lastWritten(a))
      .map(({ session }) => session);
  }

  messageCount(session: Session): number {
    const conversation = this.#conversations.get(keyOf(session));
    return conversation ? conversation.size.messages + systemBefore(conversation, conversation.turns).length : 0;
  }

  clear(scope: Scope): void {
    for (const { session } of this.#within(scope)) this.#conversations.delete(keyOf(session));
  }

  #add({ preserved, turns, summary, ...session }: ConversationData): void {
    const conversation = this.#open(session);
    conversation.summary = summary;
    for (const turn of preserved) noteSystem(conversation, turn);
    for (const turn of turns) addTurn(conversation, turn);
  }

  #open(session: Session): Conversation {
    const conversation = this.#conversations.get(keyOf(session)) ?? {
      session,
      turns: [],
      turnIds: new Set(),
      size: sizeOf([]),
      system: new Map(),
    };
    this.#conversations.set(keyOf(session), conversation);
    return conversation;
  }

  #within({ sessionId, principal }: Scope): Conversation[] {
    const isOne = sessionId !== undefined && principal !== undefined;
    if (isOne) return [this.#conversations.get(keyOf({ sessionId, principal: principal ?? undefined })) ?? []].flat();
    return [...this.#conversations.values()]
      .filter(({ session }) => sessionId === undefined || session.sessionId === sessionId)
      .filter(({ session }) => principal === undefined || (session.principal ?? null) === principal);
  }
}

function addTurn(conversation: Conversation, turn: IdentifiedTurn): void {
  conversation.turns.push(turn);
  conversation.turnIds.add(turn.turnId);
  grow(conversation.size, sizeOf(turn.messages));
  noteSystem(conversation, turn);
}

function noteSystem({ system }: Conversation, { seq, messages }: StoredTurn): void {
  for (const message of messages) {
    if (message.role !== "system") continue;
    system.delete(message.content);
    system.set(message.content, { seq, message });
  }
}

function systemBefore({ system }: Conversation, [first]: readonly StoredTurn[]): StoredTurn[] {
  return [...system.values()]
    .filter(({ seq }) => seq < (first?.seq ?? Infinity))
    .map(({ seq, message }) => ({ seq, messages: [message] }));
}
