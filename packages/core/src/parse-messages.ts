import { toJson } from "@toolsure/base";
import type { ChatMessage } from "./chat-message.ts";
import { checkMessages, isContentPart } from "./check-messages.ts";
import { convertChatMessages } from "./convert-chat-messages.ts";
import { ConfigError } from "./errors.ts";
import type { ContentPart, Message } from "./messages.ts";

/** What a run starts from: text, the parts of one user message, or messages in toolsure's format or OpenAI's. */
export type RunInput = string | readonly ContentPart[] | readonly (Message | ChatMessage)[];

/** Copies, converts and checks messages that come from outside, above all that each call has exactly one result. `source` names them. */
export function parseMessages(given: unknown, source: string): Message[] {
  if (typeof given === "string") return [{ role: "user", content: given }];
  const input: unknown = toJson(given);
  if (!Array.isArray(input) || input.length === 0) {
    throw new ConfigError(`${source} must be a string, or a list of content parts or of messages that is not empty.`);
  }
  if (input.every(isContentPart)) return [{ role: "user", content: input }];
  return checkMessages(convertChatMessages(input, source), source);
}
