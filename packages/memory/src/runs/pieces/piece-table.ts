import type { Outline, Packed } from "./pack-state.ts";

/** Stored pieces, for a store with one writer at a time. Each counts its holders: the runs and pieces that have its key. */
export interface PieceTable {
  /** Changes a piece's count, and gives the new one. Undefined if there is no such piece. */
  addHolders(key: string, change: number): number | undefined;
  /** Adds a piece with one holder. */
  insert(key: string, piece: Outline): void;
  /** Deletes a piece, and gives the keys that it held. */
  remove(key: string): readonly string[];
}

/** Lets a run hold the pieces of `next` in place of those of `before`. Only what differs is read or written. */
export function replacePieces(table: PieceTable, before: readonly string[], next: Packed): void {
  const dropped = new Set(before);
  for (const [key, piece] of next.pieces()) if (!dropped.delete(key)) hold(table, key, piece);
  releasePieces(table, dropped);
}

/** Takes one holder from each piece, and deletes those that have none left. */
export function releasePieces(table: PieceTable, keys: Iterable<string>): void {
  for (const key of new Set(keys)) if (table.addHolders(key, -1) === 0) releasePieces(table, table.remove(key));
}

function hold(table: PieceTable, key: string, piece: Packed): void {
  if (table.addHolders(key, 1) !== undefined) return;
  table.insert(key, piece);
  for (const [innerKey, inner] of piece.pieces()) hold(table, innerKey, inner);
}
