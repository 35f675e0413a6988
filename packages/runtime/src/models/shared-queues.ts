import type { Provider } from "@toolsure/core";
import { RequestQueue } from "./request-queue.ts";

const byAccount = new Map<string, RequestQueue>();
const byProvider = new WeakMap<Provider, RequestQueue>();
// Stale queues are dropped whenever their number may have doubled, so that no timer is needed.
let sweepAtSize = 64;

/** The queue that a provider shares with all others in the process that have its name, model and account. */
export function queueOf(provider: Provider): RequestQueue {
  const { name, model, account } = provider;
  if (account === undefined) {
    const own = byProvider.get(provider) ?? new RequestQueue();
    byProvider.set(provider, own);
    return own;
  }
  const key = JSON.stringify([name, model, account]);
  const known = byAccount.get(key);
  if (known) return known;
  if (byAccount.size >= sweepAtSize) {
    for (const [other, queue] of byAccount) if (queue.isStale) byAccount.delete(other);
    sweepAtSize = 64 + 2 * byAccount.size;
  }
  const queue = new RequestQueue();
  byAccount.set(key, queue);
  return queue;
}
