import { extendedCode, isBusy, whenFree } from "./sqlite-busy.ts";

/** Gives the rows of a query. */
export type SqliteQuery = <Row>(query: string) => Row[];

// The part of node:sqlite that is used. Node 20's types don't have the module.
interface Sqlite {
  DatabaseSync: new (
    path: string,
    options: { readOnly: boolean },
  ) => { prepare(sql: string): { all<Row>(): Row[] }; close(): void };
}

/** SQLITE_READONLY_ROLLBACK: a writer was killed, and its journal has to be played back before anyone can read. */
const NEEDS_ROLLBACK = 776;

/** Reads what has been committed to another program's database. The file, its journal and its log stay as they are. */
export async function readSqliteFile<T>(path: string, work: (query: SqliteQuery) => T): Promise<T> {
  const { existsSync, realpathSync } = process.getBuiltinModule("node:fs");
  const file = realpathSync(path);
  // A connection that may write moves a journal or a log into the file. If there is neither, it changes nothing, while
  // a read-only one would leave an empty log behind, which the other program may have no right to write.
  const hasLeftovers = (): boolean => existsSync(`${file}-journal`) || existsSync(`${file}-wal`);
  try {
    return await whenFree(path, () => readUnlessBusy(file, hasLeftovers(), work));
  } catch (error) {
    if (extendedCode(error) !== NEEDS_ROLLBACK) throw error;
    return readCopy(file, work);
  }
}

async function readCopy<T>(file: string, work: (query: SqliteQuery) => T): Promise<T> {
  const { chmod, copyFile, mkdtemp, rm } = process.getBuiltinModule("node:fs/promises");
  const { join } = process.getBuiltinModule("node:path");
  const folder = await mkdtemp(join(process.getBuiltinModule("node:os").tmpdir(), "toolsure-"));
  const copy = join(folder, "copy.db");
  try {
    // The journal first. If its program plays it back meanwhile, doing so again does no harm.
    for (const suffix of ["-journal", ""]) {
      await copyFile(file + suffix, copy + suffix);
      await chmod(copy + suffix, 0o600);
    }
    return await whenFree(copy, () => readUnlessBusy(copy, false, work));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function readUnlessBusy<T>(
  file: string,
  readOnly: boolean,
  work: (query: SqliteQuery) => T,
): { result: T } | undefined {
  const sqlite = process.getBuiltinModule("node:sqlite");
  if (!isSqlite(sqlite)) throw new Error("SQLite needs Node 22.13 or later");
  const database = new sqlite.DatabaseSync(file, { readOnly });
  try {
    return { result: work((query) => database.prepare(query).all()) };
  } catch (error) {
    if (isBusy(error)) return undefined;
    throw error;
  } finally {
    database.close();
  }
}

function isSqlite(module: object | undefined): module is Sqlite {
  return module !== undefined && "DatabaseSync" in module;
}
