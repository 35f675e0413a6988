import { isToolUIPart, type UIMessage } from "ai";
import { isBrowserCall } from "../ui/protocol.ts";

/**
 * The server's messages, with the page's own copy of each that has not changed. That copy has what is not stored, such as
 * thinking, and answers that are yet to be sent. A greeting of the page's own stays too, and so does a message that the
 * server has not taken.
 */
export function mergeMessages<Message extends UIMessage>(
  own: readonly Message[],
  stored: readonly Message[],
  unsentId: string | undefined,
): Message[] {
  const byId = new Map(own.map((message) => [message.id, message]));
  const storedIds = new Set(stored.map(({ id }) => id));
  const firstQuestion = own.findIndex(({ role }) => role === "user");
  const unknown = (messages: readonly Message[]): Message[] => messages.filter(({ id }) => !storedIds.has(id));
  const merged = stored.map((message) => {
    const copy = byId.get(message.id);
    return copy && progressOf(copy) === progressOf(message) ? copy : message;
  });
  return [
    ...unknown(firstQuestion < 0 ? own : own.slice(0, firstQuestion)),
    ...merged,
    ...unknown(own.filter(({ id }) => id === unsentId)),
  ];
}

/** How far a message has got: its words, what it waits for, and whether it broke off. */
function progressOf({ parts, metadata }: UIMessage): string {
  const words = parts.map((part) => (part.type === "text" ? part.text : "")).join("");
  const open = parts.flatMap((part) => {
    if (!isToolUIPart(part)) return "state" in part && part.state === "streaming" ? "streaming" : [];
    if (isBrowserCall(part)) return `${part.toolCallId} browser`;
    return part.state.startsWith("output") ? [] : `${part.toolCallId} ${part.state.split("-")[0]}`;
  });
  return JSON.stringify([words.trim(), open, Object(metadata).interrupted]);
}
