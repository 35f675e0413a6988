import { codeOf } from "@toolsure/base";
import { type SqliteConnection, SqliteDatabase } from "@toolsure/base/node";
import { importHistory } from "../toolproxy/import-history.ts";
import { hasContent, importedPath } from "../toolproxy/imported-file.ts";
import { readToolproxyDatabase } from "../toolproxy/read-files.ts";
import { ConversationTables, MEMORY_FORMAT } from "./conversation-tables.ts";
import { LEASE_FORMAT } from "./lease-table.ts";

/** The two parts of a memory's file. Neither is open until it is used. */
export interface MemoryDatabases {
  conversations: SqliteDatabase;
  leases: SqliteDatabase;
}

/** The parts of the file at a path. */
export function databasesAt(path: string): MemoryDatabases {
  return {
    conversations: new SqliteDatabase("SqliteMemory", path, MEMORY_FORMAT),
    leases: new SqliteDatabase("SqliteMemory", path, LEASE_FORMAT),
  };
}

/** The databases to use for a file: its own or, if Python's toolproxy wrote it, those beside it that it is imported into. */
export async function openMemory(path: string): Promise<MemoryDatabases> {
  const beside = await importedPath(path);
  if ((await hasContent(beside)) && !(await hasContent(path))) return databasesAt(beside);
  const own = databasesAt(path);
  try {
    // It refuses another program's file before it writes anything.
    await own.conversations.read(() => {});
    return own;
  } catch (error) {
    if (codeOf(error) !== "store_damaged") throw error;
    const imported = databasesAt(beside);
    const isDone = (await hasContent(beside)) && (await imported.conversations.read(isImported));
    if (isDone) return imported;
    const sessions = readToolproxyDatabase(path);
    if (!sessions) throw error;
    await imported.conversations.write((sql) => {
      // Another process may have come first. The mark is in the same transaction, and outlasts `clear`.
      if (isImported(sql)) return;
      sql.exec("CREATE TABLE toolsure_import_done (unused INTEGER) STRICT");
      for (const [sessionId, history] of sessions) importHistory(new ConversationTables(sql), sessionId, history);
    });
    return imported;
  }
}

function isImported(sql: SqliteConnection): boolean {
  return sql.first("SELECT 1 FROM sqlite_master WHERE name = 'toolsure_import_done'") !== undefined;
}
