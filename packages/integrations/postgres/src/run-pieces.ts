// Each piece counts its holders: the runs and the pieces that have its key. A transaction locks in one order: a run's row,
// its conversation, and then pieces by key. Saves that only add pieces share the conversation's lock. Whoever may delete
// one has it alone, so a piece that a save has found under the lock stays. A trigger does that for a run that is deleted.
// All runs with no principal and no session have one lock. So a save takes it in its last statement, which is a call of
// `toolsure_replace_pieces`, and keeps it for one round trip.
import type { Packed } from "@toolsure/memory/store";
import type { Query } from "./database/transaction.ts";

/** What a run's row holds. `conversation` is its `principal_key` and `session_key`, joined. */
export interface Holdings {
  conversation: string;
  keys: readonly string[];
}

/** Up to this length, sending pieces that the server may have costs less than asking which it has. */
const SEND_UNASKED_CHARS = 32_768;

const REPLACE = `SELECT WHERE toolsure_replace_pieces(conversations => $1, expected => $2,
  new_keys => $3, new_pieces => $4, new_outlines => $5, added => $6, moved => $7, lost => $8)`;

/** Lets a run, whose row is locked, hold the pieces of `next` in place of those of `before`. */
export async function replacePieces(query: Query, before: Holdings, next: Packed, conversation: string): Promise<void> {
  const held = new Set(before.keys);
  const kept = new Set(next.keys);
  const added = [...kept].filter((key) => !held.has(key));
  const dropped = [...held].filter((key) => !kept.has(key));
  if (added.length === 0 && dropped.length === 0) return;

  const reached = next.pieces();
  for (const [key, piece] of reached) if (!held.has(key)) for (const inner of piece.pieces()) reached.set(...inner);
  // As a run grows, its pieces move into new ones, and so keep a holder.
  const moved = dropped.filter((key) => reached.has(key));
  const lost = dropped.filter((key) => !reached.has(key));
  const needed = [...reached].filter(([key]) => !held.has(key));

  // A piece that was there may have gone before the lock was taken. The second try has the lock from the first.
  for (;;) {
    const sent = await piecesToSend(query, new Map(needed));
    const pieces = [...sent.values()];
    const expected = [...added, ...pieces.flatMap(({ keys }) => keys)].filter(
      (key) => !sent.has(key) && !held.has(key),
    );
    const columns = [[...sent.keys()], pieces.map(({ keys }) => keys.join(" ")), pieces.map(({ outline }) => outline)];
    const done = await query(REPLACE, [before.conversation, conversation], expected, ...columns, added, moved, lost);
    if (done.length > 0) return;
  }
}

/** Takes those that the server has out of `pieces`, unless all are short. */
async function piecesToSend(query: Query, pieces: Map<string, Packed>): Promise<Map<string, Packed>> {
  const chars = [...pieces.values()].reduce((sum, { outline }) => sum + outline.length, 0);
  if (chars <= SEND_UNASKED_CHARS) return pieces;
  const keys = [...pieces.keys()];
  const found = await query<{ key: string }>("SELECT key FROM toolsure_run_pieces WHERE key = ANY ($1)", keys);
  for (const { key } of found) pieces.delete(key);
  return pieces;
}
