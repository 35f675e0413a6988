import { codeOf, ToolsureError } from "../errors.ts";
import { damagedFile } from "./store-errors.ts";

/** The path of a database that has no file. */
export const IN_MEMORY = ":memory:";

/** A value bound to a statement. */
type SqlValue = string | number | Uint8Array | null;

// The part of node:sqlite that is used. Node 20's types don't have the module.
interface Statement {
  all<Row>(...values: SqlValue[]): Row[];
  run(...values: SqlValue[]): { changes: number };
}
interface DatabaseSync {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}
interface Sqlite {
  DatabaseSync: new (path: string) => DatabaseSync;
}

/** An open database, which prepares each statement once. */
export class SqliteConnection {
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string) {
    const sqlite = process.getBuiltinModule("node:sqlite");
    if (!isSqlite(sqlite)) {
      const message = `Could not open ${path}: SQLite needs Node 22.13 or later, and this is ${process.version}. Upgrade Node, or use another kind of store, such as JsonFileMemory.`;
      throw new ToolsureError("store_unavailable", message);
    }
    if (path !== IN_MEMORY) createPrivately(path);
    this.#database = new sqlite.DatabaseSync(path);
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#prepared(sql).all<Row>(...values);
  }

  first<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: SqlValue[]): number {
    return this.#prepared(sql).run(...values).changes;
  }

  close(): void {
    this.#database.close();
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function isSqlite(module: object | undefined): module is Sqlite {
  return module !== undefined && "DatabaseSync" in module;
}

// SQLite gives its journals the mode of this file. One that exists is never opened here: closing it would drop
// the locks of this process's other connections.
function createPrivately(path: string): void {
  const { closeSync, mkdirSync, openSync, statSync } = process.getBuiltinModule("node:fs");
  mkdirSync(process.getBuiltinModule("node:path").dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    // SQLite takes a file of one byte for an empty one, and writes over it.
    if (statSync(path).size === 1) throw damagedFile(path, "file is not a database");
  }
}
