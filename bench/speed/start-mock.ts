import { fork } from "node:child_process";
import { once } from "node:events";
import { z } from "zod";

/** Starts the mock model in a process of its own, so that its CPU is not counted as a client's. */
export async function startMock(): Promise<{ baseUrl: string; stop(): void }> {
  const child = fork(new URL("mock-model.ts", import.meta.url), { execArgv: [] });
  const [address] = await Promise.race([once(child, "message"), once(child, "exit")]);
  const listening = z.object({ port: z.number() }).safeParse(address);
  if (!listening.success) throw new Error("The mock model stopped before it listened.");
  return { baseUrl: `http://127.0.0.1:${listening.data.port}/v1`, stop: () => void child.kill() };
}
