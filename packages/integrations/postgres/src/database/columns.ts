import { sha256 } from "@toolsure/base/node";
import type { Session } from "@toolsure/core";

/** The server's clock in milliseconds since 1970, as of the start of the statement. */
export const NOW = "(date_part('epoch', statement_timestamp()) * 1000)";

/**
 * Any text as a key that an index can hold, and that no other text has. JSON escapes the NUL and the lone surrogates
 * that the server would refuse or change.
 */
export function keyOf(text: string | undefined): string {
  const json = JSON.stringify(text ?? null);
  return json.length <= 256 ? json : `sha256:${sha256(json)}`;
}

/** The values of `principal_key` and `session_key`. */
export function sessionKeys({ principal, sessionId }: Session): string[] {
  return [keyOf(principal), keyOf(sessionId)];
}

/** The condition that each column holds the key of its text, and its values, which are the parameters from `$first` on. */
export function matching(
  columns: Record<string, string | undefined>,
  first: number,
): { where: string; keys: string[] } {
  const tests = Object.keys(columns).map((column, index) => `${column} = $${first + index}`);
  return { where: tests.join(" AND ") || "TRUE", keys: Object.values(columns).map(keyOf) };
}

/** A value for `LIMIT`. */
export function limitOf(limit: number): number | null {
  return limit === Infinity ? null : limit;
}
