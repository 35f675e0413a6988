import { escapeIdentifier, type Pool, type PoolClient } from "pg";
import { ignoreError } from "./pools.ts";

/** Runs one statement, and gives its rows. Every column is the server's text. */
export type Query = <Row extends Record<string, string | null> = Record<string, string | null>>(
  text: string,
  ...values: unknown[]
) => Promise<Row[]>;

/** The server gave no answer in time. */
export class DeadlinePassed extends Error {}

// In place of the parsers that the user may have set, on the pool or for all of `pg`.
const AS_TEXT = { getTypeParser: () => String };

/** The statements that start a transaction. They set nothing beyond it, so a pooler may pass the connection on. */
export function beginStatements(schema: string | undefined, timeoutMs: number): string {
  return [
    // Whatever the default is: a statement that follows a lock has to see what the lock's last holder wrote.
    "BEGIN ISOLATION LEVEL READ COMMITTED",
    // The server gives up too, so that a process that is frozen or cut off keeps no lock.
    `SET LOCAL statement_timeout = ${timeoutMs}`,
    `SET LOCAL idle_in_transaction_session_timeout = ${timeoutMs}`,
    // Statements read the ends of indexes. Going by averages, the planner would read all of a long conversation instead.
    "SET LOCAL enable_seqscan = off",
    "SET LOCAL enable_bitmapscan = off",
    "SET LOCAL jit = off",
    ...(schema === undefined ? [] : [`SET LOCAL search_path = ${escapeIdentifier(schema)}`]),
  ].join("; ");
}

/** Runs `work` in a transaction, or fails by `deadline`, a time of `performance.now()`. */
export async function transact<T>(
  pool: Pool,
  begin: string,
  deadline: number,
  work: (query: Query) => Promise<T>,
): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new DeadlinePassed()), Math.max(1, deadline - performance.now()));
  });
  try {
    const client = await open(pool, begin, late);
    const query: Query = async (text, ...values) =>
      (await Promise.race([late, client.query({ text, values, types: AS_TEXT })])).rows;
    let committed = false;
    try {
      const result = await work(query);
      await query("COMMIT");
      committed = true;
      return result;
    } finally {
      giveBack(client, committed);
    }
  } finally {
    clearTimeout(timer);
  }
}

async function open(pool: Pool, begin: string, late: Promise<never>): Promise<PoolClient> {
  // An idle connection may have died unnoticed. Nothing has been done on it yet, so the next can be tried.
  for (let suspects = pool.idleCount; ; suspects--) {
    const connecting = pool.connect();
    const client = await Promise.race([late, connecting]).catch((error) => {
      connecting.then((unwanted) => unwanted.release(), ignoreError);
      throw error;
    });
    client.on("error", ignoreError);
    try {
      await Promise.race([late, client.query(begin)]);
      return client;
    } catch (error) {
      giveBack(client, false);
      if (error instanceof DeadlinePassed || suspects === 0) throw error;
    }
  }
}

// Closing a connection rolls its transaction back, and needs no answer from the server.
function giveBack(client: PoolClient, reusable: boolean): void {
  client.release(!reusable);
  client.off("error", ignoreError);
}
