import type { RunFilter, RunStore, RunSummary, StoredRun } from "@toolsure/core";
import { keysIn, type PruneOptions, packState, prunedStatuses, readFilter, unpackState } from "@toolsure/memory/store";
import { keyOf, limitOf, matching } from "./database/columns.ts";
import { PostgresDatabase, type PostgresOptions } from "./database/database.ts";
import type { PostgresConnection } from "./database/pools.ts";
import { replacePieces } from "./run-pieces.ts";

const COLUMNS = "run_key, revision, status, principal_key, session_key, updated_at, summary, state, pieces";
const VALUES = "$1, $2, $3, $4, $5, $6, $7, $8, $9";
// Both give what the row held before.
const CREATE = `INSERT INTO toolsure_runs (${COLUMNS}) VALUES (${VALUES}) ON CONFLICT DO NOTHING
  RETURNING principal_key || session_key AS conversation, '' AS held`;
const REPLACE = `WITH before AS MATERIALIZED (
    SELECT principal_key || session_key AS conversation, array_to_string(pieces, ' ') AS held
    FROM toolsure_runs WHERE run_key = $1 AND revision = $2::bigint - 1 FOR UPDATE
  )
  UPDATE toolsure_runs SET (${COLUMNS}) = (${VALUES}) FROM before WHERE run_key = $1 RETURNING conversation, held`;

// One statement, so that the run and its pieces are those of one moment. The run's row is the one with no key.
const LOAD = `WITH RECURSIVE needed (wanted) AS (
    SELECT unnest(pieces) FROM toolsure_runs WHERE run_key = $1
    UNION SELECT unnest((SELECT pieces FROM toolsure_run_pieces WHERE key = wanted)) FROM needed
  )
  SELECT '' AS key, state AS outline, array_to_string(pieces, ' ') AS pieces, revision, summary
    FROM toolsure_runs WHERE run_key = $1
  UNION ALL SELECT key, outline, array_to_string(pieces, ' '), 0, ''
    FROM toolsure_run_pieces WHERE key = ANY (ARRAY(SELECT wanted FROM needed))`;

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
      const rows = await query<Record<"key" | "outline" | "pieces" | "revision" | "summary", string>>(
        LOAD,
        keyOf(runId),
      );
      const row = rows.find(({ key }) => key === "");
      if (!row) return undefined;
      const pieces = new Map(rows.map(({ key, outline, pieces }) => [key, { outline, keys: keysIn(pieces) }]));
      const state = unpackState({ outline: JSON.parse(row.outline), keys: keysIn(row.pieces) }, (key) =>
        pieces.get(key),
      );
      return { ...JSON.parse(row.summary), revision: Number(row.revision), state };
    });
  }

  async save(given: StoredRun): Promise<boolean> {
    const { revision, state: _, ...run } = given;
    const packed = packState(given);
    const conversation = [keyOf(run.principal), keyOf(run.sessionId)];
    const indexed = [keyOf(run.runId), revision, run.status, ...conversation, run.updatedAt];
    const row = [...indexed, JSON.stringify(run), JSON.stringify(packed.outline), packed.keys];
    return this.#database.transact(async (query) => {
      const [before] = await query<{ conversation: string; held: string }>(revision === 1 ? CREATE : REPLACE, ...row);
      if (!before) return false;
      await replacePieces(query, { ...before, keys: keysIn(before.held) }, packed, conversation.join(""));
      return true;
    });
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
    return this.#database.deleteInBatches(PRUNE, 100, prunedStatuses(options), options.before);
  }

  /** Finishes the operations under way, and gives up its connections. A later call connects again. */
  close(): Promise<void> {
    return this.#database.close();
  }
}
