import type { SqliteConnection, SqliteFormat } from "@toolsure/base/node";
import type { Lease, LeaseTable } from "../stores/leases.ts";

/** Which run has each session. */
export const LEASE_FORMAT: SqliteFormat = {
  name: "session_leases",
  version: 1,
  transient: true,
  tables: `
    CREATE TABLE toolsure_session_leases (
      session TEXT PRIMARY KEY,
      lease TEXT NOT NULL
    ) STRICT;`,
};

type Row = { session: string; lease: string };

/** The leases in a database, inside a transaction. */
export function leaseTable(sql: SqliteConnection): LeaseTable {
  return {
    get(key) {
      const row = sql.first<Row>("SELECT lease FROM toolsure_session_leases WHERE session = ?", key);
      return row && JSON.parse(row.lease);
    },
    set: (key, lease) => sql.run("REPLACE INTO toolsure_session_leases VALUES (?, ?)", key, JSON.stringify(lease)),
    delete: (key) => sql.run("DELETE FROM toolsure_session_leases WHERE session = ?", key),
    [Symbol.iterator]: () =>
      sql
        .all<Row>("SELECT session, lease FROM toolsure_session_leases")
        .map(({ session, lease }): [string, Lease] => [session, JSON.parse(lease)])
        .values(),
  };
}
