import { checkOptions, codeOf } from "@toolsure/base";
import { explain, newerTables } from "./explain.ts";
import { migrate } from "./migrate.ts";
import { MIGRATIONS } from "./migrations.ts";
import { POSTGRES_OPTIONS, type PostgresOptions } from "./options.ts";
import { type PoolLease, type PoolSource, type PostgresConnection, poolSource } from "./pools.ts";
import { beginStatements, type Query, transact } from "./transaction.ts";

const NO_SUCH_TABLE = "42P01";

/** One store's way to its tables, which are brought up to date on first use. */
export class PostgresDatabase {
  readonly #source: PoolSource;
  readonly #schema: string | undefined;
  readonly #timeoutMs: number;
  readonly #begin: string;
  readonly #place: string;
  readonly #underWay = new Set<Promise<unknown>>();
  #lease: PoolLease | undefined;
  #migrated: Promise<void> | undefined;

  /** The options come checked. */
  constructor(owner: string, connection: PostgresConnection, { schema, timeoutMs = 10_000 }: PostgresOptions) {
    this.#source = poolSource(owner, connection, timeoutMs);
    this.#schema = schema;
    this.#timeoutMs = timeoutMs;
    this.#begin = beginStatements(schema, timeoutMs);
    this.#place = `PostgreSQL at ${this.#source.address}${schema ? ` (schema ${JSON.stringify(schema)})` : ""}`;
  }

  /** Runs `work` as one transaction, within `timeoutMs`. */
  transact<T>(work: (query: Query) => Promise<T>): Promise<T> {
    const deadline = performance.now() + this.#timeoutMs;
    const done = this.migrate(deadline).then(() => this.#run(deadline, work));
    this.#underWay.add(done);
    return done.finally(() => this.#underWay.delete(done));
  }

  /** Runs a transaction of one statement. */
  query: Query = (text, ...values) => this.transact((query) => query(text, ...values));

  /** Repeats a statement that deletes up to `$1` rows and returns them, until it finds fewer. Gives their number. */
  async deleteInBatches(text: string, batch: number, ...values: unknown[]): Promise<number> {
    for (let total = 0; ; ) {
      const { length } = await this.query(text, batch, ...values);
      total += length;
      if (length < batch) return total;
    }
  }

  /** Brings the tables up to date, once. After a failure, the next call tries again. */
  migrate(deadline: number = performance.now() + this.#timeoutMs): Promise<void> {
    this.#migrated ??= this.#run(deadline, (query) => migrate(query, this.#schema))
      .then((found) => {
        if (found > MIGRATIONS.length) throw newerTables(this.#place, found, MIGRATIONS.length);
      })
      .catch((error) => {
        this.#migrated = undefined;
        throw error;
      });
    return this.#migrated;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#underWay);
    const lease = this.#lease;
    this.#lease = undefined;
    // Operations that began meanwhile may be in the pool's queue, which an ended pool never serves.
    await Promise.allSettled(this.#underWay);
    await lease?.end();
  }

  async #run<T>(deadline: number, work: (query: Query) => Promise<T>): Promise<T> {
    this.#lease ??= this.#source.lease();
    try {
      return await transact(this.#lease.pool, this.#begin, deadline, work);
    } catch (error) {
      if (codeOf(error) === NO_SUCH_TABLE) this.#migrated = undefined;
      throw explain(error, this.#place, this.#timeoutMs);
    }
  }
}

/** Makes or updates the tables of all three stores, as a step of a deployment. The stores then need no right to. */
export async function migratePostgres(connection: PostgresConnection, options: PostgresOptions = {}): Promise<void> {
  checkOptions("migratePostgres's options", options, POSTGRES_OPTIONS);
  const database = new PostgresDatabase("migratePostgres", connection, options);
  await database.migrate().finally(() => database.close());
}
