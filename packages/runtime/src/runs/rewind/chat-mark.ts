import { isRecord, listIn } from "@toolsure/base";
import type { ContentPart, Message } from "@toolsure/core";
import { parseMessages } from "@toolsure/core/internal";
import { partsOf, type TurnChoice } from "./choose-turns.ts";

/** What a chat client says of the user's message. */
export interface ChatMark {
  /** The client's id of the message. */
  id: string;
  /** Set if it takes the place of the turn that has this id, and of all after it. */
  replaces?: "edit" | "regenerate";
}

// JSON has no symbols, so no client can send one. A copy by `{ ...part }` keeps it.
const CHAT_MARK = Symbol.for("toolsure.chatMark");

/** Marks the parts of a user's message, for the run that is given any of them. Returns the same list. */
export function markChatInput<Parts extends readonly ContentPart[]>(parts: Parts, mark: ChatMark): Parts {
  for (const part of parts) Object.assign(part, { [CHAT_MARK]: { ...mark } });
  return parts;
}

/** A run's input as messages, the marked one with its id, and the turns that it replaces. */
export function readInput(input: unknown): { messages: Message[]; replaces?: TurnChoice } {
  const messages = parseMessages(input, "input");
  const given = listIn(input);
  const contents = given.some(markOf) ? [given] : given.map((message) => listIn(isRecord(message) && message.content));
  const at = contents.findLastIndex((parts) => parts.some(markOf));
  const [message, parts = []] = [messages[at], contents[at]];
  const mark = parts.map(markOf).find(Boolean);
  if (!mark || message?.role !== "user") return { messages };
  message.id = mark.id;
  if (!mark.replaces) return { messages };
  const question = partsOf(message).filter((_, place) => markOf(parts[place]));
  return { messages, replaces: { messageId: mark.id, ...(mark.replaces === "regenerate" && { question }) } };
}

function markOf(part: unknown): ChatMark | undefined {
  return Object(part)[CHAT_MARK];
}
