import { causeInWords, codeOf } from "@toolsure/base";
import { ConfigError, ToolsureError } from "@toolsure/core";
import { DeadlinePassed } from "./transaction.ts";

const NO_RIGHTS =
  "Run migratePostgres as a role that may make tables, and grant this one USAGE on the schema and SELECT, INSERT, UPDATE and DELETE on them.";
const TOO_SLOW = "Check that it is not overloaded and that no other session has the tables locked, or raise timeoutMs.";

/** What to do, by the start of the server's SQLSTATE. */
const ADVICE: [state: string, advice: string][] = [
  ["22P05", "Use a database whose encoding is UTF8."],
  ["25006", "Connect to the primary, and not to a standby."],
  ["28", "Check the user and the password."],
  ["3D", "Make the database, or correct its name."],
  ["3F", NO_RIGHTS],
  ["42501", NO_RIGHTS],
  ["42P01", "Its tables have been dropped. If all of them are gone, the next operation makes them anew."],
  ["42P07", "Something else has that name. Move it, or use another schema."],
  ["53", "Free its disk, its memory or some of its connections."],
  ["55P03", TOO_SLOW],
  ["57014", TOO_SLOW],
];

/** The error for a failed operation. `place` names the server and the schema. */
export function explain(error: unknown, place: string, timeoutMs: number): ToolsureError {
  if (error instanceof DeadlinePassed) {
    const message = `${place} gave no answer within timeoutMs (${timeoutMs}), so a write may or may not have been made. Check that it is up and can be reached, and that the pool has connections to spare.`;
    return new ToolsureError("store_unavailable", message);
  }
  const problem = causeInWords(error);
  // Arguments are checked before a transaction, so what fails to parse inside one came from a table.
  if (error instanceof SyntaxError || error instanceof ConfigError) {
    const message = `${place} has a row that toolsure can't read (${problem}). It was left as it is. Restore or delete it.`;
    return new ToolsureError("store_damaged", message, { cause: error });
  }
  // PgBouncer, and `pg` itself, refuse a login without the server's code for that.
  const code = problem.startsWith("SASL") ? "28" : codeOf(error);
  const [, advice = "Check that it is up and can be reached. The next operation tries again."] =
    ADVICE.find(([state]) => code.startsWith(state)) ?? [];
  return new ToolsureError("store_unavailable", `Could not use ${place} (${problem}). ${advice}`, { cause: error });
}

/** A later toolsure has migrated the tables. */
export function newerTables(place: string, found: number, known: number): ToolsureError {
  const message = `${place} has tables of format version ${found}, and this toolsure reads up to ${known}. They were left as they are. Upgrade @toolsure/postgres.`;
  return new ToolsureError("store_too_new", message);
}
