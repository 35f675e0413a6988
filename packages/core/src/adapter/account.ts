import { shortHash } from "@toolsure/base";

const holders = new WeakMap<object, number>();
let holderCount = 0;
let salts: number[] | undefined;

/**
 * A name for a server and the keys used there, which holds within this process. It is a salted 64-bit hash, too short
 * to give a key back. `holder` is an object that keeps a key to itself, and counts by its identity.
 */
export function accountOf(url: URL | undefined, keys: readonly string[], holder: unknown): string {
  const address = url && `${url.origin}${url.pathname.replace(/\/$/, "")}`;
  const text = JSON.stringify([address, [...new Set(keys.map((key) => key.trim()))].sort(), numberOf(holder)]);
  // Web Crypto hashes only asynchronously, and a collision would do no more than pace two accounts as one.
  salts ??= [...crypto.getRandomValues(new Uint32Array(2))];
  return salts.map((salt) => shortHash(salt + text)).join("");
}

function numberOf(holder: unknown): number | undefined {
  if (typeof holder !== "function" && (typeof holder !== "object" || holder === null)) return undefined;
  if (!holders.has(holder)) holders.set(holder, ++holderCount);
  return holders.get(holder);
}
