import { isRecord } from "@toolsure/base";
import { ConfigError } from "./errors.ts";
import type { ContentPart, Message } from "./messages.ts";

const IS_WELL_FORMED: Record<ContentPart["type"], (part: Record<string, unknown>) => boolean> = {
  text: ({ text }) => typeof text === "string",
  image: ({ url, data, mediaType }) =>
    typeof url === "string" || (typeof data === "string" && typeof mediaType === "string"),
  file: ({ url, data, mediaType, name = "" }) =>
    typeof mediaType === "string" &&
    typeof name === "string" &&
    (data === undefined ? typeof url === "string" : typeof data === "string" && url === undefined),
};

/** Whether a value is a well-formed part of a message. */
export function isContentPart(value: unknown): value is ContentPart {
  return isRecord(value) && Object.entries(IS_WELL_FORMED).some(([type, test]) => type === value.type && test(value));
}

/** Checks messages in toolsure's own format, such as a store's, and converts nothing. Each call must have exactly one result. */
export function checkMessages(input: unknown, source: string): Message[] {
  if (!Array.isArray(input) || input.length === 0) throw new ConfigError(`${source} is not a list of messages.`);
  const unanswered = new Set<string>();
  const assertAnswered = (): void => {
    for (const id of unanswered) {
      throw new ConfigError(`In ${source}, call "${id}" has no result. Put its tool message directly after the call.`);
    }
  };
  const messages = input.map((message: unknown, index) => {
    if (!isMessage(message)) throw notAMessage(`${source}[${index}]`);
    if (message.role !== "tool") assertAnswered();
    else if (!unanswered.delete(message.callId))
      throw new ConfigError(`${source}[${index}] is the result of no call before it.`);
    if (message.role === "assistant") for (const call of message.toolCalls ?? []) unanswered.add(call.id);
    return message;
  });
  assertAnswered();
  return messages;
}

/** The error for what stands at `place` in a list of messages, and is none. */
export function notAMessage(place: string): ConfigError {
  return new ConfigError(
    `${place} is not a message or a content part. Use { role, content }, { type: "text", text }, { type: "image", data, mediaType } or { type: "file", data, mediaType, name }.`,
  );
}

/** Whether a value is a well-formed message in toolsure's own format. */
export function isMessage(value: unknown): value is Message {
  if (!isRecord(value)) return false;
  const { role, content, toolCalls = [], labels = [] } = value;
  if (!Array.isArray(labels) || !labels.every((label) => typeof label === "string")) return false;
  if (![value.sources, value.subAgentSources, value.rest].every((saved) => typeof (saved ?? "") === "string"))
    return false;
  const isText = typeof content === "string";
  if (role === "system") return isText;
  if (role === "assistant") {
    return isText && Array.isArray(toolCalls) && toolCalls.every(isToolCall) && isOmissions(value.omitted ?? {});
  }
  if (!isText && !(Array.isArray(content) && content.every(isContentPart))) return false;
  return role === "user" || (role === "tool" && typeof value.callId === "string" && typeof value.toolName === "string");
}

function isToolCall(value: unknown): boolean {
  return isRecord(value) && typeof value.id === "string" && typeof value.name === "string" && value.args !== undefined;
}

function isOmissions(value: unknown): boolean {
  if (!isRecord(value) || !Array.isArray(value.refused ?? [])) return false;
  const { summary } = value;
  return (
    summary === undefined || (isRecord(summary) && typeof summary.text === "string" && Number.isInteger(summary.keeps))
  );
}
