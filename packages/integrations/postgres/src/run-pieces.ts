// Each piece counts its holders: the runs and the pieces that have its key. A transaction locks in one order: a run's row,
// its conversation, and then pieces by key. Saves that only add pieces share the conversation's lock. Whoever may delete
// one has it alone, so a piece that a save has found stays. A trigger does that for a run that is deleted.
import type { Packed } from "@toolsure/memory/store";
import type { Query } from "./database/transaction.ts";

/** What a run's row holds. `conversation` is its `principal_key` and `session_key`, joined. */
export interface Holdings {
  conversation: string;
  keys: readonly string[];
}

const locking = (lock: string): string => `
  SELECT ${lock}('toolsure_run_pieces'::regclass::oid::integer, hash)
  FROM (SELECT DISTINCT hashtext(name) AS hash FROM unnest($1::text[]) AS name ORDER BY hash) AS in_order`;

const INSERT = `INSERT INTO toolsure_run_pieces (key, holders, pieces, outline)
  SELECT key, 0, string_to_array(pieces, ' '), outline
  FROM unnest($1::text[], $2::text[], $3::text[]) AS given (key, pieces, outline) ORDER BY key COLLATE "C"
  ON CONFLICT DO NOTHING RETURNING key`;

const COUNT = `UPDATE toolsure_run_pieces SET holders = holders + ($2::jsonb ->> key)::integer WHERE key = ANY (ARRAY(
  SELECT key FROM toolsure_run_pieces WHERE key = ANY ($1) ORDER BY key FOR NO KEY UPDATE
))`;

/** Lets a run, whose row is locked, hold the pieces of `next` in place of those of `before`. */
export async function replacePieces(query: Query, before: Holdings, next: Packed, conversation: string): Promise<void> {
  const held = new Set(before.keys);
  const kept = new Set(next.keys);
  const added = [...next.pieces()].filter(([key]) => !held.has(key));
  const dropped = [...held].filter((key) => !kept.has(key));
  if (added.length === 0 && dropped.length === 0) return;

  const reached = new Map(added);
  for (const [key, piece] of reached) if (!held.has(key)) for (const inner of piece.pieces()) reached.set(...inner);
  // As a run grows, its pieces move into new ones, and so keep a holder.
  const lost = dropped.filter((key) => !reached.has(key));
  const lock = lost.length > 0 ? "pg_advisory_xact_lock" : "pg_advisory_xact_lock_shared";
  await query(locking(lock), [before.conversation, conversation]);

  const changes = new Map<string, number>();
  const count = (key: string, change: number): unknown => changes.set(key, (changes.get(key) ?? 0) + change);
  const inserted = await insertMissing(query, new Map([...reached].filter(([key]) => !held.has(key))));
  for (const { keys } of inserted) for (const key of new Set(keys)) count(key, 1);
  for (const [key] of added) count(key, 1);
  for (const key of dropped) if (reached.has(key)) count(key, -1);
  const changed = [...changes].filter(([, change]) => change !== 0);
  const keys = changed.map(([key]) => key);
  if (keys.length > 0) await query(COUNT, keys, JSON.stringify(Object.fromEntries(changed)));
  if (lost.length > 0) await query("SELECT toolsure_release_pieces($1)", lost);
}

/** Gives the pieces that this transaction added. Another may add the same ones at the same time. */
async function insertMissing(query: Query, pieces: ReadonlyMap<string, Packed>): Promise<Packed[]> {
  if (pieces.size === 0) return [];
  const missing = new Map(pieces);
  const found = await query<{ key: string }>("SELECT key FROM toolsure_run_pieces WHERE key = ANY ($1)", [
    ...pieces.keys(),
  ]);
  for (const { key } of found) missing.delete(key);
  if (missing.size === 0) return [];
  const inner = [...missing.values()].map(({ keys }) => keys.join(" "));
  const outlines = [...missing.values()].map(({ outline }) => outline);
  const inserted = await query<{ key: string }>(INSERT, [...missing.keys()], inner, outlines);
  return inserted.flatMap(({ key }) => missing.get(key) ?? []);
}
