import { randomUUID } from "node:crypto";
import type { Message, StoredRun } from "@toolsure/core";
import { PostgresGuardStore, PostgresMemory, PostgresRunStore } from "@toolsure/postgres";
import { Pool } from "pg";
import { startPostgres } from "../../scripts/servers/services.ts";
import { type Job, measure, printRow } from "./measure.ts";

type Jobs = Record<string, Job>;

const SIZES = [1000, 500_000];
const TURN: Message[] = [
  { role: "user", content: "When does the shop in Leeds open on Sundays? ".repeat(3) },
  { role: "assistant", content: "It opens at ten, and closes at four in the afternoon. ".repeat(4) },
];
const QUOTA = { key: "k", amount: 1, max: 1e9, windowMs: 86_400_000 };
const RUN: StoredRun = {
  runId: "r",
  status: "running",
  pending: [],
  createdAt: 0,
  updatedAt: 0,
  revision: 0,
  state: "",
};

/** Copies of the first rows: one long conversation among many short ones, finished runs, and spending in one window. */
const filling = (schema: string, size: number): string => `BEGIN; SET LOCAL search_path = ${schema};
  INSERT INTO toolsure_conversations (principal_key, session_key, session) SELECT n, n, '{}' FROM generate_series(1, ${size / 10}) n;
  INSERT INTO toolsure_turns (conversation, message_count, system_count, folded, messages)
    SELECT 1, 2, 0, folded, messages FROM toolsure_turns, generate_series(2, ${size})
    UNION ALL SELECT id, 2, 0, '', '[]' FROM toolsure_conversations WHERE id > 1;
  INSERT INTO toolsure_runs SELECT n, 1, 'done', n % 100, n, n, summary, '""' FROM toolsure_runs, generate_series(2, ${size}) n;
  INSERT INTO toolsure_guard_spending
    SELECT key, ends_at + n / 1000.0, 1, n FROM toolsure_guard_spending, generate_series(2, ${size}) n;
  COMMIT; ANALYZE`;

async function jobsAt(pool: Pool, size: number): Promise<Jobs> {
  const options = { schema: `size_${size}` };
  const memory = new PostgresMemory(pool, options);
  const runs = new PostgresRunStore(pool, options);
  const quotas = new PostgresGuardStore(pool, options);
  const run = { ...RUN, state: JSON.stringify(Array(10).fill(TURN)) };
  const writes: Jobs = {
    "append a turn": () => memory.append({}, TURN, { turnId: randomUUID() }),
    "save a run of 4 kB": () => runs.save({ ...run, revision: ++run.revision, updatedAt: Date.now() }),
    async "reserve and commit"() {
      const id = randomUUID();
      await quotas.reserve(id, [QUOTA]);
      await quotas.commit(id);
    },
  };
  for (const write of Object.values(writes)) await write(0);
  await pool.query(filling(options.schema, size));
  return {
    ...writes,
    "read the last 10 turns": () => memory.recent({}, 10),
    "list the last 100 runs": () => runs.list(),
    "a search that finds nothing": () => memory.search("100%"),
  };
}

/** Prints the PostgreSQL stores' table. A bare round trip is `SELECT 1`. */
export async function measurePostgres(): Promise<void> {
  const server = await startPostgres();
  const pool = new Pool({ connectionString: server.url }).on("error", () => {});
  try {
    const sets: Jobs[] = [];
    for (const size of SIZES) sets.push(await jobsAt(pool, size));
    await pool.query("CHECKPOINT");
    printRow("PostgreSQL", ...SIZES.map((size) => `${size.toLocaleString("en")} rows`));
    console.log("|---|---|---|");
    for (const name of Object.keys(sets[0] ?? {})) {
      const jobs = sets.flatMap((set) => set[name] ?? []);
      printRow(name, ...(await measure(() => pool.query("SELECT 1"), jobs, name.includes("search") ? 7 : undefined)));
    }
  } finally {
    await pool.end();
    await server.close();
  }
}
