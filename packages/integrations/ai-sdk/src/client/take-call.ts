import { pause } from "./retry.ts";

/** What is used of the Web Locks API, which only secure pages have. */
interface Locks {
  request(name: string, options: { ifAvailable: true }, hold: (lock: unknown) => unknown): Promise<unknown>;
}

/**
 * Takes a browser tool's call for this page, until `left` fires or the page is closed. False if another tab has it.
 * With no locks to be had, each page runs the call.
 */
export function takeCall(toolCallId: string, left: AbortSignal): Promise<boolean> {
  const locks: Locks | undefined = Object(Reflect.get(globalThis, "navigator")).locks;
  if (!locks || left.aborted) return Promise.resolve(true);
  return new Promise((resolve) => {
    const hold = (lock: unknown): unknown => {
      resolve(lock !== null);
      return lock && pause(left);
    };
    locks.request(`toolsure call ${toolCallId}`, { ifAvailable: true }, hold).catch(() => resolve(true));
  });
}
