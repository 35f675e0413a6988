import { randomUUID } from "node:crypto";
import pg from "pg";
import { afterAll, onTestFinished } from "vitest";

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
