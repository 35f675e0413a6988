import { AsyncLocalStorage } from "node:async_hooks";
import { untilAborted } from "@toolsure/base";
import type { Memory, SessionLeases } from "@toolsure/core";
import type { Conversation } from "./run-memory.ts";
import { SessionLease } from "./session-lease.ts";

interface Holder {
  runId: string;
  store?: Memory | SessionLeases;
  key?: string;
  lease: SessionLease | undefined;
  over: boolean;
  /** A run that it started has used the session too. */
  joined: boolean;
}

const queues = new WeakMap<Memory | SessionLeases, Map<string, Promise<unknown>>>();
const enclosing = new AsyncLocalStorage<Holder[]>();

/**
 * One run's turn in its conversation. A run waits until the earlier ones have let go, so that it sees their messages.
 * In this process they queue, and the first in the queue takes the memory's lease, which holds for all processes.
 * A run that is started from inside another, by a tool say, does not wait for it: both would wait for ever.
 */
export class SessionTurn {
  readonly #holder: Required<Holder>;
  readonly #outer = enclosingHolders();
  /** The run that this one was started from, if it has the same session. */
  #around: Holder | undefined;
  #place: ReturnType<typeof joinQueue> | undefined;

  constructor({ memory, session }: Conversation, runId: string, leaseMs: number) {
    const key = JSON.stringify([session.principal, session.sessionId]);
    const lease = memory.leases && new SessionLease(memory.leases, session, crypto.randomUUID(), leaseMs);
    this.#holder = { runId, store: memory.leases ?? memory, key, lease, over: false, joined: false };
  }

  /** Does the run's work, so that the runs which it starts know that they are inside it. */
  enclose<T>(work: () => T): T {
    return enclosing.run([...this.#outer, this.#holder], work);
  }

  /** Waits for the turn. Call `letGo` afterwards, even if this fails. */
  async take(signal: AbortSignal): Promise<void> {
    const { store, key, lease } = this.#holder;
    this.#around = this.#outer.find((other) => other.store === store && other.key === key);
    if (!this.#around) this.#place = joinQueue(store, key);
    await untilAborted(this.#place?.earlier, signal);
    if (lease && !this.#around) {
      // Another object on the same file or server is known only by its lease.
      const found = await lease.acquire(signal, enclosingLeases());
      this.#around = this.#outer.find((other) => other.lease?.holder === found);
      if (!this.#around) lease.keepAlive();
    }
    if (this.#around) this.#around.joined = true;
  }

  /** Whether it is certain that no other run has added to the conversation since this one took it. */
  isAlone(): boolean {
    return !this.#holder.joined && Boolean(this.#holder.lease?.isUnbroken);
  }

  async letGo(): Promise<void> {
    if (this.#holder.over) return;
    this.#holder.over = true;
    if (!this.#around) await this.#holder.lease?.release();
    this.#place?.leave();
  }
}

/** Whether the caller was started by this run, which holds a session. */
export function isInsideRun(runId: string): boolean {
  return enclosingHolders().some((holder) => holder.runId === runId);
}

/** Does some work of a run whose lease is kept elsewhere, so that the runs which it starts don't wait for it. */
export async function asHolder<T>(runId: string, lease: SessionLease, work: () => Promise<T>): Promise<T> {
  const holder = { runId, lease, over: false, joined: false };
  return enclosing.run([holder], work).finally(() => (holder.over = true));
}

/** The leases of the runs that the caller was started by. A run that it starts elsewhere must not wait for them. */
export function enclosingLeases(): string[] {
  return enclosingHolders().flatMap(({ lease }) => lease?.holder ?? []);
}

function enclosingHolders(): Holder[] {
  return (enclosing.getStore() ?? []).filter(({ over }) => !over);
}

function joinQueue(
  store: Memory | SessionLeases,
  key: string,
): { earlier: Promise<unknown> | undefined; leave(): void } {
  const queue = queues.get(store) ?? new Map<string, Promise<unknown>>();
  queues.set(store, queue);
  let leave = (): void => {};
  const left = new Promise<void>((resolve) => {
    leave = resolve;
  });
  const earlier = queue.get(key);
  const finished: Promise<unknown> = Promise.all([earlier, left]).then(
    () => queue.get(key) === finished && queue.delete(key),
  );
  queue.set(key, finished);
  return { earlier, leave };
}
