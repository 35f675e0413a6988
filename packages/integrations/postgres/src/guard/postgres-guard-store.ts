import { DURATION, RenewedHolds } from "@toolsure/base";
import type { GuardStore, Quota, Reserved } from "@toolsure/guard";
import { keyOf } from "../database/columns.ts";
import { PostgresDatabase, type PostgresOptions } from "../database/database.ts";
import type { PostgresConnection } from "../database/pools.ts";
import { forget, hold, PRUNE, RENEW, spend } from "./quota-tables.ts";

/** What a `PostgresGuardStore` can be given. */
export interface PostgresGuardStoreOptions extends PostgresOptions {
  /** Quota that a process held when it died is free again after this long. Default 30,000. */
  holdMs?: number;
}

// In one order, so that two who add the same labels don't deadlock.
const ADD_LABELS = `INSERT INTO toolsure_guard_labels (session_key, label_key, label)
  SELECT $1, key, label FROM unnest($2::text[], $3::text[]) AS added (key, label) ORDER BY key ON CONFLICT DO NOTHING`;

/** Keeps a guard's quotas and labels in PostgreSQL, for all of an app's replicas. It goes by the server's clock. */
export class PostgresGuardStore implements GuardStore {
  readonly #database: PostgresDatabase;
  readonly #held: RenewedHolds;

  /** It connects, and makes its tables, on first use. */
  constructor(connection: PostgresConnection, options: PostgresGuardStoreOptions = {}) {
    this.#database = new PostgresDatabase("PostgresGuardStore", connection, options, { holdMs: DURATION });
    this.#held = new RenewedHolds(options.holdMs, () =>
      this.#database.query(RENEW, [...this.#held].map(keyOf), this.#held.ms),
    );
  }

  async reserve(id: string, quotas: readonly Quota[]): Promise<Reserved> {
    const full = await this.#database.transact((query) => hold(query, id, quotas, this.#held.ms));
    if (full) return { ok: false, key: full.key };
    this.#held.add(id);
    return { ok: true };
  }

  async commit(id: string): Promise<void> {
    if (await this.#database.transact((query) => spend(query, id)).finally(() => this.#held.delete(id))) return;
    throw this.#held.lapsed();
  }

  async release(id: string): Promise<void> {
    // First, so that the hold lapses if the server can't be reached.
    this.#held.delete(id);
    await this.#database.query("DELETE FROM toolsure_guard_holds WHERE id = $1", keyOf(id));
  }

  forget(keys: readonly string[]): Promise<void> {
    return this.#database.transact((query) => forget(query, keys));
  }

  labels(session: string): Promise<string[]> {
    const statement = "SELECT label FROM toolsure_guard_labels WHERE session_key = $1";
    return this.#database.transact(async (query) =>
      (await query<{ label: string }>(statement, keyOf(session))).map(({ label }) => JSON.parse(label)),
    );
  }

  async addLabels(session: string, labels: readonly string[]): Promise<void> {
    const texts = labels.map((label) => JSON.stringify(label));
    await this.#database.query(ADD_LABELS, keyOf(session), labels.map(keyOf), texts);
  }

  async clearLabels(session: string): Promise<void> {
    await this.#database.query("DELETE FROM toolsure_guard_labels WHERE session_key = $1", keyOf(session));
  }

  /** Deletes spending that has left its window, and holds that have lapsed. Returns how many rows. */
  async prune(): Promise<number> {
    let total = 0;
    for (const statement of PRUNE) total += await this.#database.deleteInBatches(statement, 2000);
    return total;
  }

  /** Finishes the operations under way, gives up its connections and stops renewing holds. A later call connects again. */
  async close(): Promise<void> {
    // Before, so that no renewal connects again; and after, for a reservation that was under way.
    this.#held.clear();
    await this.#database.close();
    this.#held.clear();
  }
}
