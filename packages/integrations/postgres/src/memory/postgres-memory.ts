import { checkOptions, required, TIME } from "@toolsure/base";
import type { MemoryStoreOptions } from "@toolsure/core";
import { BaseStore, MEMORY_OPTIONS } from "@toolsure/memory/store";
import { PostgresDatabase } from "../database/database.ts";
import { POSTGRES_OPTIONS, type PostgresOptions } from "../database/options.ts";
import type { PostgresConnection } from "../database/pools.ts";
import { ConversationTables } from "./conversation-tables.ts";
import { LeaseTable } from "./lease-table.ts";

/** What a `PostgresMemory` can be given. */
export interface PostgresMemoryOptions extends MemoryStoreOptions, PostgresOptions {}

/** Keeps conversations in PostgreSQL, for all of an app's replicas. */
export class PostgresMemory extends BaseStore {
  readonly #tables: ConversationTables;

  /** It connects, and makes its tables, on first use. */
  constructor(connection: PostgresConnection, options: PostgresMemoryOptions = {}) {
    checkOptions("PostgresMemory's options", options, { ...MEMORY_OPTIONS, ...POSTGRES_OPTIONS });
    const { schema, timeoutMs, ...common } = options;
    const database = new PostgresDatabase("PostgresMemory", connection, { schema, timeoutMs });
    const tables = new ConversationTables(database);
    super("PostgresMemory", tables, new LeaseTable(database), common);
    this.#tables = tables;
  }

  /** Deletes every conversation whose last turn was added before a time, by the server's clock. Returns how many. */
  async prune(options: { before: number }): Promise<number> {
    checkOptions("prune's options", options, { before: required(TIME) });
    return this.#tables.prune(options.before);
  }
}
