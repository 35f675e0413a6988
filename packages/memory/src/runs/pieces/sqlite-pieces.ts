import type { SqliteConnection } from "@toolsure/base/node";
import { keysIn, type Outline } from "./pack-state.ts";
import type { PieceTable } from "./piece-table.ts";

/** The pieces of a `SqliteRunStore`, within one transaction. An outline is JSON text, so SQLite keeps all of it. */
export class SqlitePieces implements PieceTable {
  readonly #sql: SqliteConnection;

  constructor(sql: SqliteConnection) {
    this.#sql = sql;
  }

  find(key: string): Outline | undefined {
    const query = "SELECT outline, pieces FROM toolsure_run_pieces WHERE key = ?";
    const row = this.#sql.first<{ outline: string; pieces: string }>(query, key);
    return row && { outline: row.outline, keys: keysIn(row.pieces) };
  }

  addHolders(key: string, change: number): number | undefined {
    const query = "UPDATE toolsure_run_pieces SET holders = holders + ? WHERE key = ? RETURNING holders";
    return this.#sql.first<{ holders: number }>(query, change, key)?.holders;
  }

  insert(key: string, { outline, keys }: Outline): void {
    this.#sql.run("INSERT INTO toolsure_run_pieces VALUES (?, 1, ?, ?)", key, keys.join(" "), outline);
  }

  remove(key: string): readonly string[] {
    const query = "DELETE FROM toolsure_run_pieces WHERE key = ? RETURNING pieces";
    return keysIn(this.#sql.first<{ pieces: string }>(query, key)?.pieces ?? "");
  }
}
