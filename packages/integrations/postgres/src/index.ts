export { migratePostgres, type PostgresOptions } from "./database/database.ts";
export type { PostgresConnection } from "./database/pools.ts";
export { PostgresGuardStore, type PostgresGuardStoreOptions } from "./guard/postgres-guard-store.ts";
export { PostgresMemory, type PostgresMemoryOptions } from "./memory/postgres-memory.ts";
export { PostgresRunStore } from "./postgres-run-store.ts";
