import { sleep } from "../abort.ts";
import { LOCK_WAIT_MS, lockedFile } from "./store-errors.ts";

// SQLite's result codes.
const BUSY = [5, 15];

/** SQLite's extended result code of an error, or 0. Its lowest byte is the primary code. */
export function extendedCode(error: unknown): number {
  return error instanceof Error && "errcode" in error ? Number(error.errcode) : 0;
}

/** Whether another connection's lock caused the error. */
export function isBusy(error: unknown): boolean {
  return BUSY.includes(extendedCode(error) & 0xff);
}

/**
 * Repeats `attempt` for as long as it finds the file locked, which it says with `undefined`. SQLite's own busy timeout
 * would stop the event loop, and with it every other run.
 */
export async function whenFree<T>(
  path: string,
  attempt: () => { result: T } | undefined,
  start: number = performance.now(),
): Promise<T> {
  for (;;) {
    const done = attempt();
    if (done) return done.result;
    if (performance.now() - start > LOCK_WAIT_MS) throw lockedFile(path);
    await sleep(1 + Math.random() * 10);
  }
}
