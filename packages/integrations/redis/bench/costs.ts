// Times each operation on a server of its own, one at a time, with little and with much stored.
import { randomUUID } from "node:crypto";
import { startRedis } from "../../../../scripts/servers/services.ts";
import { RedisGuardStore, RedisToolCache } from "../src/index.ts";

const rows: Record<string, string> = {};

async function time(name: string, work: (n: number) => Promise<unknown>, runs = 1000): Promise<void> {
  const times: number[] = [];
  for (let n = 0; n < runs; n++) {
    const start = performance.now();
    await work(n);
    times.push(performance.now() - start);
  }
  rows[name] = `${times.sort((a, b) => a - b)[runs >> 1]?.toFixed(2)} ms`;
}

async function fill(count: number, work: (n: number) => Promise<unknown>): Promise<void> {
  for (let done = 0; done < count; done += 100)
    await Promise.all(Array.from({ length: 100 }, (_, n) => work(done + n)));
}

const server = await startRedis();
try {
  const call = (args: number) => ({ toolName: "search", args });
  for (const [stored, bytes] of [
    [100, 100],
    [100_000, 100],
    [100, 100_000],
    [100, 1_000_000],
  ] as const) {
    const cache = new RedisToolCache(server.url, { maxSize: stored, ttlMs: 3_600_000, timeoutMs: 30_000 });
    const content = "x".repeat(bytes);
    const size = `${stored} results of ${bytes} bytes`;
    await fill(stored, (n) => cache.set(call(n), content));
    await time(`get, ${size}`, (n) => cache.get(call(n % stored)), 300);
    await time(`set, ${size}`, (n) => cache.set(call(stored + n), content), 300);
    await time(`clear, ${size}`, () => cache.clear(), 1);
    await cache.close();
  }

  const store = new RedisGuardStore(server.url);
  const spend = async (): Promise<void> => {
    const id = randomUUID();
    await store.reserve(id, [{ key: "k", amount: 1, max: 1e9, windowMs: 3_600_000 }]);
    await store.commit(id);
  };
  await time("reserve and commit, from an empty window", spend);
  await fill(100_000, spend);
  await time("reserve and commit, 100000 calls in the window", spend);
  await store.close();
  console.table(rows);
} finally {
  await server.close();
}
