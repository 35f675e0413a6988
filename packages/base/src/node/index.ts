// Every file here gets Node's modules from `process.getBuiltinModule` when it is called. So importing this entry costs
// nothing at start, and works where there are no such modules.
export { deepEqual } from "./deep-equal.ts";
export { withFileLock, withFileLockSync } from "./file-lock.ts";
export { FILE_PATH, filePath } from "./file-path.ts";
export { readSqliteFile, type SqliteQuery } from "./read-sqlite-file.ts";
export { readTextFile } from "./read-text-file.ts";
export { sha256 } from "./sha256.ts";
export { SqliteConnection } from "./sqlite-connection.ts";
export { SqliteDatabase, type SqliteFormat } from "./sqlite-database.ts";
export { damagedFile, newerFile, unavailableFile } from "./store-errors.ts";
export { updateFile } from "./update-file.ts";
