import { AsyncLocalStorage } from "node:async_hooks";
import { type Memory, type Session, untilAborted } from "@toolsure/core";

interface Turn {
  memory: Memory;
  key: string;
  over: boolean;
}

const queues = new WeakMap<Memory, Map<string, Promise<unknown>>>();
const enclosing = new AsyncLocalStorage<Turn[]>();

/**
 * Does `work` when the runs of this process that came earlier to the session have let go of it, so that it sees their turns.
 * A run that is started from inside another, by a tool say, does not wait for it: both would wait for ever.
 */
export async function inTurn<T>(
  memory: Memory,
  { principal, sessionId }: Session,
  signal: AbortSignal,
  work: (letGo: () => void) => Promise<T>,
): Promise<T> {
  const key = JSON.stringify([principal, sessionId]);
  const outer = (enclosing.getStore() ?? []).filter(({ over }) => !over);
  if (outer.some((turn) => turn.memory === memory && turn.key === key)) return work(() => {});

  const queue = queues.get(memory) ?? new Map<string, Promise<unknown>>();
  queues.set(memory, queue);
  const turn = { memory, key, over: false };
  let letGo = (): void => {};
  const released = new Promise<void>((resolve) => {
    letGo = () => {
      turn.over = true;
      resolve();
    };
  });
  const earlier = queue.get(key);
  const finished: Promise<unknown> = Promise.all([earlier, released]).then(
    () => queue.get(key) === finished && queue.delete(key),
  );
  queue.set(key, finished);
  try {
    await untilAborted(earlier, signal);
    return await enclosing.run([...outer, turn], work, letGo);
  } finally {
    letGo();
  }
}
