import type { MemoryStoreOptions } from "@toolsure/core";
import { BaseStore } from "./base-store.ts";
import { ConversationMap } from "./conversation-map.ts";
import { inTransactions } from "./conversations.ts";
import { type Lease, leasesIn } from "./leases.ts";

/** Keeps conversations in this process, by default with no limit on their length. */
export class ConversationBuffer extends BaseStore {
  constructor(options: MemoryStoreOptions = {}) {
    const conversations = new ConversationMap();
    const storage = inTransactions({
      read: async (work) => work(conversations),
      write: async (work) => work(conversations),
      close: async () => {},
    });
    const table = new Map<string, Lease>();
    const leases = leasesIn(async (work) => work(table));
    super("ConversationBuffer", storage, leases, options);
  }
}
