import type { ServedAgent } from "@toolsure/http";
import { type Redaction, redactorOf } from "@toolsure/runtime";
import { LRUCache } from "lru-cache";
import { placeAt } from "../page/address.ts";
import { entriesAfter } from "./read-memory.ts";

/** More than may have a call that waits, since each of those is asked for at every look. */
const CONVERSATIONS = 1200;

/** The secrets of each conversation. One may recur far from the key that shows it to be one, even outside a window. */
export class ConversationSecrets {
  readonly #agent: ServedAgent;
  /** `seq` is that of the last entry of memory that has been learnt. */
  readonly #known = new LRUCache<string, { redaction: Redaction; seq: number }>({ max: CONVERSATIONS });

  constructor(agent: ServedAgent) {
    this.#agent = agent;
  }

  /** A redaction that knows all that memory has at an address, and all that it has been shown. None if no policy redacts. */
  async at(address: string): Promise<Redaction | undefined> {
    const { memory } = this.#agent;
    const { sessionId, principal } = placeAt(address);
    const { redaction = redactorOf(this.#agent), seq = -Infinity } = this.#known.get(address) ?? {};
    if (!redaction) return undefined;
    const known = { redaction, seq };
    this.#known.set(address, known);
    if (!memory || sessionId === undefined) return redaction;
    // A memory that fails is for the run and the page's list to report.
    const entries = await entriesAfter(memory, { sessionId, principal }, seq).catch(() => []);
    redaction.learn(entries.flatMap(({ messages }) => messages));
    known.seq = entries.at(-1)?.seq ?? seq;
    return redaction;
  }
}
