import { type Message, textOf, type UserMessage } from "./messages.ts";

/** What opens the later part of a turn. */
export const GOES_ON = "[Automatic note, not from the user: an earlier request was held up, and goes on here.]";

/** The same note in version 1 of the stored formats, where it has no mark. */
export const GOES_ON_V1 = "(An earlier request of mine was held up, and goes on here.)";

/** What opens the note that lists the calls of turns that were dropped. */
export const STANDING_CALLS =
  "[Automatic note, not from the user: an earlier reply was discarded, but these calls of it were made, and what they did stands. Do not make them again, unless the user asks for one more.]";

/** A handoff's result, which the next agent's model reads. */
export const HANDED_OFF = "The conversation has been handed over, and you now have it. Go on with the user's request.";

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

/** Whether a message lists the calls of turns that were dropped. */
export function isStandingNote(message: Message): boolean {
  return isNote(message) && textOf(message.content).startsWith(STANDING_CALLS);
}

/** Whether a message is the result of a handoff that was taken. */
export function isHandoffResult({ role, content }: Message): boolean {
  return role === "tool" && textOf(content).startsWith(HANDED_OFF);
}
