import { randomUUID } from "node:crypto";
import pg from "pg";
import { afterAll, onTestFinished } from "vitest";
import {
  type PostgresConnection,
  PostgresGuardStore,
  PostgresMemory,
  type PostgresOptions,
  PostgresRunStore,
} from "../src/index.ts";

export const url = process.env.TOOLSURE_POSTGRES_URL ?? "";
if (!url) throw new Error("TOOLSURE_POSTGRES_URL is not set. Run: npm run test:services");

/** For looking at the tables, and changing them, behind the stores' backs. */
export const admin = new pg.Pool({ connectionString: url });
afterAll(() => admin.end());

export const freshName = () => `test_${randomUUID().replaceAll("-", "")}`;

/** The name of a schema that is not there yet, and is dropped after the test. */
export function freshSchema(name = freshName()) {
  onTestFinished(async () => void (await admin.query(`DROP SCHEMA IF EXISTS ${pg.escapeIdentifier(name)} CASCADE`)));
  return name;
}

/** Closes a store after the test. */
export function closing<T extends { close(): Promise<void> }>(store: T): T {
  onTestFinished(() => store.close());
  return store;
}

/** The three stores on one connection, closed after the test. */
export function openStores(connection: PostgresConnection, options: PostgresOptions = {}) {
  return {
    memory: closing(new PostgresMemory(connection, options)),
    runs: closing(new PostgresRunStore(connection, options)),
    quotas: closing(new PostgresGuardStore(connection, options)),
  };
}

/** The server's URL, with some parts changed. */
export const urlWith = (parts: Partial<URL>, base = url) => String(Object.assign(new URL(base), parts));

/** The URL of an empty database, which is dropped after the test. */
export async function freshDatabase() {
  const name = freshName();
  await admin.query(`CREATE DATABASE ${name}`);
  onTestFinished(async () => void (await admin.query(`DROP DATABASE ${name} WITH (FORCE)`)));
  return urlWith({ pathname: name });
}
