import { escapeIdentifier } from "pg";
import { MIGRATIONS } from "./migrations.ts";
import type { Query } from "./transaction.ts";

// "toolsure" in ASCII. One lock for the database, since two stores may reach one schema by different settings.
const LOCK = "SELECT pg_advisory_xact_lock(x'746f6f6c73757265'::bigint)";

/** Applies the migrations that are missing, in the caller's transaction, and gives the format version that it found. */
export async function migrate(query: Query, schema: string | undefined): Promise<number> {
  const before = await versionOf(query);
  if (before >= MIGRATIONS.length) return before;

  await query(LOCK);
  // IF NOT EXISTS would need the right to make schemas, even where this one is there.
  if (schema !== undefined && (await query("SELECT FROM pg_namespace WHERE nspname = $1", schema)).length === 0) {
    await query(`CREATE SCHEMA ${escapeIdentifier(schema)}`);
  }
  const found = await versionOf(query);
  for (const [index, statements] of MIGRATIONS.slice(found).entries()) {
    await query(statements);
    await query("INSERT INTO toolsure_migrations (version) VALUES ($1)", found + index + 1);
  }
  return found;
}

async function versionOf(query: Query): Promise<number> {
  // Not to_regclass, whose cache can miss a table that was made while this transaction waited for the lock.
  const tables = await query(`SELECT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relname = 'toolsure_migrations' AND nspname = ANY (SELECT unnest(current_schemas(false)))`);
  if (tables.length === 0) return 0;
  const [row] = await query("SELECT max(version) AS version FROM toolsure_migrations");
  return Number(row?.version);
}
