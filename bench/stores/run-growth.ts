// How the cost of a run store grows with a run's steps and a conversation's turns. It reads /proc, so it needs Linux.
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PostgresRunStore } from "@toolsure/postgres";
import { Pool } from "pg";
import { type RunStore, SqliteRunStore } from "toolsure";
import { startPostgres } from "../../scripts/servers/services.ts";
import { median, printRow } from "./measure.ts";
import { RUN_JOBS } from "./run-jobs.ts";

type Cost = Record<"cpuMs" | "written" | "stored", number>;
/** What some work costs in a new, empty store. */
type Meter = (work: (runs: RunStore) => Promise<unknown>) => Promise<Cost>;

const ROUNDS = 5;

function ownCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** How to read a store's counters and its size. Reading the size is work too, so it is done outside the counters. */
interface Gauges {
  counters(): Promise<Omit<Cost, "stored">>;
  size(): Promise<number>;
}

async function costOf(runs: RunStore, work: Parameters<Meter>[0], { counters, size }: Gauges): Promise<Cost> {
  await runs.list();
  const empty = await size();
  const before = await counters();
  await work(runs);
  const { cpuMs, written } = await counters();
  return { cpuMs: cpuMs - before.cpuMs, written: written - before.written, stored: (await size()) - empty };
}

const inSqlite: Meter = (work) => {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-bench-"));
  const path = join(folder, "runs.db");
  const runs = new SqliteRunStore(path);
  return costOf(runs, work, {
    async counters() {
      await runs.close();
      return { cpuMs: ownCpuMs(), written: Number(/wchar: (\d+)/.exec(readFileSync("/proc/self/io", "utf8"))?.[1]) };
    },
    size: () => runs.close().then(() => statSync(path).size),
  }).finally(() => rmSync(folder, { recursive: true }));
};

/** The pool has one connection, so one process of the server does all the work. */
function inPostgres(pool: Pool): Meter {
  return (work) => {
    const schema = `s${randomUUID().slice(0, 8)}`;
    const tables = [`${schema}.toolsure_runs`, `${schema}.toolsure_run_pieces`];
    return costOf(new PostgresRunStore(pool, { schema }), work, {
      async counters() {
        const { rows } = await pool.query("SELECT pg_backend_pid() AS pid, pg_current_wal_insert_lsn() - '0/0' AS wal");
        const serverMs = Number.parseInt(readFileSync(`/proc/${rows[0].pid}/schedstat`, "utf8"), 10) / 1e6;
        return { cpuMs: ownCpuMs() + serverMs, written: Number(rows[0].wal) };
      },
      async size() {
        // Without the old versions of rows, which autovacuum frees in its own time.
        await pool.query(`VACUUM FULL ${tables.join()}`);
        const { rows } = await pool.query(
          "SELECT pg_total_relation_size($1) + pg_total_relation_size($2) AS size",
          tables,
        );
        return Number(rows[0].size);
      },
    });
  };
}

async function printTable(store: string, meter: Meter): Promise<void> {
  printRow(store, "CPU", "written", "stored");
  console.log("|---|---|---|---|");
  for (const { name, small, run } of RUN_JOBS) {
    const rounds: { few: Cost; many: Cost }[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const many = await meter((runs) => run(runs, small * 10));
      rounds.push({ many, few: await meter((runs) => run(runs, small)) });
    }
    const cell = (kind: keyof Cost, per: number, unit: string): string => {
      const of = (size: "few" | "many"): number => median(rounds.map((round) => round[size][kind]));
      return `${(of("many") / per).toFixed(1)} ${unit} (${(of("many") / of("few")).toFixed(1)}×)`;
    };
    printRow(name, cell("cpuMs", 1000, "s"), cell("written", 1e6, "MB"), cell("stored", 1e6, "MB"));
  }
}

/** Prints a table for SQLite and one for PostgreSQL. */
export async function measureRunGrowth(): Promise<void> {
  console.log("Medians, and their ratio to a tenth of the steps or turns.\n");
  await printTable("SQLite", inSqlite);
  console.log();
  const server = await startPostgres();
  const pool = new Pool({ connectionString: server.url, max: 1, idleTimeoutMillis: 0 }).on("error", () => {});
  try {
    await printTable("PostgreSQL", inPostgres(pool));
  } finally {
    await pool.end();
    await server.close();
  }
}
