import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** How a server is started, and known to be up. */
export interface Launch extends Pick<SpawnOptions, "env" | "cwd" | "uid" | "gid"> {
  program: string;
  args: string[];
  isUp(): Promise<boolean>;
  timeoutMs?: number;
  /** Default SIGTERM. */
  stopWith?: NodeJS.Signals;
  signal?: AbortSignal | undefined;
}

/** Starts a server and waits until it is up. Gives the way to stop it. */
export async function startServer({
  program,
  args,
  isUp,
  stopWith,
  signal,
  timeoutMs = 300_000,
  ...how
}: Launch): Promise<() => Promise<void>> {
  const child = spawn(program, args, { ...how, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  const keep = (output: unknown): void => {
    log = `${log}${output}`.slice(-4000);
  };
  child.stdout.on("data", keep);
  child.stderr.on("data", keep);
  let running = true;
  const exited = once(child, "exit")
    .catch(keep)
    .then(() => {
      running = false;
    });
  const stop = async (): Promise<void> => {
    child.kill(stopWith);
    const force = setTimeout(() => child.kill("SIGKILL"), 10_000);
    await exited;
    clearTimeout(force);
  };

  const deadline = Date.now() + timeoutMs;
  while (running && !signal?.aborted && Date.now() < deadline) {
    if (await isUp().catch(() => false)) return stop;
    await sleep(100);
  }
  await stop();
  throw new Error(`${program} did not start. Its last output:\n${log}`);
}

/** A port of loopback that nothing listens on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  if (typeof address !== "object" || !address) throw new Error("No loopback port is free.");
  return address.port;
}
