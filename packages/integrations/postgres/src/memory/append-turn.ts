import type { Message, Session, StoredTurn } from "@toolsure/core";
import { withoutSources } from "@toolsure/core/internal";
import { foldTurn, grow, isTooLong, latestSystem, type Retention, type Size, sizeOf } from "@toolsure/memory/store";
import { keyOf, NOW, sessionKeys } from "../database/columns.ts";
import type { Query } from "../database/transaction.ts";

type SizeRow = { seq: string; message_count: string; system_count: string };

// The update changes nothing. It locks the row, so that a conversation's turns are numbered in the order of their commits.
const LOCK_CONVERSATION = `INSERT INTO toolsure_conversations AS old (principal_key, session_key, session) VALUES ($1, $2, $3)
  ON CONFLICT (principal_key, session_key) DO UPDATE SET last_seq = old.last_seq RETURNING id`;

const ADD_TURN = `WITH added AS (
    INSERT INTO toolsure_turns (conversation, turn_key, message_count, system_count, folded, messages)
    VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING seq
  )
  UPDATE toolsure_conversations
  SET message_count = message_count + $3, system_count = system_count + $4, last_seq = seq, updated_at = ${NOW}
  FROM added WHERE id = $1 RETURNING seq, message_count, system_count`;

const KEEP_SYSTEM = `INSERT INTO toolsure_system (conversation, seq, content_key, folded, messages, place)
  SELECT $1, * FROM unnest($2::bigint[], $3::text[], $4::bytea[], $5::text[]) WITH ORDINALITY
  ON CONFLICT (conversation, content_key) DO UPDATE
  SET seq = excluded.seq, place = excluded.place, messages = excluded.messages`;

const OLDEST_TURNS = `SELECT seq, message_count, system_count FROM toolsure_turns
  WHERE conversation = $1 AND seq < $2 ORDER BY seq LIMIT $3`;

const PREVIOUS_TURN = `SELECT seq, messages FROM toolsure_turns
  WHERE conversation = $1 AND seq < $2 ORDER BY seq DESC LIMIT 1`;

const REWRITE_TURN = "UPDATE toolsure_turns SET messages = $3 WHERE conversation = $1 AND seq = $2";

const DROP_TURNS = `WITH turns AS (DELETE FROM toolsure_turns WHERE conversation = $1 AND seq <= $2),
    system AS (DELETE FROM toolsure_system WHERE conversation = $1 AND seq <= $2 AND NOT $3)
  UPDATE toolsure_conversations SET message_count = $4, system_count = $5 WHERE id = $1`;

/** Adds a turn, unless its id is there, and trims the conversation. Its cost does not grow with the turns that stay. */
export async function appendTurn(
  query: Query,
  session: Session,
  { messages, turnId }: { messages: Message[]; turnId?: string },
  retention: Retention,
): Promise<void> {
  const size = sizeOf(messages);
  const turnKey = turnId === undefined ? null : keyOf(turnId);
  const turn = [turnKey, size.messages, size.system, foldTurn(messages), JSON.stringify(messages)];
  const keys = sessionKeys(session);

  const [conversation] = await query<{ id: string }>(LOCK_CONVERSATION, ...keys, JSON.stringify(session));
  if (!conversation) throw new Error("a new conversation could not be read back");
  const [added] = await query<SizeRow>(ADD_TURN, conversation.id, ...turn);
  if (!added) return;
  if (messages.at(-1)?.sources !== undefined) await dropSourcesBefore(query, conversation.id, added.seq);
  if (size.system > 0) await keepSystem(query, conversation.id, [{ seq: Number(added.seq), messages }]);
  await trim(query, conversation.id, added, retention);
}

async function dropSourcesBefore(query: Query, conversation: string, seq: string): Promise<void> {
  for (const previous of await query<{ seq: string; messages: string }>(PREVIOUS_TURN, conversation, seq)) {
    const bare = withoutSources(JSON.parse(previous.messages));
    if (bare) await query(REWRITE_TURN, conversation, previous.seq, JSON.stringify(bare));
  }
}

/** Notes each system text of some turns, in its latest place. */
export async function keepSystem(query: Query, conversation: string, turns: StoredTurn[]): Promise<void> {
  const latest = latestSystem(turns);
  await query(
    KEEP_SYSTEM,
    conversation,
    latest.map(({ seq }) => seq),
    latest.map(({ message }) => keyOf(message.content)),
    latest.map(({ message }) => foldTurn([message])),
    latest.map(({ message }) => JSON.stringify([message])),
  );
}

async function trim(query: Query, conversation: string, added: SizeRow, retention: Retention): Promise<void> {
  const size = readSize(added);
  while (isTooLong(size, retention)) {
    // Every turn has a message, so no more turns than this can have to go.
    const most = size.messages - retention.maxMessages;
    let through: string | undefined;
    for (const turn of await query<SizeRow>(OLDEST_TURNS, conversation, added.seq, Math.min(most, 10_000))) {
      if (!isTooLong(size, retention)) break;
      grow(size, readSize(turn), -1);
      through = turn.seq;
    }
    if (through === undefined) return;
    await query(DROP_TURNS, conversation, through, retention.preserveSystem, size.messages, size.system);
  }
}

function readSize(row: SizeRow): Size {
  return { messages: Number(row.message_count), system: Number(row.system_count) };
}
