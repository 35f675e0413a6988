import { type Message, textOf } from "@toolsure/core";
import { isNote, isSteered } from "@toolsure/core/internal";

/** Where the user's latest request stands, and its text with that of the messages that have steered it. */
export function requestOf(messages: readonly Message[]): { start: number; text: string } {
  const start = messages.findLastIndex((message) => isUsersWords(message) && !isSteered(message));
  const said = messages.slice(Math.max(start, 0)).filter(isUsersWords);
  return { start, text: said.map(({ content }) => textOf(content)).join("\n") };
}

function isUsersWords(message: Message): boolean {
  return message.role === "user" && !message.summary && !isNote(message);
}
