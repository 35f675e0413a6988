import { SqliteDatabase, type SqliteFormat } from "@toolsure/base/node";
import type { RunFilter, RunStore, RunSummary, StoredRun } from "@toolsure/core";
import { sqlEquals, sqlLimit, sqlText } from "../sqlite/sql-values.ts";
import { type PruneOptions, prunedStatuses, readFilter } from "./read-filter.ts";

const FORMAT: SqliteFormat = {
  name: "runs",
  version: 1,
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
};

const HAS_STATUS = "status IN (SELECT value FROM json_each(?))";

/** Keeps runs in a SQLite file, so that any process on the machine can resume them. Needs Node 22.13. */
export class SqliteRunStore implements RunStore {
  readonly #database: SqliteDatabase;

  /** The file is made on first use. A `SqliteMemory` may share it. */
  constructor(path: string | URL) {
    this.#database = new SqliteDatabase("SqliteRunStore", path, FORMAT);
  }

  load(runId: string): Promise<StoredRun | undefined> {
    return this.#database.read((sql) => {
      const row = sql.first<{ revision: number; summary: string; state: string }>(
        "SELECT revision, summary, state FROM toolsure_runs WHERE run_id = ?",
        sqlText(runId),
      );
      return row && { ...JSON.parse(row.summary), revision: row.revision, state: JSON.parse(row.state) };
    });
  }

  async save({ revision, state, ...run }: StoredRun): Promise<boolean> {
    const id = sqlText(run.runId);
    const columns = [run.status, sqlText(run.principal), sqlText(run.sessionId), run.updatedAt];
    const row = [id, revision, ...columns, JSON.stringify(run), sqlText(state)];
    return this.#database.write((sql) => {
      const stored = sql.first<{ revision: number }>("SELECT revision FROM toolsure_runs WHERE run_id = ?", id);
      if ((stored?.revision ?? 0) !== revision - 1) return false;
      sql.run("REPLACE INTO toolsure_runs VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...row);
      return true;
    });
  }

  async list(filter: RunFilter = {}): Promise<RunSummary[]> {
    const { statuses, principal, sessionId, limit } = readFilter(filter);
    const { where, values } = sqlEquals({ principal, session_id: sessionId });
    const query = `SELECT summary FROM toolsure_runs WHERE ${HAS_STATUS} AND ${where} ORDER BY updated_at DESC LIMIT ?`;
    const bound = [JSON.stringify(statuses), ...values, sqlLimit(limit)];
    return this.#database.read((sql) =>
      sql.all<{ summary: string }>(query, ...bound).map(({ summary }) => JSON.parse(summary)),
    );
  }

  async delete(runId: string): Promise<void> {
    await this.#database.write((sql) => sql.run("DELETE FROM toolsure_runs WHERE run_id = ?", sqlText(runId)));
  }

  async prune(options: PruneOptions): Promise<number> {
    const values = [JSON.stringify(prunedStatuses(options)), options.before];
    return this.#database.write((sql) =>
      sql.run(`DELETE FROM toolsure_runs WHERE ${HAS_STATUS} AND updated_at < ?`, ...values),
    );
  }

  /** Finishes the writes under way and releases the file. A later call opens it again. */
  close(): Promise<void> {
    return this.#database.close();
  }
}
