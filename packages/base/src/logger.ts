import { checkValue, withMethods } from "./check-options.ts";

/** Where toolsure reports what it can't throw. `console` is one. */
export interface Logger {
  /** Something is likely to be a mistake, or has failed and was worked around. */
  warn(message: string): unknown;
  /** Something has failed, and no caller is there to be told. */
  error(message: string, error?: unknown): unknown;
}

let logger: Logger = console;

/** Sends the warnings and errors of every part of toolsure to `replacement`. Without one, they go to `console` again. */
export function setLogger(replacement: Logger = console): void {
  checkValue("The logger", replacement, withMethods("an object with the methods warn and error", "warn", "error"));
  logger = replacement;
}

/** Tells the logger of a likely mistake. */
export function warn(message: string): void {
  void neverFailing(() => logger.warn(`toolsure: ${message}`));
}

/** Tells the logger of a failure, and of what was thrown if that is safe to show whole. */
export function logError(message: string, ...thrown: [error?: unknown]): void {
  void neverFailing(() => logger.error(`toolsure: ${message}`, ...thrown));
}

// A logger's failure must not end a run or the process, and there is nowhere left to report it.
async function neverFailing(log: () => unknown): Promise<void> {
  try {
    await log();
  } catch {}
}
