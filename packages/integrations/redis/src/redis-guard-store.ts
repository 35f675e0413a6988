import { checkOptions, DURATION, RenewedHolds } from "@toolsure/base";
import { ConfigError } from "@toolsure/core";
import type { GuardStore, Quota, Reserved } from "@toolsure/guard";
import * as scripts from "./guard-scripts.ts";
import { serverInspector } from "./inspect-server.ts";
import { KEYSPACE_OPTIONS, Keyspace } from "./keyspace.ts";
import { BATCH } from "./layout.ts";
import { linkTo, type RedisConnection } from "./link.ts";

/** Where a `RedisGuardStore` keeps its keys, and how long it waits. */
export interface RedisGuardStoreOptions {
  /** What every key starts with. Stores with the same prefix share their quotas and labels. Default `"toolsure:"`. */
  prefix?: string;
  /** Quota that a process held when it died is free again after this. Default 30,000. */
  holdMs?: number;
  /** How long an operation may wait for the server. Default 5,000. */
  timeoutMs?: number;
}

/** Keeps quotas and labels in Redis or Valkey, for any number of machines. Time is the server's. */
export class RedisGuardStore implements GuardStore {
  readonly #keyspace: Keyspace;
  readonly #held: RenewedHolds;
  #closings = 0;

  /** A URL is connected to on first use. */
  constructor(connection: RedisConnection, options: RedisGuardStoreOptions = {}) {
    checkOptions("RedisGuardStore's options", options, { ...KEYSPACE_OPTIONS, holdMs: DURATION });
    const { prefix, holdMs, timeoutMs = 5000 } = options;
    const link = linkTo(connection, "RedisGuardStore");
    this.#keyspace = new Keyspace(link, scripts.GUARD, { prefix, timeoutMs, inspect: serverInspector(link.name) });
    this.#held = new RenewedHolds(holdMs, () => this.#keyspace.run(scripts.RENEW, [this.#held.ms, ...this.#held]));
  }

  async reserve(id: string, quotas: readonly Quota[]): Promise<Reserved> {
    const closings = this.#closings;
    const claims = JSON.stringify(quotas.map(toClaim));
    const [outcome, key = ""] = await this.#keyspace.drain(scripts.RESERVE, [id, claims, String(this.#held.ms)]);
    if (outcome !== "held") return { ok: false, key };
    // If the store was closed meanwhile, this hold is left to lapse with the others.
    if (closings === this.#closings) this.#held.add(id);
    return { ok: true };
  }

  async commit(id: string): Promise<void> {
    const [outcome] = await this.#keyspace.run(scripts.COMMIT, [id]).finally(() => this.#held.delete(id));
    if (outcome !== "spent") throw this.#held.lapsed();
  }

  async release(id: string): Promise<void> {
    // First, so that the hold lapses if the server can't be reached.
    this.#held.delete(id);
    await this.#keyspace.run(scripts.RELEASE, [id]);
  }

  async forget(keys: readonly string[]): Promise<void> {
    await this.#keyspace.run(scripts.FORGET, [...keys]);
  }

  async labels(session: string): Promise<string[]> {
    const [lines = ""] = await this.#keyspace.run(scripts.LABELS, [session]);
    try {
      return JSON.parse(`[${lines.trimEnd().replaceAll("\n", ",")}]`);
    } catch {
      throw this.#keyspace.damaged();
    }
  }

  async addLabels(session: string, labels: readonly string[]): Promise<void> {
    await this.#keyspace.run(scripts.ADD_LABELS, [session, ...labels.map((label) => JSON.stringify(label))]);
  }

  async clearLabels(session: string): Promise<void> {
    await this.#keyspace.run(scripts.CLEAR_LABELS, [session]);
  }

  /** Removes lapsed holds, spending that has left its window and abandoned runs' counters, and counts them. Each `reserve` removes some too. */
  async prune(): Promise<number> {
    for (let total = 0; ; ) {
      const removed = Number((await this.#keyspace.run(scripts.PRUNE))[0]);
      total += removed;
      if (removed < BATCH) return total;
    }
  }

  /** Stops renewing holds, and ends a connection made from a URL. A later call connects again. */
  close(): Promise<void> {
    this.#closings += 1;
    this.#held.clear();
    return this.#keyspace.close();
  }
}

// A script that failed midway would not be undone, so it gets only numbers that it can add.
function toClaim({ key, amount, max, windowMs, keepMs }: Quota) {
  const timesAreFinite = [windowMs, keepMs].every((ms) => ms === undefined || Number.isFinite(ms));
  if (!(Number.isInteger(amount) && amount >= 1 && max >= 0 && timesAreFinite)) {
    throw new ConfigError(
      `The quota ${key} needs a whole amount of 1 or more, a max of 0 or more, and a finite window.`,
    );
  }
  return { key, amount: String(amount), max: String(Math.min(max, Number.MAX_SAFE_INTEGER)), windowMs, keepMs };
}
