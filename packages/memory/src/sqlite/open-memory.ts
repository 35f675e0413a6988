import { type SqliteConnection, SqliteDatabase } from "@toolsure/base/node";
import { importHistory } from "../toolproxy/import-history.ts";
import { hasContent } from "../toolproxy/imported-file.ts";
import { readToolproxyDatabase } from "../toolproxy/read-files.ts";
import { ConversationTables, MEMORY_FORMAT } from "./conversation-tables.ts";
import { fileToUse } from "./file-to-use.ts";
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
  const file = await fileToUse(path);
  const databases = databasesAt(file);
  const { conversations } = databases;
  try {
    if (file === path) {
      // A file that is refused here is looked at anew next time.
      await conversations.read(() => {});
      return databases;
    }
    if ((await hasContent(file)) && (await conversations.read(isImported))) return databases;
    if (!(await hasContent(path))) return databases;
    const sessions = await readToolproxyDatabase(path);
    await conversations.write((sql) => {
      // Another process may have come first. The mark is in the same transaction, and outlasts `clear`.
      if (isImported(sql)) return;
      sql.exec("CREATE TABLE toolsure_import_done (unused INTEGER) STRICT");
      for (const [sessionId, history] of sessions) importHistory(new ConversationTables(sql), sessionId, history);
    });
    return databases;
  } catch (error) {
    await conversations.close();
    throw error;
  }
}

function isImported(sql: SqliteConnection): boolean {
  return sql.first("SELECT 1 FROM sqlite_master WHERE name = 'toolsure_import_done'") !== undefined;
}
