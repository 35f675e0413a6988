import { randomUUID } from "node:crypto";
import { RedisGuardStore, RedisToolCache } from "@toolsure/redis";
import { Redis } from "ioredis";
import { startRedis } from "../../scripts/servers/services.ts";
import { type Job, measure, printRow } from "./measure.ts";

const CACHES = [
  { stored: 100, bytes: 100 },
  { stored: 100_000, bytes: 100 },
  { stored: 100, bytes: 100_000 },
  { stored: 100, bytes: 1_000_000 },
];

const call = (args: number) => ({ toolName: "search", args });

async function fill(count: number, job: Job): Promise<void> {
  for (let done = 0; done < count; done += 100) await Promise.all(Array.from({ length: 100 }, (_, n) => job(done + n)));
}

async function printCosts(client: Redis): Promise<void> {
  const ping = () => client.ping();
  const report = async (name: string, size: string, job: Job, rounds?: number): Promise<void> =>
    printRow(name, size, ...(await measure(ping, [job], rounds)));

  console.log("| Redis | with | takes |\n|---|---|---|");
  for (const { stored, bytes } of CACHES) {
    const cache = new RedisToolCache(client, { maxSize: stored, ttlMs: 3_600_000, timeoutMs: 30_000 });
    const content = "x".repeat(bytes);
    const size = `${stored.toLocaleString("en")} results of ${bytes.toLocaleString("en")} bytes`;
    await fill(stored, (n) => cache.set(call(n), content));
    await report("`get`", size, (n) => cache.get(call(n % stored)));
    await report("`set`", size, (n) => cache.set(call(stored + n), content));
    await report("`clear`", size, () => cache.clear(), 1);
  }

  const store = new RedisGuardStore(client);
  const spend = async (): Promise<void> => {
    const id = randomUUID();
    await store.reserve(id, [{ key: "k", amount: 1, max: 1e9, windowMs: 3_600_000 }]);
    await store.commit(id);
  };
  await report("`reserve` and `commit`", "an empty window", spend);
  await fill(100_000, spend);
  await report("`reserve` and `commit`", "100,000 calls in the window", spend);
}

/** Prints the Redis stores' table. A bare round trip is `PING`. */
export async function measureRedis(): Promise<void> {
  const server = await startRedis();
  const client = new Redis(server.url);
  try {
    await printCosts(client);
  } finally {
    client.disconnect();
    await server.close();
  }
}
