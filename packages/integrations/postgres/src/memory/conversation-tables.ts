import { parseJson } from "@toolsure/base";
import type { IdentifiedTurn, Message, RecentTurns, SearchHit, Session } from "@toolsure/core";
import { checkMessages } from "@toolsure/core/internal";
import { hitsInTurn, type Scope, type Storage } from "@toolsure/memory/store";
import { keyOf, limitOf, matching, sessionKeys } from "../database/columns.ts";
import type { PostgresDatabase } from "../database/database.ts";
import type { Query } from "../database/transaction.ts";
import { appendTurn } from "./append-turn.ts";
import { replaceTurns } from "./replace-turns.ts";

type Row = { seq: string; content: string };

const THE_ONE = "principal_key = $1 AND session_key = $2";

/** The rows of `toolsure_system` whose turn has been trimmed. */
const OUTLIVED =
  "coalesce(seq < (SELECT min(seq) FROM toolsure_turns WHERE conversation = toolsure_conversations.id), TRUE)";

// One statement, so that all of it is as of one moment.
const RECENT = `WITH found AS (SELECT id, summary, summary_through FROM toolsure_conversations WHERE ${THE_ONE}),
    turns AS (SELECT seq, messages FROM toolsure_turns WHERE conversation = (SELECT id FROM found) ORDER BY seq DESC LIMIT $3)
  SELECT 'turn' AS kind, seq, 0 AS place, messages AS content FROM turns
  UNION ALL SELECT 'system', seq, place, messages FROM toolsure_system
    WHERE conversation = (SELECT id FROM found) AND coalesce(seq < (SELECT min(seq) FROM turns), TRUE)
  UNION ALL SELECT 'summary', summary_through, 0, summary FROM found WHERE summary IS NOT NULL
  ORDER BY seq, place`;

const LAST_TURNS = `SELECT seq, turn_key, messages AS content FROM toolsure_turns
  WHERE conversation = (SELECT id FROM toolsure_conversations WHERE ${THE_ONE}) ORDER BY seq DESC LIMIT $3`;

const SAVE_SUMMARY = `UPDATE toolsure_conversations SET summary = $3, summary_through = $4
  WHERE ${THE_ONE} AND summary_through < $4 AND EXISTS (SELECT FROM toolsure_turns WHERE conversation = id AND seq = $4)`;

const COUNT = `SELECT message_count + (SELECT count(*) FROM toolsure_system WHERE conversation = id AND ${OUTLIVED}) AS count
  FROM toolsure_conversations WHERE ${THE_ONE}`;

/** How many conversations one transaction deletes, with all their turns. */
const BATCH = 100;

const deleting = (choice: string): string =>
  `DELETE FROM toolsure_conversations WHERE id = ANY (ARRAY(SELECT id FROM toolsure_conversations ${choice})) RETURNING 1`;

/** Conversations in a database. Each keeps its size, and its system messages apart, so that no turn reads the older ones. */
export function conversationTables(database: PostgresDatabase): Storage {
  return {
    append: (...args) => database.transact((query) => appendTurn(query, ...args)),
    recent: (...args) => database.transact((query) => recent(query, ...args)),
    lastTurns: (...args) => database.transact((query) => lastTurns(query, ...args)),
    replaceTurns: (...args) => database.transact((query) => replaceTurns(query, ...args)),
    search: (...args) => database.transact((query) => search(query, ...args)),
    sessions: (...args) => database.transact((query) => sessions(query, ...args)),
    latest: (...args) => database.transact((query) => latest(query, ...args)),
    close: () => database.close(),

    async saveSummary(session, { text, through }) {
      if (through === Infinity) return;
      await database.query(SAVE_SUMMARY, ...sessionKeys(session), JSON.stringify(text), through);
    },

    async messageCount(session) {
      const [row] = await database.query(COUNT, ...sessionKeys(session));
      return Number(row?.count ?? 0);
    },

    async clear({ principal, sessionId }) {
      const { where, keys } = matching({ principal_key: principal, session_key: sessionId }, 2);
      // In one order, so that two who clear at once don't deadlock.
      const choice = `WHERE ${where} ORDER BY session_key, principal_key LIMIT $1 FOR UPDATE`;
      await database.deleteInBatches(deleting(choice), BATCH, ...keys);
    },
  };
}

/** Deletes the conversations that ended before a time. One that is locked is getting a turn, and so is not old. */
export function pruneConversations(database: PostgresDatabase, before: number): Promise<number> {
  const choice = "WHERE updated_at < $2 ORDER BY updated_at LIMIT $1 FOR UPDATE SKIP LOCKED";
  return database.deleteInBatches(deleting(choice), BATCH, before);
}

async function recent(query: Query, session: Session, count: number): Promise<RecentTurns> {
  const rows = await query<Row & { kind: string }>(RECENT, ...sessionKeys(session), limitOf(count));
  const rowsOf = (wanted: string): Row[] => rows.filter(({ kind }) => kind === wanted);
  const [summary] = rowsOf("summary");
  return {
    system: rowsOf("system").flatMap(messagesOf),
    turns: rowsOf("turn").map((row) => ({ seq: Number(row.seq), messages: messagesOf(row) })),
    ...(summary && { summary: { text: JSON.parse(summary.content), through: Number(summary.seq) } }),
  };
}

async function lastTurns(query: Query, session: Session, count: number): Promise<IdentifiedTurn[]> {
  const rows = await query<Row & { turn_key: string | null }>(LAST_TURNS, ...sessionKeys(session), limitOf(count));
  return rows.reverse().map((row) => {
    // Of a very long id, only a hash is kept.
    const turnId = parseJson(row.turn_key ?? "");
    return { seq: Number(row.seq), messages: messagesOf(row), ...(typeof turnId === "string" && { turnId }) };
  });
}

async function search(query: Query, folded: string, scope: Scope, limit: number): Promise<SearchHit[]> {
  const { where, keys } = matching({ principal_key: scope.principal, session_key: scope.sessionId }, 3);
  const newestIn = (table: string, place: string, kept: string): string => `(
    SELECT seq, ${place} AS place, messages FROM ${table}
    WHERE conversation = id AND position($1::bytea IN folded) > 0 AND ${kept} ORDER BY seq DESC, place DESC LIMIT $2)`;
  const statement = `SELECT session, seq, messages AS content FROM toolsure_conversations, LATERAL (
      ${newestIn("toolsure_turns", "0", "TRUE")} UNION ALL ${newestIn("toolsure_system", "place", OUTLIVED)}
    ) AS found WHERE ${where} ORDER BY seq DESC, place DESC LIMIT $2`;
  const rows = await query<Row & { session: string }>(statement, Buffer.from(folded), limitOf(limit), ...keys);
  return rows.flatMap((row) => hitsInTurn(JSON.parse(row.session), messagesOf(row), folded)).slice(0, limit);
}

async function sessions(query: Query, principal: string | undefined): Promise<string[]> {
  const statement = "SELECT session FROM toolsure_conversations WHERE principal_key = $1 ORDER BY last_seq DESC";
  const rows = await query<{ session: string }>(statement, keyOf(principal));
  return rows.map(({ session }) => JSON.parse(session).sessionId);
}

async function latest(query: Query, limit: number): Promise<Session[]> {
  const statement = "SELECT session FROM toolsure_conversations ORDER BY last_seq DESC LIMIT $1";
  const rows = await query<{ session: string }>(statement, limitOf(limit));
  return rows.map(({ session }) => JSON.parse(session));
}

function messagesOf({ seq, content }: Row): Message[] {
  return checkMessages(JSON.parse(content), `turn ${seq}`);
}
