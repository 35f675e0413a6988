import type { ConversationSummary, Message, RecentTurns, SearchHit, Session } from "@toolsure/core";
import { parseMessages } from "@toolsure/core/internal";
import { hitsInTurn, type Scope, type Storage } from "@toolsure/memory/store";
import { keyOf, limitOf, matching, sessionKeys } from "../database/columns.ts";
import type { PostgresDatabase } from "../database/database.ts";
import { appendTurn } from "./append-turn.ts";

type Row = { seq: string; content: string };

const THE_ONE = "principal_key = $1 AND session_key = $2";

/** The rows of `toolsure_system` whose turn has been trimmed. */
const OUTLIVED = "seq < (SELECT min(seq) FROM toolsure_turns WHERE conversation = toolsure_conversations.id)";

// One statement, so that all of it is as of one moment.
const RECENT = `WITH found AS (SELECT id, summary, summary_through FROM toolsure_conversations WHERE ${THE_ONE}),
    turns AS (SELECT seq, messages FROM toolsure_turns WHERE conversation = (SELECT id FROM found) ORDER BY seq DESC LIMIT $3)
  SELECT 'turn' AS kind, seq, 0 AS place, messages AS content FROM turns
  UNION ALL SELECT 'system', seq, place, messages FROM toolsure_system
    WHERE conversation = (SELECT id FROM found) AND seq < (SELECT min(seq) FROM turns)
  UNION ALL SELECT 'summary', summary_through, 0, summary FROM found WHERE summary IS NOT NULL
  ORDER BY seq, place`;

const SAVE_SUMMARY = `UPDATE toolsure_conversations SET summary = $3, summary_through = $4
  WHERE ${THE_ONE} AND summary_through < $4 AND EXISTS (SELECT FROM toolsure_turns WHERE conversation = id AND seq = $4)`;

const COUNT = `SELECT message_count + (SELECT count(*) FROM toolsure_system WHERE conversation = id AND ${OUTLIVED}) AS count
  FROM toolsure_conversations WHERE ${THE_ONE}`;

/** How many conversations one transaction deletes, with all their turns. */
const BATCH = 100;

const deleting = (choice: string): string =>
  `DELETE FROM toolsure_conversations WHERE id = ANY (ARRAY(SELECT id FROM toolsure_conversations ${choice})) RETURNING 1`;

/** Conversations in a database. Each keeps its size, and its system messages apart, so that no turn reads the older ones. */
export class ConversationTables implements Storage {
  readonly #database: PostgresDatabase;

  constructor(database: PostgresDatabase) {
    this.#database = database;
  }

  append(...args: Parameters<Storage["append"]>): Promise<void> {
    return this.#database.transact((query) => appendTurn(query, ...args));
  }

  recent(session: Session, count: number): Promise<RecentTurns> {
    return this.#database.transact(async (query) => {
      const rows = await query<Row & { kind: string }>(RECENT, ...sessionKeys(session), limitOf(count));
      const rowsOf = (wanted: string): Row[] => rows.filter(({ kind }) => kind === wanted);
      const [summary] = rowsOf("summary");
      return {
        system: rowsOf("system").flatMap(messagesOf),
        turns: rowsOf("turn").map((row) => ({ seq: Number(row.seq), messages: messagesOf(row) })),
        ...(summary && { summary: { text: JSON.parse(summary.content), through: Number(summary.seq) } }),
      };
    });
  }

  async saveSummary(session: Session, { text, through }: ConversationSummary): Promise<void> {
    if (through === Infinity) return;
    await this.#database.query(SAVE_SUMMARY, ...sessionKeys(session), JSON.stringify(text), through);
  }

  search(folded: string, scope: Scope, limit: number): Promise<SearchHit[]> {
    const { where, keys } = within(scope, 3);
    const newestIn = (table: string, place: string, kept: string): string => `(
      SELECT seq, ${place} AS place, messages FROM ${table}
      WHERE conversation = id AND position($1::bytea IN folded) > 0 AND ${kept} ORDER BY seq DESC, place DESC LIMIT $2)`;
    const statement = `SELECT session, seq, messages AS content FROM toolsure_conversations, LATERAL (
        ${newestIn("toolsure_turns", "0", "TRUE")} UNION ALL ${newestIn("toolsure_system", "place", OUTLIVED)}
      ) AS found WHERE ${where} ORDER BY seq DESC, place DESC LIMIT $2`;
    return this.#database.transact(async (query) => {
      const rows = await query<Row & { session: string }>(statement, Buffer.from(folded), limitOf(limit), ...keys);
      return rows.flatMap((row) => hitsInTurn(JSON.parse(row.session), messagesOf(row), folded)).slice(0, limit);
    });
  }

  sessions(principal: string | undefined): Promise<string[]> {
    const statement = "SELECT session FROM toolsure_conversations WHERE principal_key = $1 ORDER BY last_seq DESC";
    return this.#database.transact(async (query) => {
      const rows = await query<{ session: string }>(statement, keyOf(principal));
      return rows.map(({ session }) => JSON.parse(session).sessionId);
    });
  }

  async messageCount(session: Session): Promise<number> {
    const [row] = await this.#database.query(COUNT, ...sessionKeys(session));
    return Number(row?.count ?? 0);
  }

  async clear(scope: Scope): Promise<void> {
    const { where, keys } = within(scope, 2);
    // In one order, so that two who clear at once don't deadlock.
    const choice = `WHERE ${where} ORDER BY session_key, principal_key LIMIT $1 FOR UPDATE`;
    await this.#database.deleteInBatches(deleting(choice), BATCH, ...keys);
  }

  /** A conversation that is locked is getting a turn, and so is not old. */
  prune(before: number): Promise<number> {
    const choice = "WHERE updated_at < $2 ORDER BY updated_at LIMIT $1 FOR UPDATE SKIP LOCKED";
    return this.#database.deleteInBatches(deleting(choice), BATCH, before);
  }

  close(): Promise<void> {
    return this.#database.close();
  }
}

function within({ sessionId, owner }: Scope, first: number): ReturnType<typeof matching> {
  const columns = {
    ...(owner && { principal_key: owner.principal }),
    ...(sessionId !== undefined && { session_key: sessionId }),
  };
  return matching(columns, first);
}

function messagesOf({ seq, content }: Row): Message[] {
  return parseMessages(JSON.parse(content), `turn ${seq}`);
}
