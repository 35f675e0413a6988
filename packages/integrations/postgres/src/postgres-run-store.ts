import type { RunFilter, RunStore, RunSummary, StoredRun } from "@toolsure/core";
import { type PruneOptions, prunedStatuses, readFilter } from "@toolsure/memory/store";
import { keyOf, limitOf, matching } from "./database/columns.ts";
import { PostgresDatabase, type PostgresOptions } from "./database/database.ts";
import type { PostgresConnection } from "./database/pools.ts";

const COLUMNS = "run_key, revision, status, principal_key, session_key, updated_at, summary, state";
const VALUES = "$1, $2, $3, $4, $5, $6, $7, $8";
const CREATE = `INSERT INTO toolsure_runs (${COLUMNS}) VALUES (${VALUES}) ON CONFLICT DO NOTHING RETURNING 1`;
const REPLACE = `UPDATE toolsure_runs SET (${COLUMNS}) = (${VALUES})
  WHERE run_key = $1 AND revision = $2::bigint - 1 RETURNING 1`;

const PRUNE = `DELETE FROM toolsure_runs WHERE run_key = ANY (ARRAY(
  SELECT run_key FROM toolsure_runs WHERE status = ANY ($2) AND updated_at < $3 LIMIT $1 FOR UPDATE SKIP LOCKED
)) RETURNING 1`;

/** Keeps runs and their pending approvals in PostgreSQL, so that any replica can resume them. */
export class PostgresRunStore implements RunStore {
  readonly #database: PostgresDatabase;

  /** It connects, and makes its tables, on first use. */
  constructor(connection: PostgresConnection, options: PostgresOptions = {}) {
    this.#database = new PostgresDatabase("PostgresRunStore", connection, options, {});
  }

  load(runId: string): Promise<StoredRun | undefined> {
    return this.#database.transact(async (query) => {
      const [row] = await query<{ revision: string; summary: string; state: string }>(
        "SELECT revision, summary, state FROM toolsure_runs WHERE run_key = $1",
        keyOf(runId),
      );
      return row && { ...JSON.parse(row.summary), revision: Number(row.revision), state: JSON.parse(row.state) };
    });
  }

  async save({ revision, state, ...run }: StoredRun): Promise<boolean> {
    const indexed = [keyOf(run.runId), revision, run.status, keyOf(run.principal), keyOf(run.sessionId), run.updatedAt];
    const statement = revision === 1 ? CREATE : REPLACE;
    return (await this.#database.query(statement, ...indexed, JSON.stringify(run), JSON.stringify(state))).length > 0;
  }

  async list(filter: RunFilter = {}): Promise<RunSummary[]> {
    const { statuses, principal, sessionId, limit } = readFilter(filter);
    const { where, keys } = matching({ principal_key: principal, session_key: sessionId }, 3);
    // The newest of each status are the end of an index, so no more than those are read.
    const statement = `SELECT summary FROM unnest($1::text[]) AS wanted, LATERAL (
        SELECT summary, updated_at FROM toolsure_runs WHERE status = wanted AND ${where} ORDER BY updated_at DESC LIMIT $2
      ) AS newest ORDER BY updated_at DESC LIMIT $2`;
    return this.#database.transact(async (query) => {
      const rows = await query<{ summary: string }>(statement, [...new Set(statuses)], limitOf(limit), ...keys);
      return rows.map(({ summary }) => JSON.parse(summary));
    });
  }

  async delete(runId: string): Promise<void> {
    await this.#database.query("DELETE FROM toolsure_runs WHERE run_key = $1", keyOf(runId));
  }

  async prune(options: PruneOptions): Promise<number> {
    return this.#database.deleteInBatches(PRUNE, 500, prunedStatuses(options), options.before);
  }

  /** Finishes the operations under way, and gives up its connections. A later call connects again. */
  close(): Promise<void> {
    return this.#database.close();
  }
}
