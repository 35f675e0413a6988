import type { Outline } from "./pack-state.ts";
import type { PieceTable } from "./piece-table.ts";

/** The pieces of an `InMemoryRunStore`. */
export class PieceMap implements PieceTable {
  readonly #pieces = new Map<string, Outline & { holders: number }>();

  find(key: string): Outline | undefined {
    return this.#pieces.get(key);
  }

  addHolders(key: string, change: number): number | undefined {
    const piece = this.#pieces.get(key);
    if (piece) piece.holders += change;
    return piece?.holders;
  }

  insert(key: string, { outline, keys }: Outline): void {
    this.#pieces.set(key, { outline, keys, holders: 1 });
  }

  remove(key: string): readonly string[] {
    const keys = this.#pieces.get(key)?.keys ?? [];
    this.#pieces.delete(key);
    return keys;
  }
}
