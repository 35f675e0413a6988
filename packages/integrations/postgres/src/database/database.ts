import { checkOptions, codeOf, DURATION, must, type Rule } from "@toolsure/base";
import { explain, newerTables } from "./explain.ts";
import { migrate } from "./migrate.ts";
import { MIGRATIONS } from "./migrations.ts";
import { type PoolLease, type PoolSource, type PostgresConnection, poolSource } from "./pools.ts";
import { beginStatements, type Query, transact } from "./transaction.ts";

/** What every PostgreSQL store can be given. */
export interface PostgresOptions {
  /** The schema of the tables, which is made if it is missing. Default: the connection's `search_path` decides. */
  schema?: string;
  /** How long an operation may take, with its wait for a connection. Default 10,000. */
  timeoutMs?: number;
}

// The server would cut a longer name short, so that two became one. In a search path, "$user" is not a name.
const SCHEMA = must(
  'a name of 1 to 63 bytes, with no control character and no "$" or "pg_" in front',
  (value) => typeof value === "string" && /^(?!\$|pg_)[^\p{Cc}\p{Cs}]+$/u.test(value) && Buffer.byteLength(value) <= 63,
);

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

  /** `owner` got the options, and `ownRules` are for those that only it has. */
  constructor(owner: string, connection: PostgresConnection, options: PostgresOptions, ownRules: Record<string, Rule>) {
    checkOptions(`${owner}'s options`, options, { ...ownRules, schema: SCHEMA, timeoutMs: DURATION });
    const { schema, timeoutMs = 10_000 } = options;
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
  const database = new PostgresDatabase("migratePostgres", connection, options, {});
  await database.migrate().finally(() => database.close());
}
