import type { Json } from "@toolsure/base";
import { ProviderError } from "../errors.ts";

/** The most that an adapter holds back of one reply: an unfinished event, or unfinished calls. */
export const MAX_HELD_CHARS: number = 64 * 1024 * 1024;

/** The error for a reply past `MAX_HELD_CHARS`. */
export function tooLarge(): ProviderError {
  const message = `The reply has an event or calls of more than ${MAX_HELD_CHARS} characters. Set maxOutputTokens.`;
  return new ProviderError(message, { reason: "bad_request" });
}

/** For the reader of one reply: a function that returns each value that is to be held back, and throws once they are too many. */
export function limitHeld(): <T extends Json>(value: T) => T {
  let chars = 0;
  return (value) => {
    chars += (typeof value === "string" ? value : JSON.stringify(value)).length;
    if (chars > MAX_HELD_CHARS) throw tooLarge();
    return value;
  };
}
