import { sha256 } from "@toolsure/base/node";
import type { Session } from "@toolsure/core";

/** The server's clock in milliseconds since 1970, as of the start of the statement. */
export const NOW = "(date_part('epoch', statement_timestamp()) * 1000)";

/**
 * Any text as a key that an index can hold, and that no other text has. JSON escapes the NUL and the lone surrogates
 * that the server would refuse or change.
 */
export function keyOf(text: string | null | undefined): string {
  const json = JSON.stringify(text ?? null);
  return json.length <= 256 ? json : `sha256:${sha256(json)}`;
}

/** The values of `principal_key` and `session_key`. */
export function sessionKeys({ principal, sessionId }: Session): string[] {
  return [keyOf(principal), keyOf(sessionId)];
}

/** The condition that each column holds the key of its text, with the parameters from `$first` on. `undefined` is any text. */
export function matching(
  columns: Record<string, string | null | undefined>,
  first: number,
): { where: string; keys: string[] } {
  const given = Object.entries(columns).filter(([, text]) => text !== undefined);
  const tests = given.map(([column], index) => `${column} = $${first + index}`);
  return { where: tests.join(" AND ") || "TRUE", keys: given.map(([, text]) => keyOf(text)) };
}

/** A value for `LIMIT`. */
export function limitOf(limit: number): number | null {
  return limit === Infinity ? null : limit;
}
