import type { SessionLeases } from "@toolsure/core";
import { NOW, sessionKeys } from "../database/columns.ts";
import type { PostgresDatabase } from "../database/database.ts";

const FREE = `old.holder = excluded.holder OR old.lapses_at <= ${NOW}`;

// A lease that a crash of the server loses is soon renewed, so its commit does not wait for the disk.
const WITHOUT_FLUSH = "set_config('synchronous_commit', 'off', true)";

// A lease that is taken is written back as it is, so that its holder is returned.
const TAKE = `INSERT INTO toolsure_session_leases AS old VALUES ($1, $2, $3, ${NOW} + $4)
  ON CONFLICT (principal_key, session_key) DO UPDATE SET
    holder = CASE WHEN ${FREE} THEN excluded.holder ELSE old.holder END,
    lapses_at = CASE WHEN ${FREE} THEN excluded.lapses_at ELSE old.lapses_at END
  RETURNING holder, ${WITHOUT_FLUSH}`;

const RELEASE = `DELETE FROM toolsure_session_leases WHERE principal_key = $1 AND session_key = $2 AND holder = $3
  RETURNING ${WITHOUT_FLUSH}`;

const SWEEP = `DELETE FROM toolsure_session_leases WHERE (principal_key, session_key) IN (
  SELECT principal_key, session_key FROM toolsure_session_leases WHERE lapses_at < ${NOW} LIMIT 1000 FOR UPDATE SKIP LOCKED)`;

/** How often the leases that dead replicas have left are looked for. */
const SWEEP_EVERY_MS = 60_000;

/** Which run has each session, by the server's clock. */
export function leaseTable(database: PostgresDatabase): SessionLeases {
  let sweptAt = -Infinity;
  return {
    async take(session, holder, ms) {
      const [row] = await database.query<{ holder: string }>(TAKE, ...sessionKeys(session), JSON.stringify(holder), ms);
      if (!row) throw new Error("a lease could not be read back");
      return JSON.parse(row.holder);
    },

    async release(session, holder) {
      await database.query(RELEASE, ...sessionKeys(session), JSON.stringify(holder));
      if (performance.now() - sweptAt < SWEEP_EVERY_MS) return;
      sweptAt = performance.now();
      await database.query(SWEEP);
    },
  };
}
