import type { Message, UserMessage } from "./messages.ts";

/** What opens the later part of a turn. */
export const GOES_ON = "[Automatic note, not from the user: an earlier request was held up, and goes on here.]";

/** The same note in version 1 of the stored formats, where it has no mark. */
export const GOES_ON_V1 = "(An earlier request of mine was held up, and goes on here.)";

/** Opens the later part of a run's turn. Other turns may have come between, and most APIs want a user's message before a call. */
export function goesOnNote(runId: string): UserMessage {
  return { role: "user", content: GOES_ON, note: true, runId };
}

/** Whether a message is a note of toolsure's own, though it has the user's role. */
export function isNote(message: Message): boolean {
  return message.role === "user" && (message.note === true || message.content === GOES_ON_V1);
}

/** Whether a message opens the later part of a turn. */
export function isGoesOnNote(message: Message): boolean {
  return isNote(message) && (message.content === GOES_ON || message.content === GOES_ON_V1);
}
