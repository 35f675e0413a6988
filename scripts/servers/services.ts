import { execFile } from "node:child_process";
import { chown, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { findServer } from "./find-server.ts";
import { freePort, type Launch, startServer } from "./start-server.ts";

/** A server on a free port of loopback, with data of its own. */
export interface Service {
  /** For Temporal, `host:port`. */
  url: string;
  /** Shuts it down, and keeps its data. */
  stop(): Promise<void>;
  /** Starts it again, on the same port. */
  start(): Promise<void>;
  /** Shuts it down, and deletes its data. */
  close(): Promise<void>;
}

const run = promisify(execFile);
const HOST = "127.0.0.1";
const NOBODY = 65534;

/** Starts PostgreSQL. */
export async function startPostgres(signal?: AbortSignal): Promise<Service> {
  const program = await findServer("postgres", signal);
  const bin = dirname(await realpath(program));
  const beside = (name: string): string => join(bin, name);
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  return startService(async (cwd, port) => {
    if (user) await chown(cwd, user.uid, user.gid);
    const setUp = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
    await run(beside("initdb"), setUp, { cwd, signal, ...user });
    return {
      url: `postgres://postgres@${HOST}:${port}/postgres`,
      program,
      args: ["-D", "data", "-h", HOST, "-p", port, "-k", "", "-c", "max_connections=300"],
      isUp: () => run(beside("pg_isready"), ["-h", HOST, "-p", port]).then(() => true),
      // SIGTERM would wait for its clients to leave.
      stopWith: "SIGINT",
      ...user,
    };
  }, signal);
}

/** Starts Redis, with an append-only file, so that quotas outlast a restart. */
export async function startRedis(signal?: AbortSignal): Promise<Service> {
  const program = await findServer("redis-server", signal);
  const ping = (port: string) => run(join(dirname(program), "redis-cli"), ["-h", HOST, "-p", port, "ping"]);
  return startService(
    async (_, port) => ({
      url: `redis://${HOST}:${port}`,
      program,
      args: ["--bind", HOST, "--port", port, "--appendonly", "yes", "--save", ""],
      isUp: async () => (await ping(port)).stdout.includes("PONG"),
    }),
    signal,
  );
}

/** Starts Temporal's development server, with the namespace `default`. */
export async function startTemporal(signal?: AbortSignal): Promise<Service> {
  const program = await findServer("temporal", signal);
  return startService(async (_, port) => {
    const url = `${HOST}:${port}`;
    return {
      url,
      program,
      args: ["server", "start-dev", "--headless", "--ip", HOST, "--port", port, "--db-filename", "temporal.db"],
      isUp: () => run(program, ["workflow", "count", "--address", url], { timeout: 10_000 }).then(() => true),
    };
  }, signal);
}

async function startService(
  prepare: (folder: string, port: string) => Promise<Launch & { url: string }>,
  signal: AbortSignal | undefined,
): Promise<Service> {
  const cwd = await mkdtemp(join(tmpdir(), "toolsure-service-"));
  let halt = async (): Promise<void> => {};
  const close = (): Promise<void> => halt().then(() => rm(cwd, { recursive: true, force: true }));
  try {
    const { url, ...launch } = await prepare(cwd, String(await freePort()));
    const start = async (): Promise<void> => {
      halt = await startServer({ ...launch, cwd, signal, timeoutMs: 60_000 });
    };
    await start();
    return { url, start, stop: () => halt(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
