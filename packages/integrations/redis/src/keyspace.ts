import { DURATION, messageOf, type Rule } from "@toolsure/base";
import type { ToolsureError } from "@toolsure/core";
import { damaged, explain } from "./explain.ts";
import { keysOf, type Layout, PROBE, type Script } from "./layout.ts";
import type { Link } from "./link.ts";

/** The rules for the options that both stores take. */
export const KEYSPACE_OPTIONS: Record<"prefix" | "timeoutMs", Rule> = {
  // An empty hash tag would spread a store's keys over a cluster.
  prefix: { wanted: 'text without "{}"', test: (value) => typeof value === "string" && !value.includes("{}") },
  timeoutMs: DURATION,
};

interface Settings {
  prefix?: string | undefined;
  timeoutMs: number;
  /** Gets the text of INFO, or none if that is refused. Throws if the server must not be used. */
  inspect?(info: string): void;
}

const PROBE_LASTS_MS = 5000;
const HURRIED_MS = 25;

class NoAnswer extends Error {}

/** One store's keys on a server. It runs scripts on them, each within `timeoutMs` or not at all. */
export class Keyspace {
  readonly #link: Link;
  readonly #keys: string[];
  readonly #settings: Settings;
  readonly #underWay = new Set<Promise<unknown>>();
  /** The latest reading of the server's clock and settings. `skew` is the server's clock less `performance.now()`. */
  #lastProbe: { skew: Promise<number>; until: number } | undefined;
  #silent = false;

  constructor(link: Link, layout: Layout, settings: Settings) {
    this.#link = link;
    this.#keys = keysOf(layout, settings.prefix ?? "toolsure:");
    this.#settings = settings;
  }

  /** The script's reply, as text. A `hurried` call hardly waits for a server that was last found silent. */
  async run(script: Script, args: (string | number)[] = [], { hurried = false } = {}): Promise<string[]> {
    const work = this.#run(script, args.map(String), hurried);
    this.#underWay.add(work);
    try {
      return await work;
    } catch (error) {
      throw explain(error, this.#link.name, String(this.#keys[0]));
    } finally {
      this.#underWay.delete(work);
    }
  }

  /** Runs a script that does one batch of work, until it has no more. */
  async drain(script: Script, args: string[] = []): Promise<string[]> {
    for (;;) {
      const reply = await this.run(script, args);
      if (reply[0] !== "more") return reply;
    }
  }

  /** The error for a value that can't be read. */
  damaged(): ToolsureError {
    return damaged(this.#link.name, String(this.#keys[0]));
  }

  /** Lets the scripts that are under way end, then hangs up. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#underWay);
    this.#lastProbe = undefined;
    this.#link.hangUp();
  }

  async #run(script: Script, args: string[], hurried: boolean): Promise<string[]> {
    const { timeoutMs } = this.#settings;
    const deadline = performance.now() + timeoutMs;
    const probed = this.#probe();
    const probe = this.#lastProbe;
    const skew = await this.#withDeadline(hurried && this.#silent ? performance.now() + HURRIED_MS : deadline, probed);
    try {
      return await this.#withDeadline(deadline, this.#evaluate(script, [...args, String(deadline + skew)]));
    } catch (error) {
      // A failure that is reported late says nothing of a connection made since.
      if (this.#lastProbe === probe) this.#startOver(error);
      throw error;
    }
  }

  // One at a time, and nothing else is sent until it is answered; so little piles up in a client during an outage.
  #probe(): Promise<number> {
    const sentAt = performance.now();
    if (this.#lastProbe && sentAt < this.#lastProbe.until) return this.#lastProbe.skew;
    const deadline = sentAt + this.#settings.timeoutMs;
    const answered = this.#withDeadline(deadline, this.#evaluate(PROBE, []), { unref: true });
    const skew = answered.then(([time, info = ""]) => {
      this.#silent = false;
      this.#settings.inspect?.(info);
      probe.until = performance.now() + PROBE_LASTS_MS;
      // The clock was read before now, so a deadline comes early for the server, and never after the caller has given up.
      return Number(time) - performance.now();
    });
    const probe = { skew, until: Infinity };
    skew.catch((error: unknown) => this.#lastProbe === probe && this.#startOver(error));
    this.#lastProbe = probe;
    return skew;
  }

  #startOver(error: unknown): void {
    this.#lastProbe = undefined;
    this.#silent = error instanceof NoAnswer;
    // A connection can die without a word, and after a failover it may lead to what is now a replica.
    if (this.#silent || messageOf(error).startsWith("READONLY")) this.#link.hangUp();
  }

  async #evaluate({ sha, source }: Script, args: string[]): Promise<string[]> {
    const reply = await this.#link.send("evalsha", sha, this.#keys, args).catch((error: unknown) => {
      if (!messageOf(error).startsWith("NOSCRIPT")) throw error;
      return this.#link.send("eval", source, this.#keys, args);
    });
    // A user's client may be set to give buffers.
    return Array.isArray(reply) ? reply.map(String) : [];
  }

  #withDeadline<T>(deadline: number, work: Promise<T>, { unref = false } = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new NoAnswer(`no answer within timeoutMs (${this.#settings.timeoutMs})`));
      // If it was this process that stalled, the answer is waiting, and is read before an immediate runs.
      const timer = setTimeout(() => setImmediate(giveUp), Math.max(0, deadline - performance.now()));
      if (unref) timer.unref();
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
