import { filePath } from "@toolsure/base/node";
import type { MemoryStoreOptions } from "@toolsure/core";
import { BaseStore } from "../stores/base-store.ts";
import { inTransactions } from "../stores/conversations.ts";
import { leasesIn } from "../stores/leases.ts";
import { onceItWorks } from "../toolproxy/imported-file.ts";
import { ConversationTables } from "./conversation-tables.ts";
import { leaseTable } from "./lease-table.ts";
import { databasesAt, type MemoryDatabases, openMemory } from "./open-memory.ts";

/** Keeps conversations in a SQLite file, which processes on one machine may share. Needs Node 22.13. */
export class SqliteMemory extends BaseStore {
  /**
   * The file is made on first use. A `SqliteRunStore` may share it. One that Python's toolproxy wrote is imported into a
   * file beside it.
   */
  constructor(path: string | URL, options: MemoryStoreOptions = {}) {
    const file = path === ":memory:" ? undefined : filePath("SqliteMemory", path);
    let opening: Promise<MemoryDatabases> | undefined;
    const openOnce = onceItWorks(async () => (file === undefined ? databasesAt(":memory:") : openMemory(file)));
    const open = (): Promise<MemoryDatabases> => (opening = openOnce());
    const storage = inTransactions({
      read: async (work) => (await open()).conversations.read((sql) => work(new ConversationTables(sql))),
      write: async (work) => (await open()).conversations.write((sql) => work(new ConversationTables(sql))),
      async close() {
        const opened = await opening?.catch(() => undefined);
        await opened?.leases.close();
        await opened?.conversations.close();
      },
    });
    storage.clear = async (scope) =>
      (await open()).conversations.erase((sql) => new ConversationTables(sql).clear(scope));
    storage.replaceTurns = async (...args) =>
      (await open()).conversations.erase((sql) => new ConversationTables(sql).replaceTurns(...args));
    const leases = leasesIn(async (work) => (await open()).leases.write((sql) => work(leaseTable(sql))));
    super("SqliteMemory", storage, leases, options);
  }
}
