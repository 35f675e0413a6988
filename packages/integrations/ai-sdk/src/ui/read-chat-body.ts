import { isRecord } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";

/** An object from a request, none of whose fields has been checked. */
export type Fields = Record<string, unknown>;

/** The one message of a request that is news to the server. */
export interface ChatBody {
  sessionId: string;
  role: unknown;
  messageId: string | undefined;
  parts: Fields[];
  /** Set if the client has dropped the reply to this message, and all after it. */
  replaces: "edit" | "regenerate" | undefined;
  remember: unknown[];
  /** The client says Stop by a request of its own, so its hanging up means nothing. */
  keepRunning: boolean;
}

const MAX_ID_CHARS = 256;

/** Finds the chat and the new message in what `useChat` posts. */
export function readChatBody(body: unknown): ChatBody {
  if (!isRecord(body)) throw invalid("The body must be the JSON object that useChat posts.");
  const { messages = [body.message], messageId, trigger, remember } = body;
  const sessionId = readChatId(body.id);
  const all: unknown[] = Array.isArray(messages) ? messages : [];
  const regenerates = trigger === "regenerate-message";
  // The user may have gone on talking before they answered, and `messageId` then names the message that asked.
  const named = messageId && !regenerates && all.find((one) => isRecord(one) && one.id === messageId);
  const message = named || all.at(-1);
  if (!isRecord(message) || !Array.isArray(message.parts)) throw invalid("The body needs messages, each with parts.");
  const { id, role } = message;
  if (role === "user" && id !== undefined && !isId(id)) {
    throw invalid(`A message's id must be text of up to ${MAX_ID_CHARS} characters.`);
  }
  return {
    sessionId,
    role,
    messageId: isId(id) ? id : undefined,
    parts: message.parts.filter((part: unknown) => isRecord(part)),
    replaces: regenerates ? "regenerate" : named ? "edit" : undefined,
    remember: Array.isArray(remember) ? remember : [],
    keepRunning: body.keepRunning === true,
  };
}

/** A chat's id, checked. */
export function readChatId(id: unknown): string {
  if (isId(id)) return id;
  throw invalid(`The request needs the chat's id, as text of up to ${MAX_ID_CHARS} characters.`);
}

function isId(id: unknown): id is string {
  return typeof id === "string" && id !== "" && id.length <= MAX_ID_CHARS;
}

/** The error for a request that can't be accepted. Its message is safe to send back. */
export function invalid(message: string): ToolsureError {
  return new ToolsureError("invalid_chat_request", message);
}
