import { randomUUID } from "node:crypto";
import { createClient } from "@redis/client";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";

export const SHARED_URL = process.env.TOOLSURE_REDIS_URL;

export const newPrefix = () => `test:${randomUUID()}:`;
export const call = (args, toolName = "search") => ({ toolName, args });
export const quota = (changes = {}) => ({ key: "k", amount: 1, max: 1, ...changes });

/** Closes a store when the test ends. */
export function closing(store) {
  onTestFinished(() => store.close());
  return store;
}

/** A client with its library's defaults, which queue commands and reconnect. */
export function ioredis(url = SHARED_URL, options = {}) {
  const client = new Redis(url, options);
  onTestFinished(() => client.disconnect());
  return client;
}

export async function nodeRedis(url = SHARED_URL, options = {}) {
  const client = await createClient({ url, ...options }).connect();
  onTestFinished(() => client.destroy());
  return client;
}

export const CONNECTIONS = [
  ["a URL", (url = SHARED_URL) => url],
  ["node-redis", nodeRedis],
  ["ioredis", ioredis],
];

export async function spend(store, ...quotas) {
  const id = randomUUID();
  const { ok } = await store.reserve(id, quotas);
  if (ok) await store.commit(id);
  return ok;
}
