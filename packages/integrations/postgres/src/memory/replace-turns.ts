import type { Session, StoredTurn } from "@toolsure/core";
import { compareTurns, foldTurn, sizeOf } from "@toolsure/memory/store";
import { sessionKeys } from "../database/columns.ts";
import type { Query } from "../database/transaction.ts";
import { keepSystem } from "./append-turn.ts";

const LOCK_CONVERSATION = `SELECT id FROM toolsure_conversations
  WHERE principal_key = $1 AND session_key = $2 FOR UPDATE`;

const NAMED_TURNS = "SELECT seq, messages FROM toolsure_turns WHERE conversation = $1 AND seq = ANY ($2::bigint[])";

const SYSTEM_TURNS =
  "SELECT seq, messages FROM toolsure_turns WHERE conversation = $1 AND system_count > 0 ORDER BY seq";

/** All but the rows whose turn has been trimmed. */
const FORGET_SYSTEM = `DELETE FROM toolsure_system
  WHERE conversation = $1 AND seq >= (SELECT min(seq) FROM toolsure_turns WHERE conversation = $1)`;

const DELETE_TURNS = "DELETE FROM toolsure_turns WHERE conversation = $1 AND seq = ANY ($2::bigint[])";

const REWRITE_TURN = `UPDATE toolsure_turns SET message_count = $3, system_count = $4, folded = $5, messages = $6
  WHERE conversation = $1 AND seq = $2`;

const RESIZE = `UPDATE toolsure_conversations SET message_count = message_count + $2, system_count = system_count + $3,
    last_seq = coalesce((SELECT max(seq) FROM toolsure_turns WHERE conversation = $1), 0)
  WHERE id = $1`;

const FORGET_SUMMARY = `UPDATE toolsure_conversations SET summary = NULL, summary_through = 0
  WHERE id = $1 AND (summary_through >= $2 OR message_count = 0)`;

const DELETE_IF_EMPTY = `DELETE FROM toolsure_conversations
  WHERE id = $1 AND message_count = 0 AND NOT EXISTS (SELECT FROM toolsure_system WHERE conversation = $1)`;

/** Gives turns other messages, and deletes those that get none. */
export async function replaceTurns(query: Query, session: Session, given: StoredTurn[]): Promise<void> {
  const [conversation] = await query<{ id: string }>(LOCK_CONVERSATION, ...sessionKeys(session));
  if (!conversation) return;
  const { id } = conversation;
  const stored = await readTurns(query, NAMED_TURNS, id, seqsOf(given));
  const { turns, growth, shortenedAt, movesSystem } = compareTurns(stored, given);

  if (movesSystem) await query(FORGET_SYSTEM, id);
  await query(DELETE_TURNS, id, seqsOf(turns.filter(({ messages }) => messages.length === 0)));
  for (const { seq, messages } of turns) {
    if (messages.length === 0) continue;
    const size = sizeOf(messages);
    await query(REWRITE_TURN, id, seq, size.messages, size.system, foldTurn(messages), JSON.stringify(messages));
  }
  if (movesSystem) await keepSystem(query, id, await readTurns(query, SYSTEM_TURNS, id));
  await query(RESIZE, id, growth.messages, growth.system);
  if (shortenedAt !== undefined) await query(FORGET_SUMMARY, id, shortenedAt);
  await query(DELETE_IF_EMPTY, id);
}

async function readTurns(query: Query, ...statement: Parameters<Query>): Promise<StoredTurn[]> {
  const rows = await query<{ seq: string; messages: string }>(...statement);
  return rows.map(({ seq, messages }) => ({ seq: Number(seq), messages: JSON.parse(messages) }));
}

function seqsOf(turns: readonly StoredTurn[]): number[] {
  return turns.map(({ seq }) => seq);
}
