// The server imports this file too, so it uses nothing of the DOM.

/** Whose conversation, and which. A run without a session is a conversation of its own. */
export interface Place {
  sessionId?: string;
  principal?: string;
  runId?: string;
}

/** What follows the `#` in a conversation's URL. It is empty for one that has not begun. */
export function addressOf({ sessionId, principal, runId }: Place): string {
  if (sessionId === undefined) return runId === undefined ? "" : String(new URLSearchParams({ run: runId }));
  return String(new URLSearchParams({ session: sessionId, ...(principal !== undefined && { principal }) }));
}

/** The conversation that an address names. */
export function placeAt(address: string): Place {
  const { session, principal, run } = Object.fromEntries(new URLSearchParams(address));
  return session === undefined ? { runId: run } : { sessionId: session, principal };
}
