import { sha256 } from "@toolsure/base/node";
import type { CallIdentity } from "../decision.ts";

/** A key that no other parts share, and that any database can index: short, and in printable ASCII. */
export function storeKey(kind: string, ...parts: unknown[]): string {
  const text = JSON.stringify(parts);
  return `${kind}:${/^[ -~]{0,160}$/.test(text) ? text : sha256(text)}`;
}

/** Names a session. Two principals never share one, and a principal's calls without a `sessionId` do. */
export function sessionKey({ principal, sessionId }: CallIdentity): string {
  return storeKey("session", principal, sessionId);
}
