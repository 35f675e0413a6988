import { AsyncLocalStorage } from "node:async_hooks";
import { untilAborted } from "@toolsure/base";
import type { Memory, SessionLeases } from "@toolsure/core";
import type { Conversation } from "./run-memory.ts";
import { SessionLease } from "./session-lease.ts";

/** One run's hold on its session. */
export interface SessionTurn {
  /** Whether it is certain that no other run has added to the conversation since this one took it. */
  isAlone(): boolean;
  letGo(): Promise<void>;
}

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
 * Does `work` when the runs that came earlier to the session have let go of it, so that it sees their turns. In this
 * process they queue, and the first in the queue takes the memory's lease, which holds for all processes.
 * A run that is started from inside another, by a tool say, does not wait for it: both would wait for ever.
 */
export async function inTurn<T>(
  conversation: Conversation,
  { runId, signal, leaseMs }: { runId: string; signal: AbortSignal; leaseMs: number },
  work: (turn: SessionTurn) => Promise<T>,
): Promise<T> {
  const { memory, session } = conversation;
  const store = memory.leases ?? memory;
  const key = JSON.stringify([session.principal, session.sessionId]);
  const lease = memory.leases && new SessionLease(memory.leases, session, crypto.randomUUID(), leaseMs);
  const holder: Holder = { runId, store, key, lease, over: false, joined: false };
  const outer = enclosingHolders();
  let around = outer.find((other) => other.store === store && other.key === key);
  const place = around ? undefined : joinQueue(store, key);

  const letGo = async (): Promise<void> => {
    if (holder.over) return;
    holder.over = true;
    if (!around) await lease?.release();
    place?.leave();
  };
  try {
    await untilAborted(place?.earlier, signal);
    if (lease && !around) {
      // Another object on the same file or server is known only by its lease.
      const found = await lease.acquire(signal, enclosingLeases());
      around = outer.find((other) => other.lease?.holder === found);
      if (!around) lease.keepAlive();
    }
    if (around) around.joined = true;
    const isAlone = (): boolean => !holder.joined && Boolean(lease?.isUnbroken);
    return await enclosing.run([...outer, holder], work, { isAlone, letGo });
  } finally {
    await letGo();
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
