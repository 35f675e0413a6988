import { DURATION, fields, RenewedHolds } from "@toolsure/base";
import { FILE_PATH, type SqliteConnection, SqliteDatabase, type SqliteFormat } from "@toolsure/base/node";
import { checkGuardValue } from "../read-fields.ts";
import type { GuardStore, Quota, Reserved } from "../stores/guard-store.ts";

// How long to wait in place for another process's transaction, so that `checkSync` gets its answer.
const BLOCK_MS = 250;

// A counter is the total of what has been spent and is still in its window, so a check costs the same at any size.
const FORMAT: SqliteFormat = {
  name: "guard",
  version: 1,
  tables: `
    CREATE TABLE toolsure_guard_counters (key TEXT PRIMARY KEY, spent INTEGER NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE toolsure_guard_spending (key TEXT NOT NULL, amount INTEGER NOT NULL, ends_at REAL NOT NULL) STRICT;
    CREATE INDEX toolsure_guard_spending_by_end ON toolsure_guard_spending (ends_at);
    CREATE TRIGGER toolsure_guard_window_slid AFTER DELETE ON toolsure_guard_spending BEGIN
      UPDATE toolsure_guard_counters SET spent = spent - old.amount WHERE key = old.key;
      DELETE FROM toolsure_guard_counters WHERE key = old.key AND spent <= 0;
    END;
    CREATE TABLE toolsure_guard_holds (
      id TEXT NOT NULL,
      key TEXT NOT NULL,
      amount INTEGER NOT NULL,
      window_ms REAL,
      lapses_at REAL NOT NULL,
      PRIMARY KEY (id, key)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX toolsure_guard_holds_by_key ON toolsure_guard_holds (key, amount);
    CREATE INDEX toolsure_guard_holds_by_lapse ON toolsure_guard_holds (lapses_at);
    CREATE TABLE toolsure_guard_labels (
      session TEXT NOT NULL,
      label TEXT NOT NULL,
      PRIMARY KEY (session, label)
    ) STRICT, WITHOUT ROWID;`,
};

const ROOM = `SELECT ?2
  - (SELECT coalesce(sum(spent), 0) FROM toolsure_guard_counters WHERE key = ?1)
  - (SELECT coalesce(sum(amount), 0) FROM toolsure_guard_holds WHERE key = ?1) AS room`;
const DROP_LAPSED =
  "DELETE FROM toolsure_guard_holds WHERE id IN (SELECT id FROM toolsure_guard_holds WHERE lapses_at <= ?)";
// Made on first need, since only limits per run use it. An index is no part of the format.
const INDEX_BY_KEY = "CREATE INDEX IF NOT EXISTS toolsure_guard_spending_by_key ON toolsure_guard_spending (key)";
const SPEND = "INSERT INTO toolsure_guard_counters VALUES (?1, ?2) ON CONFLICT DO UPDATE SET spent = spent + ?2";

/** Keeps quotas and labels in a SQLite file, for all the processes on one machine. Needs Node 22.13. */
export class SqliteGuardStore implements GuardStore {
  readonly #database: SqliteDatabase;
  readonly #held: RenewedHolds;

  /**
   * The file is made on first use, and toolsure's other SQLite stores may share it.
   * Quota that a process held when it died is free again after `holdMs`.
   */
  constructor(path: string | URL, options: { holdMs?: number } = {}) {
    checkGuardValue(["path"], path, FILE_PATH);
    this.#database = new SqliteDatabase("SqliteGuardStore", path, FORMAT);
    checkGuardValue(["options"], options, fields({ holdMs: DURATION }));
    this.#held = new RenewedHolds(options.holdMs, () => this.#write((sql) => this.#renew(sql)));
  }

  reserve(id: string, quotas: readonly Quota[], now: number): Reserved | Promise<Reserved> {
    return this.#write((sql): Reserved => {
      sql.run("DELETE FROM toolsure_guard_spending WHERE ends_at <= ?", now);
      // Holds go by the machine's clock, whatever `now` is. Ours are alive, even if the event loop was too busy to say so.
      if (sql.first("SELECT 1 FROM toolsure_guard_holds WHERE lapses_at <= ? LIMIT 1", Date.now())) {
        const lapsedBy = Date.now();
        this.#renew(sql);
        sql.run(DROP_LAPSED, lapsedBy);
      }
      const full = quotas.find(
        ({ key, amount, max }) => amount > (sql.first<{ room: number }>(ROOM, key, max)?.room ?? 0),
      );
      if (full) return { ok: false, key: full.key };

      const lapsesAt = Date.now() + this.#held.ms;
      for (const { key, amount, keepMs = null, windowMs = keepMs } of quotas) {
        sql.run("INSERT INTO toolsure_guard_holds VALUES (?, ?, ?, ?, ?)", id, key, amount, windowMs, lapsesAt);
      }
      this.#held.add(id);
      return { ok: true };
    });
  }

  commit(id: string, now: number): void | Promise<void> {
    return this.#write((sql) => {
      const holds = sql.all<{ key: string; amount: number; window_ms: number | null }>(
        "DELETE FROM toolsure_guard_holds WHERE id = ? RETURNING key, amount, window_ms",
        id,
      );
      this.#held.delete(id);
      if (holds.length === 0) throw this.#held.lapsed();
      for (const { key, amount, window_ms } of holds) {
        sql.run(SPEND, key, amount);
        if (window_ms !== null)
          sql.run("INSERT INTO toolsure_guard_spending VALUES (?, ?, ?)", key, amount, now + window_ms);
      }
    });
  }

  release(id: string): void | Promise<void> {
    // First, so that the hold lapses if the file can't be written.
    this.#held.delete(id);
    return this.#write((sql) => void sql.run("DELETE FROM toolsure_guard_holds WHERE id = ?", id));
  }

  forget(keys: readonly string[]): void | Promise<void> {
    return this.#write((sql) => {
      sql.run(INDEX_BY_KEY);
      for (const key of keys) {
        sql.run("DELETE FROM toolsure_guard_spending WHERE key = ?", key);
        sql.run("DELETE FROM toolsure_guard_counters WHERE key = ?", key);
      }
    });
  }

  labels(session: string): string[] | Promise<string[]> {
    const select = "SELECT label FROM toolsure_guard_labels WHERE session = ?";
    const read = (sql: SqliteConnection): string[] =>
      sql.all<{ label: string }>(select, session).map(({ label }) => JSON.parse(label));
    return this.#database.transact("read", read, BLOCK_MS);
  }

  addLabels(session: string, labels: readonly string[]): void | Promise<void> {
    return this.#write((sql) => {
      // As JSON, since SQLite's own text loses lone surrogates and what follows a NUL.
      for (const label of labels) {
        sql.run("INSERT OR IGNORE INTO toolsure_guard_labels VALUES (?, ?)", session, JSON.stringify(label));
      }
    });
  }

  clearLabels(session: string): void | Promise<void> {
    return this.#write((sql) => void sql.run("DELETE FROM toolsure_guard_labels WHERE session = ?", session));
  }

  /** Releases the file, and stops renewing holds. A later call opens it again. */
  async close(): Promise<void> {
    await this.#database.close();
    this.#held.clear();
  }

  #write<T>(work: (sql: SqliteConnection) => T): T | Promise<T> {
    return this.#database.transact("write", work, BLOCK_MS);
  }

  #renew(sql: SqliteConnection): void {
    const lapsesAt = Date.now() + this.#held.ms;
    for (const id of this.#held) sql.run("UPDATE toolsure_guard_holds SET lapses_at = ? WHERE id = ?", lapsesAt, id);
  }
}
