import { closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@toolsure/base";

type SqlValue = string | number | null;

// The part of node:sqlite that is used. Node 20's types don't have the module.
interface Statement {
  all<Row>(...values: SqlValue[]): Row[];
}
interface DatabaseSync {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}
interface Sqlite {
  DatabaseSync: new (path: string) => DatabaseSync;
}

/** Runs one statement, and gives its rows. */
export type Query = <Row>(sql: string, ...values: SqlValue[]) => Row[];

/** One store's tables. toolsure's stores list their versions in one table, so that they can share a file. */
export interface Format {
  name: string;
  version: number;
  tables: string;
}

const BUSY = [5, 15];
// How long to wait for another process's transaction: first in place, so that `checkSync` gets its answer, and then
// without stopping the event loop.
const BLOCK_MS = 250;
const WAIT_MS = 30_000;

/** One store's part of a SQLite file, opened on first use. */
export class Database {
  readonly #path: string;
  readonly #format: Format;
  readonly #statements = new Map<string, Statement>();
  #connection: DatabaseSync | undefined;
  /** The last transaction that is waiting for the file. */
  #waiting: Promise<unknown> | undefined;

  constructor(path: string, format: Format) {
    this.#path = path;
    this.#format = format;
  }

  /** Runs `work` in a transaction: at once if the file is free, and otherwise after those that wait already. */
  transact<T>(kind: "read" | "write", work: (query: Query) => T): T | Promise<T> {
    const attempt = (): { result: T } | undefined => {
      try {
        const connection = this.#connection ?? this.#open();
        return { result: inTransaction(connection, kind, () => work(this.#queryOn(connection))) };
      } catch (cause) {
        if (BUSY.includes(Object(cause).errcode & 0xff)) return undefined;
        throw new Error(`could not use ${this.#path}: ${messageOf(cause)}`, { cause });
      }
    };

    const start = performance.now();
    while (!this.#waiting && performance.now() - start < BLOCK_MS) {
      const done = attempt();
      if (done) return done.result;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 2);
    }

    const retry = async (): Promise<T> => {
      for (; performance.now() - start < WAIT_MS; await sleep(1 + Math.random() * 10)) {
        const done = attempt();
        if (done) return done.result;
      }
      throw new Error(`${this.#path} stayed locked by another process for ${WAIT_MS / 1000} seconds`);
    };
    const result = Promise.resolve(this.#waiting).then(retry);
    const leave = (): void => {
      if (this.#waiting === waiting) this.#waiting = undefined;
    };
    const waiting = result.then(leave, leave);
    this.#waiting = waiting;
    return result;
  }

  async close(): Promise<void> {
    while (this.#waiting) await this.#waiting;
    this.#disconnect();
  }

  #disconnect(): void {
    this.#statements.clear();
    this.#connection?.close();
    this.#connection = undefined;
  }

  #queryOn(connection: DatabaseSync): Query {
    return (sql, ...values) => {
      const statement = this.#statements.get(sql) ?? connection.prepare(sql);
      this.#statements.set(sql, statement);
      return statement.all(...values);
    };
  }

  #open(): DatabaseSync {
    const sqlite = process.getBuiltinModule("node:sqlite");
    if (!isSqlite(sqlite)) throw new Error(`SQLite needs Node 22.13 or later, and this is ${process.version}`);
    if (this.#path !== ":memory:") createPrivately(this.#path);
    const connection = new sqlite.DatabaseSync(this.#path);
    this.#connection = connection;
    const query = this.#queryOn(connection);
    const { name, version, tables } = this.#format;
    try {
      // Before anything that writes, as the change of journal does.
      const ready = inTransaction(connection, "read", () => this.#hasTables(query));
      connection.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
      if (ready) return connection;
      inTransaction(connection, "write", () => {
        if (this.#hasTables(query)) return;
        query("CREATE TABLE IF NOT EXISTS toolsure_formats (name TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT");
        connection.exec(tables);
        query("INSERT INTO toolsure_formats VALUES (?, ?)", name, version);
      });
      return connection;
    } catch (error) {
      this.#disconnect();
      throw error;
    }
  }

  #hasTables(query: Query): boolean {
    const tables = query<{ name: string }>("SELECT name FROM sqlite_master").map(({ name }) => name);
    if (tables.length > 0 && !tables.some((name) => name.startsWith("toolsure_"))) {
      throw new Error("it holds another program's tables, and was left as it is. Use another path");
    }
    if (!tables.includes("toolsure_formats")) return false;
    const { name, version } = this.#format;
    const [found] = query<{ version: number }>("SELECT version FROM toolsure_formats WHERE name = ?", name);
    if (found && found.version > version) {
      throw new Error(
        `it has format version ${found.version}, and this guard reads up to ${version}. Upgrade toolsure`,
      );
    }
    return found !== undefined;
  }
}

function inTransaction<T>(connection: DatabaseSync, kind: "read" | "write", work: () => T): T {
  connection.exec(kind === "read" ? "BEGIN" : "BEGIN IMMEDIATE");
  try {
    const result = work();
    connection.exec("COMMIT");
    return result;
  } catch (error) {
    try {
      connection.exec("ROLLBACK");
    } catch {
      // After some failures, such as a full disk, SQLite has rolled back already.
    }
    throw error;
  }
}

function isSqlite(module: object | undefined): module is Sqlite {
  return module !== undefined && "DatabaseSync" in module;
}

// A file that exists is never opened here: closing it would drop the locks of this process's other connections.
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if (Object(error).code !== "EEXIST") throw error;
    // SQLite takes a file of one byte for an empty one, and writes over it.
    if (statSync(path).size === 1) throw new Error("file is not a database");
  }
}
