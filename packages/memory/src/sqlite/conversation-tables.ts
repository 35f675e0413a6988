import type { SqliteConnection, SqliteFormat } from "@toolsure/base/node";
import type {
  ConversationSummary,
  IdentifiedTurn,
  Message,
  RecentTurns,
  SearchHit,
  Session,
  StoredTurn,
} from "@toolsure/core";
import { checkMessages, withoutSources } from "@toolsure/core/internal";
import {
  type Conversations,
  grow,
  hitsInTurn,
  isTooLong,
  type Retention,
  type Scope,
  type Size,
  sizeOf,
} from "../stores/conversations.ts";
import { foldTurn } from "../stores/fold-text.ts";
import { compareTurns, latestSystem } from "../stores/replaced-turns.ts";
import { sqlEquals, sqlLimit, sqlText } from "./sql-values.ts";

/** A conversation keeps its size, and its system messages apart, so that no turn has to read the older ones. */
export const MEMORY_FORMAT: SqliteFormat = {
  name: "memory",
  version: 1,
  tables: `
    CREATE TABLE toolsure_conversations (
      id INTEGER PRIMARY KEY,
      principal TEXT NOT NULL,
      session_id TEXT NOT NULL,
      message_count INTEGER NOT NULL DEFAULT 0,
      system_count INTEGER NOT NULL DEFAULT 0,
      summary TEXT,
      summary_through INTEGER NOT NULL DEFAULT 0,
      UNIQUE (principal, session_id)
    ) STRICT;
    CREATE TABLE toolsure_turns (
      seq INTEGER PRIMARY KEY AUTOINCREMENT,
      conversation INTEGER NOT NULL REFERENCES toolsure_conversations ON DELETE CASCADE,
      turn_id TEXT,
      folded BLOB NOT NULL,
      messages TEXT NOT NULL
    ) STRICT;
    CREATE INDEX toolsure_turns_in_order ON toolsure_turns (conversation, seq);
    CREATE UNIQUE INDEX toolsure_turns_by_id ON toolsure_turns (conversation, turn_id);
    CREATE TABLE toolsure_system (
      id INTEGER PRIMARY KEY,
      conversation INTEGER NOT NULL REFERENCES toolsure_conversations ON DELETE CASCADE,
      seq INTEGER NOT NULL,
      content TEXT NOT NULL,
      folded BLOB NOT NULL,
      messages TEXT NOT NULL,
      UNIQUE (conversation, content)
    ) STRICT;`,
};

interface ConversationRow extends Size {
  id: number;
  summary: string | null;
  through: number;
}

interface SessionRow {
  principal: string;
  session_id: string;
}

interface TurnRow {
  seq: number;
  messages: string;
}

/** The rows of `toolsure_system` whose turn has been trimmed. */
const OUTLIVED = "seq NOT IN (SELECT seq FROM toolsure_turns)";

/** Conversations in a database, inside a transaction. */
export class ConversationTables implements Conversations {
  readonly #sql: SqliteConnection;

  constructor(sql: SqliteConnection) {
    this.#sql = sql;
  }

  append(session: Session, { messages, turnId }: { messages: Message[]; turnId?: string }, retention: Retention): void {
    const conversation = this.#find(session) ?? this.#create(session);
    const { id } = conversation;
    const added = this.#sql.first<{ seq: number }>(
      "INSERT INTO toolsure_turns VALUES (NULL, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING seq",
      id,
      turnId === undefined ? null : sqlText(turnId),
      ...columnsOf(messages),
    );
    if (!added) return;
    if (messages.at(-1)?.sources !== undefined) this.#dropSourcesBefore(id, added.seq);
    this.#keepSystem(id, [{ seq: added.seq, messages }]);
    grow(conversation, sizeOf(messages));
    this.#trim(conversation, added.seq, retention);
    this.#saveSize(conversation);
  }

  recent(session: Session, count: number): RecentTurns {
    const conversation = this.#find(session);
    if (!conversation) return { system: [], turns: [] };
    const { id, summary, through } = conversation;
    const newest = "SELECT seq, messages FROM toolsure_turns WHERE conversation = ? ORDER BY seq DESC LIMIT ?";
    const rows = this.#sql.all<TurnRow>(newest, id, sqlLimit(count)).reverse();
    const before = "SELECT seq, messages FROM toolsure_system WHERE conversation = ? AND seq < ? ORDER BY id";
    return {
      system: this.#sql.all<TurnRow>(before, id, rows[0]?.seq ?? Infinity).flatMap(messagesOf),
      turns: rows.map(turnOf),
      ...(summary !== null && { summary: { text: JSON.parse(summary), through } }),
    };
  }

  lastTurns(session: Session, count: number): IdentifiedTurn[] {
    const conversation = this.#find(session);
    if (!conversation) return [];
    const newest = "SELECT seq, turn_id, messages FROM toolsure_turns WHERE conversation = ? ORDER BY seq DESC LIMIT ?";
    const rows = this.#sql.all<TurnRow & { turn_id: string | null }>(newest, conversation.id, sqlLimit(count));
    return rows.reverse().map((row) => ({ ...turnOf(row), ...(row.turn_id && { turnId: JSON.parse(row.turn_id) }) }));
  }

  replaceTurns(session: Session, given: StoredTurn[]): void {
    const conversation = this.#find(session);
    if (!conversation) return;
    const { id } = conversation;
    const named = "SELECT seq, messages FROM toolsure_turns WHERE conversation = ? AND seq = ?";
    const stored = [...new Set(given.map(({ seq }) => seq))].flatMap((seq) => this.#sql.all<TurnRow>(named, id, seq));
    const { turns, growth, shortenedAt = Infinity, movesSystem } = compareTurns(stored.map(turnOf), given);

    if (movesSystem) this.#sql.run(`DELETE FROM toolsure_system WHERE conversation = ? AND NOT (${OUTLIVED})`, id);
    for (const { seq, messages } of turns) {
      if (messages.length === 0) this.#sql.run("DELETE FROM toolsure_turns WHERE seq = ?", seq);
      else
        this.#sql.run("UPDATE toolsure_turns SET folded = ?, messages = ? WHERE seq = ?", ...columnsOf(messages), seq);
    }
    if (movesSystem) this.#keepSystem(id, this.lastTurns(session, Infinity));
    grow(conversation, growth);
    this.#saveSize(conversation);
    if (conversation.through >= shortenedAt || conversation.messages === 0) {
      this.#sql.run("UPDATE toolsure_conversations SET summary = NULL, summary_through = 0 WHERE id = ?", id);
    }
    if (this.messageCount(session) === 0) this.#sql.run("DELETE FROM toolsure_conversations WHERE id = ?", id);
  }

  saveSummary(session: Session, { text, through }: ConversationSummary): void {
    this.#sql.run(
      `UPDATE toolsure_conversations SET summary = ?1, summary_through = ?2
       WHERE principal = ?3 AND session_id = ?4 AND summary_through < ?2
         AND id = (SELECT conversation FROM toolsure_turns WHERE seq = ?2)`,
      sqlText(text),
      through,
      ...keyOf(session),
    );
  }

  search(folded: string, { principal, sessionId }: Scope, limit: number): SearchHit[] {
    const { where, values } = sqlEquals({ principal, session_id: sessionId });
    const from = (table: string, place: string): string => `
      SELECT principal, session_id, seq, ${place} AS place, messages
      FROM toolsure_conversations JOIN ${table} ON conversation = toolsure_conversations.id
      WHERE ${where} AND instr(folded, ?)`;
    const bound = [...values, Buffer.from(folded)];
    const rows = this.#sql.all<TurnRow & SessionRow>(
      `${from("toolsure_turns", "0")} UNION ALL ${from("toolsure_system", "toolsure_system.id")} AND ${OUTLIVED}
       ORDER BY seq DESC, place DESC LIMIT ?`,
      ...bound,
      ...bound,
      sqlLimit(limit),
    );
    const hits = rows.flatMap((row) => hitsInTurn(sessionOf(row), messagesOf(row), folded));
    return hits.slice(0, limit);
  }

  sessions(principal: string | undefined): string[] {
    const query = `SELECT session_id FROM toolsure_conversations WHERE principal = ?
      ORDER BY (SELECT max(seq) FROM toolsure_turns WHERE conversation = id) DESC`;
    return this.#sql.all<{ session_id: string }>(query, sqlText(principal)).map((row) => JSON.parse(row.session_id));
  }

  latest(limit: number): Session[] {
    const query = `SELECT principal, session_id FROM toolsure_conversations
      ORDER BY (SELECT max(seq) FROM toolsure_turns WHERE conversation = id) DESC LIMIT ?`;
    return this.#sql.all<SessionRow>(query, sqlLimit(limit)).map(sessionOf);
  }

  messageCount(session: Session): number {
    const conversation = this.#find(session);
    if (!conversation) return 0;
    const query = `SELECT id FROM toolsure_system WHERE conversation = ? AND ${OUTLIVED}`;
    return conversation.messages + this.#sql.all(query, conversation.id).length;
  }

  clear({ principal, sessionId }: Scope): void {
    const { where, values } = sqlEquals({ principal, session_id: sessionId });
    this.#sql.run(`DELETE FROM toolsure_conversations WHERE ${where}`, ...values);
  }

  #find(session: Session): ConversationRow | undefined {
    return this.#sql.first<ConversationRow>(
      `SELECT id, message_count AS messages, system_count AS system, summary, summary_through AS through
       FROM toolsure_conversations WHERE principal = ? AND session_id = ?`,
      ...keyOf(session),
    );
  }

  #create(session: Session): ConversationRow {
    this.#sql.run("INSERT INTO toolsure_conversations (principal, session_id) VALUES (?, ?)", ...keyOf(session));
    const created = this.#find(session);
    if (!created) throw new Error("a new conversation could not be read back");
    return created;
  }

  #saveSize({ id, messages, system }: ConversationRow): void {
    const update = "UPDATE toolsure_conversations SET message_count = ?, system_count = ? WHERE id = ?";
    this.#sql.run(update, messages, system, id);
  }

  #keepSystem(conversation: number, turns: StoredTurn[]): void {
    for (const { seq, message } of latestSystem(turns)) {
      const row = [conversation, seq, sqlText(message.content), ...columnsOf([message])];
      this.#sql.run("REPLACE INTO toolsure_system VALUES (NULL, ?, ?, ?, ?, ?)", ...row);
    }
  }

  #dropSourcesBefore(conversation: number, seq: number): void {
    const query =
      "SELECT seq, messages FROM toolsure_turns WHERE conversation = ? AND seq < ? ORDER BY seq DESC LIMIT 1";
    const previous = this.#sql.first<TurnRow>(query, conversation, seq);
    const bare = previous && withoutSources(messagesOf(previous));
    if (bare) this.#sql.run("UPDATE toolsure_turns SET messages = ? WHERE seq = ?", JSON.stringify(bare), previous.seq);
  }

  #trim(conversation: ConversationRow, lastSeq: number, retention: Retention): void {
    const query = "SELECT seq, messages FROM toolsure_turns WHERE conversation = ? AND seq < ? ORDER BY seq LIMIT 1";
    while (isTooLong(conversation, retention)) {
      const oldest = this.#sql.first<TurnRow>(query, conversation.id, lastSeq);
      if (!oldest) return;
      this.#sql.run("DELETE FROM toolsure_turns WHERE seq = ?", oldest.seq);
      if (!retention.preserveSystem)
        this.#sql.run("DELETE FROM toolsure_system WHERE conversation = ? AND seq <= ?", conversation.id, oldest.seq);
      grow(conversation, sizeOf(messagesOf(oldest)), -1);
    }
  }
}

function keyOf({ principal, sessionId }: Session): string[] {
  return [sqlText(principal), sqlText(sessionId)];
}

function sessionOf(row: SessionRow): Session {
  return { sessionId: JSON.parse(row.session_id), principal: JSON.parse(row.principal) ?? undefined };
}

function columnsOf(messages: Message[]): [folded: Uint8Array, messages: string] {
  return [foldTurn(messages), JSON.stringify(messages)];
}

function turnOf(row: TurnRow): StoredTurn {
  return { seq: row.seq, messages: messagesOf(row) };
}

function messagesOf({ seq, messages }: TurnRow): Message[] {
  return checkMessages(JSON.parse(messages), `turn ${seq}`);
}
