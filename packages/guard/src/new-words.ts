import { messageOf, must, type Rule, warn } from "@toolsure/base";
import { inOrder } from "./in-order.ts";
import { Recent } from "./recent.ts";
import { type SessionName, sourcesKey } from "./sources/stored-sources.ts";

/** The user's latest message, or their messages, oldest first. */
export type UserWords = string | readonly string[];

interface Listener {
  addWords(text: string, session: SessionName): Promise<void>;
}

const MAX_SESSIONS = 1000;

/** The messages that each session's last call came with. It goes by guard, since each tool may have its own adapter. */
const told = new WeakMap<Listener, Recent<string, readonly string[]>>();

/** Whether a value is a text, or a list of texts. */
export function isUserWords(value: unknown): value is UserWords {
  return typeof value === "string" || (Array.isArray(value) && value.every((text) => typeof text === "string"));
}

/** The rule of an option that holds the user's words, or finds them in a call. */
export const USER_WORDS: Rule = must(
  "a string, a list of strings, or a function that returns either",
  (value) => isUserWords(value) || typeof value === "function",
);

/**
 * Tells a guard those of the user's messages that the session's last call did not come with. It never rejects: without
 * the words the guard only asks more often, and the next call tries again.
 */
export async function tellNewWords(guard: Listener, words: UserWords, session: SessionName): Promise<void> {
  const messages = [words].flat();
  const latest = messages.at(-1);
  if (latest === undefined) return;
  const key = sourcesKey(session);
  const sessions = told.get(guard) ?? new Recent<string, readonly string[]>(MAX_SESSIONS);
  told.set(guard, sessions);
  try {
    await inOrder(`words ${key}`, async () => {
      const before = sessions.get(key) ?? [];
      const known = new Set(before);
      const earlier = messages.slice(0, -1).filter((text) => !known.has(text));
      // Each telling is a write to the store, so a long history goes in one. The last text told is the user's request.
      if (earlier.length > 0) await guard.addWords(earlier.join("\n\n"), session);
      if (earlier.length > 0 || latest !== before.at(-1)) await guard.addWords(latest, session);
      const bytes = messages.reduce((sum, text) => sum + 2 * text.length, 0);
      sessions.set(key, messages, bytes);
    });
  } catch (error) {
    warn(`the guard could not be told the user's words: ${messageOf(error)}`);
  }
}

/** Has the words of one session, or of all, told again, since the guard has forgotten them. */
export function forgetToldWords(guard: Listener, session?: SessionName): void {
  if (session) told.get(guard)?.set(sourcesKey(session), [], 0);
  else told.delete(guard);
}
