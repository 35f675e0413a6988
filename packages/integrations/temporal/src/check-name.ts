import { checkValue, TEXT } from "@toolsure/base";
import { ConfigError } from "@toolsure/core";

/** The server's default `limit.maxIDLength`. */
const MAX_BYTES = 1000;

/** Refuses a workflow's id or a task queue's name that Temporal can't take, since its own error reads as an outage. */
export function checkName(name: string, path: string): void {
  checkValue(path, name, TEXT);
  if (/\p{Surrogate}/u.test(name)) {
    throw new ConfigError(
      `${path} has half of a surrogate pair, which Temporal can't store. Cut text between characters.`,
    );
  }
  const bytes = Buffer.byteLength(name);
  if (bytes > MAX_BYTES) {
    throw new ConfigError(
      `${path} is ${bytes} bytes of UTF-8, and Temporal takes ${MAX_BYTES}. Use a shorter one, or a hash.`,
    );
  }
}
