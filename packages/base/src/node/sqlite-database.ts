import { ToolsureError } from "../errors.ts";
import { filePath } from "./file-path.ts";
import { sleepSync } from "./sleep-sync.ts";
import { extendedCode, isBusy, whenFree } from "./sqlite-busy.ts";
import { IN_MEMORY, SqliteConnection } from "./sqlite-connection.ts";
import { damagedFile, newerFile, unavailableFile } from "./store-errors.ts";

/** One store's tables. Each store has a version of its own, so that several can share a file. */
export interface SqliteFormat {
  name: string;
  version: number;
  /** The tables of version 1. */
  tables: string;
  /** What brings them from each version to the next, up to `version`. Never change one that is released. */
  upgrades?: readonly string[];
  /** The first version that overwrote what it deleted. An older file is rebuilt once, to empty its free room. */
  erasesSince?: number;
  /** Its rows mean nothing after a power cut, so a write does not wait for the disk. */
  transient?: boolean;
}

type Work<T> = (sql: SqliteConnection) => T;

const BEGIN = { read: "BEGIN", write: "BEGIN IMMEDIATE" };
type Access = keyof typeof BEGIN;

// SQLite's result codes.
const DAMAGED = [1, 11, 26];

/** One store's part of a SQLite file, opened on first use. Every failure is a `ToolsureError` with a `store_*` code. */
export class SqliteDatabase {
  readonly #path: string;
  readonly #format: SqliteFormat;
  #connection: SqliteConnection | undefined;
  /** Resolves when the last of the transactions that wait for the file has ended. */
  #queue: Promise<void> | undefined;

  constructor(owner: string, path: string | URL, format: SqliteFormat) {
    this.#path = path === IN_MEMORY ? path : filePath(owner, path);
    this.#format = format;
  }

  /** Runs `work` on one consistent view, without waiting for earlier writes. */
  read<T>(work: Work<T>): Promise<T> {
    return this.#whenFree("read", work, performance.now());
  }

  /** Runs `work` after the writes before it, and resolves once all of it is on disk. */
  async write<T>(work: Work<T>): Promise<T> {
    return this.transact("write", work, 0);
  }

  /** As `write`, for work that deletes. It then empties the log, which holds earlier versions of the file's pages. */
  async erase<T>(work: Work<T>): Promise<T> {
    const result = await this.write(work);
    try {
      this.#connection?.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The rows are gone. As when another connection is using the log, the next `erase` or the last `close` empties it.
    }
    return result;
  }

  /**
   * Runs `work` after the transactions that wait already. If there are none, and the file is free within `blockMs`,
   * the result is no promise. The event loop is stopped for that long.
   */
  transact<T>(access: Access, work: Work<T>, blockMs: number): T | Promise<T> {
    const start = performance.now();
    while (!this.#queue) {
      const done = this.#unlessBusy(access, work);
      if (done) return done.result;
      if (performance.now() - start >= blockMs) break;
      sleepSync(Math.random() * 2);
    }
    const result = Promise.resolve(this.#queue).then(() => this.#whenFree(access, work, start));
    const leave = (): void => {
      if (this.#queue === queue) this.#queue = undefined;
    };
    const queue = result.then(leave, leave);
    this.#queue = queue;
    return result;
  }

  /** Finishes the writes under way and releases the file. A later call opens it again. */
  async close(): Promise<void> {
    while (this.#queue) await this.#queue;
    this.#connection?.close();
    this.#connection = undefined;
  }

  #whenFree<T>(access: Access, work: Work<T>, start: number): Promise<T> {
    return whenFree(this.#path, () => this.#unlessBusy(access, work), start);
  }

  #unlessBusy<T>(access: Access, work: Work<T>): { result: T } | undefined {
    try {
      this.#connection ??= this.#open();
      return { result: inTransaction(this.#connection, access, work) };
    } catch (error) {
      if (isBusy(error)) return undefined;
      throw this.#explain(error);
    }
  }

  #open(): SqliteConnection {
    const sql = new SqliteConnection(this.#path);
    try {
      // Changing the journal writes to the file, so a file that is not ours is refused first.
      const found = inTransaction(sql, "read", () => this.#storedVersion(sql));
      const { version, erasesSince = 1, transient } = this.#format;
      const synchronous = transient ? "NORMAL" : "FULL";
      sql.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = ${synchronous}; PRAGMA foreign_keys = ON`);
      // Or the text of a deleted row would stay in the file until its page is used again.
      sql.exec("PRAGMA secure_delete = ON");
      if (found > 0 && found < erasesSince) rebuild(sql);
      if (found < version) inTransaction(sql, "write", () => this.#migrate(sql));
      return sql;
    } catch (error) {
      sql.close();
      throw error;
    }
  }

  /** 0 if the file has none of this store's tables. */
  #storedVersion(sql: SqliteConnection): number {
    const tables = sql.all<{ name: string }>("SELECT name FROM sqlite_master").map(({ name }) => name);
    if (tables.length > 0 && !tables.some((name) => name.startsWith("toolsure_")))
      throw damagedFile(this.#path, "it holds another program's tables");
    if (!tables.includes("toolsure_formats")) return 0;
    const { name, version } = this.#format;
    const found = sql.first<{ version: number }>("SELECT version FROM toolsure_formats WHERE name = ?", name);
    if (found && found.version > version) throw newerFile(this.#path, found.version, version);
    return found?.version ?? 0;
  }

  #migrate(sql: SqliteConnection): void {
    const { name, version, tables, upgrades = [] } = this.#format;
    const found = this.#storedVersion(sql);
    sql.exec("CREATE TABLE IF NOT EXISTS toolsure_formats (name TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT");
    for (const statements of [tables, ...upgrades].slice(found)) sql.exec(statements);
    sql.run("REPLACE INTO toolsure_formats VALUES (?, ?)", name, version);
  }

  #explain(error: unknown): ToolsureError {
    if (error instanceof ToolsureError && error.code.startsWith("store_")) return error;
    // Arguments are checked before a transaction, so what fails to parse inside one came from the file.
    const unparsed = error instanceof SyntaxError || error instanceof ToolsureError;
    return (unparsed || DAMAGED.includes(extendedCode(error) & 0xff) ? damagedFile : unavailableFile)(
      this.#path,
      error,
    );
  }
}

function rebuild(sql: SqliteConnection): void {
  try {
    sql.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  } catch (error) {
    // A disk with no room for a second copy must not keep anybody from their file.
    if (isBusy(error)) throw error;
  }
}

function inTransaction<T>(sql: SqliteConnection, access: Access, work: Work<T>): T {
  sql.exec(BEGIN[access]);
  try {
    const result = work(sql);
    sql.exec("COMMIT");
    return result;
  } catch (error) {
    try {
      sql.exec("ROLLBACK");
    } catch {
      // After some failures, such as a full disk, SQLite has rolled back already.
    }
    throw error;
  }
}
