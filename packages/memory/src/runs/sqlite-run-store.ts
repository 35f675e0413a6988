import { filePath, type SqliteConnection, SqliteDatabase, type SqliteFormat } from "@toolsure/base/node";
import type { RunFilter, RunStore, RunSummary, StoredRun } from "@toolsure/core";
import { fileToUse } from "../sqlite/file-to-use.ts";
import { sqlEquals, sqlLimit, sqlText } from "../sqlite/sql-values.ts";
import { onceItWorks } from "../toolproxy/imported-file.ts";
import { keysIn, packState, unpackState } from "./pieces/pack-state.ts";
import { releasePieces, replacePieces } from "./pieces/piece-table.ts";
import { SqlitePieces } from "./pieces/sqlite-pieces.ts";
import { type PruneOptions, prunedStatuses, readFilter } from "./read-filter.ts";

const FORMAT: SqliteFormat = {
  name: "runs",
  version: 2,
  erasesSince: 2,
  tables: `
    CREATE TABLE toolsure_runs (
      run_id TEXT PRIMARY KEY,
      revision INTEGER NOT NULL,
      status TEXT NOT NULL,
      principal TEXT NOT NULL,
      session_id TEXT NOT NULL,
      updated_at REAL NOT NULL,
      summary TEXT NOT NULL,
      state TEXT NOT NULL
    ) STRICT;
    CREATE INDEX toolsure_runs_by_status ON toolsure_runs (status, updated_at);
    CREATE INDEX toolsure_runs_by_principal ON toolsure_runs (principal, updated_at);`,
  upgrades: [
    // From here on, `state` is an outline. One with no pieces is the whole state, so the rows that are there stay valid.
    `ALTER TABLE toolsure_runs ADD COLUMN pieces TEXT NOT NULL DEFAULT '';
    CREATE TABLE toolsure_run_pieces (
      key TEXT PRIMARY KEY,
      holders INTEGER NOT NULL,
      pieces TEXT NOT NULL,
      outline TEXT NOT NULL
    ) STRICT;`,
  ],
};

const HAS_STATUS = "status IN (SELECT value FROM json_each(?))";

/** Keeps runs in a SQLite file, so that any process on the machine can resume them. Needs Node 22.13. */
export class SqliteRunStore implements RunStore {
  readonly #openOnce: () => Promise<SqliteDatabase>;
  #opening: Promise<SqliteDatabase> | undefined;

  /** The file is made on first use. A `SqliteMemory` may share it, also if it has the path of toolproxy's database. */
  constructor(path: string | URL) {
    const file = path === ":memory:" ? undefined : filePath("SqliteRunStore", path);
    this.#openOnce = onceItWorks(async () => {
      const database = new SqliteDatabase("SqliteRunStore", file === undefined ? path : await fileToUse(file), FORMAT);
      // A file that is refused here is looked at anew next time.
      await database.read(() => {});
      return database;
    });
  }

  async load(runId: string): Promise<StoredRun | undefined> {
    return (await this.#open()).read((sql) => {
      const row = sql.first<{ revision: number; summary: string; state: string; pieces: string }>(
        "SELECT revision, summary, state, pieces FROM toolsure_runs WHERE run_id = ?",
        sqlText(runId),
      );
      if (!row) return undefined;
      const pieces = new SqlitePieces(sql);
      const state = unpackState({ outline: JSON.parse(row.state), keys: keysIn(row.pieces) }, (key) =>
        pieces.find(key),
      );
      return { ...JSON.parse(row.summary), revision: row.revision, state };
    });
  }

  async save(given: StoredRun): Promise<boolean> {
    const { revision, state: _, ...run } = given;
    const packed = packState(given);
    const id = sqlText(run.runId);
    const columns = [run.status, sqlText(run.principal), sqlText(run.sessionId), run.updatedAt];
    const row = [id, revision, ...columns, JSON.stringify(run), sqlText(packed.outline), packed.keys.join(" ")];
    return (await this.#open()).write((sql) => {
      const stored = sql.first<{ revision: number; pieces: string }>(
        "SELECT revision, pieces FROM toolsure_runs WHERE run_id = ?",
        id,
      );
      if ((stored?.revision ?? 0) !== revision - 1) return false;
      sql.run("REPLACE INTO toolsure_runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", ...row);
      replacePieces(new SqlitePieces(sql), keysIn(stored?.pieces ?? ""), packed);
      return true;
    });
  }

  async list(filter: RunFilter = {}): Promise<RunSummary[]> {
    const { statuses, principal, sessionId, limit } = readFilter(filter);
    const { where, values } = sqlEquals({ principal, session_id: sessionId });
    const query = `SELECT summary FROM toolsure_runs WHERE ${HAS_STATUS} AND ${where} ORDER BY updated_at DESC LIMIT ?`;
    const bound = [JSON.stringify(statuses), ...values, sqlLimit(limit)];
    return (await this.#open()).read((sql) =>
      sql.all<{ summary: string }>(query, ...bound).map(({ summary }) => JSON.parse(summary)),
    );
  }

  async delete(runId: string): Promise<void> {
    await (await this.#open()).erase((sql) => deleteRuns(sql, "run_id = ?", sqlText(runId)));
  }

  async prune(options: PruneOptions): Promise<number> {
    const values = [JSON.stringify(prunedStatuses(options)), options.before];
    return (await this.#open()).erase((sql) => deleteRuns(sql, `${HAS_STATUS} AND updated_at < ?`, ...values));
  }

  /** Finishes the writes under way and releases the file. A later call opens it again. */
  async close(): Promise<void> {
    const database = await this.#opening?.catch(() => undefined);
    await database?.close();
  }

  #open(): Promise<SqliteDatabase> {
    this.#opening = this.#openOnce();
    return this.#opening;
  }
}

/** Deletes runs, and the pieces that only they held. Returns how many runs. */
function deleteRuns(sql: SqliteConnection, where: string, ...values: (string | number)[]): number {
  const deleted = sql.all<{ pieces: string }>(`DELETE FROM toolsure_runs WHERE ${where} RETURNING pieces`, ...values);
  const table = new SqlitePieces(sql);
  for (const { pieces } of deleted) releasePieces(table, keysIn(pieces));
  return deleted.length;
}
