import { SqliteDatabase } from "@toolsure/base/node";
import type { MemoryStoreOptions } from "@toolsure/core";
import { BaseStore } from "../stores/base-store.ts";
import { inTransactions } from "../stores/conversations.ts";
import { leasesIn } from "../stores/leases.ts";
import { ConversationTables, MEMORY_FORMAT } from "./conversation-tables.ts";
import { LEASE_FORMAT, leaseTable } from "./lease-table.ts";

/** Keeps conversations in a SQLite file, which processes on one machine may share. Needs Node 22.13. */
export class SqliteMemory extends BaseStore {
  /** The file is made on first use. A `SqliteRunStore` may share it. */
  constructor(path: string | URL, options: MemoryStoreOptions = {}) {
    const database = new SqliteDatabase("SqliteMemory", path, MEMORY_FORMAT);
    const leases = new SqliteDatabase("SqliteMemory", path, LEASE_FORMAT);
    const storage = inTransactions({
      read: (work) => database.read((sql) => work(new ConversationTables(sql))),
      write: (work) => database.write((sql) => work(new ConversationTables(sql))),
      close: () => leases.close().then(() => database.close()),
    });
    const sessionLeases = leasesIn((work) => leases.write((sql) => work(leaseTable(sql))));
    super("SqliteMemory", storage, sessionLeases, options);
  }
}
