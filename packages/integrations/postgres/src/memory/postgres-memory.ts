import { checkOptions, required, TIME } from "@toolsure/base";
import type { MemoryStoreOptions } from "@toolsure/core";
import { BaseStore, MEMORY_OPTIONS } from "@toolsure/memory/store";
import { PostgresDatabase, type PostgresOptions } from "../database/database.ts";
import type { PostgresConnection } from "../database/pools.ts";
import { conversationTables, pruneConversations } from "./conversation-tables.ts";
import { leaseTable } from "./lease-table.ts";

/** What a `PostgresMemory` can be given. */
export interface PostgresMemoryOptions extends MemoryStoreOptions, PostgresOptions {}

/** Keeps conversations in PostgreSQL, for all of an app's replicas. */
export class PostgresMemory extends BaseStore {
  readonly #database: PostgresDatabase;

  /** It connects, and makes its tables, on first use. */
  constructor(connection: PostgresConnection, options: PostgresMemoryOptions = {}) {
    const database = new PostgresDatabase("PostgresMemory", connection, options, MEMORY_OPTIONS);
    const { schema: _schema, timeoutMs: _timeoutMs, ...common } = options;
    super("PostgresMemory", conversationTables(database), leaseTable(database), common);
    this.#database = database;
  }

  /** Deletes every conversation whose last turn was added before a time, by the server's clock. Returns how many. */
  async prune(options: { before: number }): Promise<number> {
    checkOptions("prune's options", options, { before: required(TIME) });
    return pruneConversations(this.#database, options.before);
  }
}
