import { DURATION, type Rule } from "@toolsure/base";

/** What every PostgreSQL store can be given. */
export interface PostgresOptions {
  /** The schema of the tables, which is made if it is missing. Default: the connection's `search_path` decides. */
  schema?: string;
  /** How long an operation may take, with its wait for a connection. Default 10,000. */
  timeoutMs?: number;
}

/** The rules for `PostgresOptions`. */
export const POSTGRES_OPTIONS: Record<keyof PostgresOptions, Rule> = {
  // The server would cut a longer name short, so that two became one. In a search path, "$user" is not a name.
  schema: {
    wanted: 'a name of 1 to 63 bytes, with no control character and no "$" or "pg_" in front',
    test: (value) =>
      typeof value === "string" && /^(?!\$|pg_)[^\p{Cc}\p{Cs}]+$/u.test(value) && Buffer.byteLength(value) <= 63,
  },
  timeoutMs: DURATION,
};
