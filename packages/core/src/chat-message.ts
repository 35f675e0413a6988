import { isRecord, type Json, parseJson, toJson } from "@toolsure/base";
import { imageData } from "./adapter/images.ts";
import { ConfigError } from "./errors.ts";
import { partAt } from "./files/part-at.ts";
import { type Content, type ContentPart, type ImagePart, textOf } from "./messages.ts";

/** A message of OpenAI's Chat Completions API. Audio fits the type, as it does OpenAI's, and is refused when read. */
export type ChatMessage =
  | { role: "system" | "developer" | "user"; content: ChatContent; name?: string }
  | {
      role: "assistant";
      content?: ChatContent | null;
      name?: string;
      refusal?: string | null;
      tool_calls?: readonly ChatCall[] | null;
      function_call?: ChatFunction | null;
      annotations?: readonly unknown[] | null;
      audio?: { id: string } | null;
    }
  | { role: "tool"; content: ChatContent | null; tool_call_id: string; name?: string }
  | { role: "function"; content: string | null; name: string };

type ChatContent = string | readonly ChatPart[];

type ChatPart =
  | { type: "text"; text: string }
  | { type: "refusal"; refusal: string }
  | { type: "image_url"; image_url: { url: string; detail?: string } }
  | { type: "input_audio"; input_audio: object }
  | { type: "file"; file: object };

type ChatCall =
  | { id: string; type?: "function"; function: ChatFunction }
  | { id: string; type: "custom"; custom: { name: string; input: string } };

interface ChatFunction {
  name: string;
  arguments: string;
}

/** One entry of a conversation in another API's format. The ids are that conversation's own. */
export type HistoryEntry =
  | { role: "system" | "user"; content: Content }
  | { role: "assistant"; content: Content; calls: { id: string; name: string; args: Json }[] }
  | { role: "tool"; callId: string; content: Content; isError?: boolean };

const USE_CHAT = "Use OpenAI's Chat format, or toolsure's.";
const AI_SDK = `is in the AI SDK's format. ${USE_CHAT}`;
const ANTHROPIC = `is in Anthropic's format. ${USE_CHAT}`;
const RESPONSES = `is in the format of OpenAI's Responses API. ${USE_CHAT}`;
const AUDIO = "is audio, which can't be read. Give its transcript in text and image_url parts.";

/** Why a part or an item of each type can't be read. */
const UNREADABLE_TYPES = new Map<unknown, string>([
  ["input_audio", AUDIO],
  ...["tool-call", "tool-result", "reasoning"].map((type) => [type, AI_SDK] as const),
  ...["document", "tool_use", "tool_result", "thinking", "redacted_thinking"].map((type) => [type, ANTHROPIC] as const),
  ...["input_text", "output_text", "input_image", "input_file", "function_call", "function_call_output"].map(
    (type) => [type, RESPONSES] as const,
  ),
]);

/** Fields that hold part of what was said, and why each can't be read. */
export const UNREADABLE_FIELDS: Readonly<Record<string, string>> = {
  audio: AUDIO,
  toolInvocations: AI_SDK,
  experimental_attachments: AI_SDK,
  images: "is in Ollama's format. Give each image as an image_url part.",
};

/** Reads one Chat message, or throws a `ConfigError` that begins with `place`. Parts that pass `isOwnPart` stay as they are. */
export function readChatMessage(
  message: unknown,
  place: string,
  isOwnPart?: (part: unknown) => part is ContentPart,
): HistoryEntry {
  if (!isRecord(message)) throw unreadable(place, "is not a message. Use { role, content }.");
  const { role, content } = message;
  for (const [field, why] of Object.entries(UNREADABLE_FIELDS)) {
    if (hasValue(message[field])) throw unreadable(`${place}.${field}`, why);
  }
  if (!hasValue(content) && hasValue(message.parts)) {
    throw unreadable(`${place}.parts`, `is in the AI SDK's or Gemini's format. ${USE_CHAT}`);
  }
  if (role !== "assistant" && (hasValue(message.tool_calls) || hasValue(message.function_call))) {
    throw unreadable(place, 'has calls, so its role must be "assistant".');
  }
  const read = (given: unknown): Content => readContent(given, `${place}.content`, isOwnPart);
  const readText = (given: unknown): string => {
    const said = read(given);
    if (typeof said === "string") return said;
    throw unreadable(
      `${place}.content`,
      "has an image or a file, which only a user's message or a tool's result can hold.",
    );
  };
  switch (role) {
    case "user":
      return { role, content: read(content) };
    case "system":
    case "developer":
      return { role: "system", content: readText(content) };
    case "assistant": {
      const said = [readText(content ?? ""), text(message.refusal ?? "", `${place}.refusal`)];
      return { role, content: said.filter(Boolean).join("\n"), calls: readCalls(message, place) };
    }
    case "tool":
      return {
        role,
        content: read(content === null ? "" : content),
        callId: text(message.tool_call_id, `${place}.tool_call_id`),
      };
    case "function":
      return {
        role: "tool",
        content: read(content === null ? "" : content),
        callId: text(message.name, `${place}.name`),
      };
  }
  const why = UNREADABLE_TYPES.get(message.type);
  if (why) throw unreadable(place, why);
  throw unreadable(
    place,
    `is not a message: ${place}.role must be system, developer, user, assistant, tool or function.`,
  );
}

/** Whether something without a role has a type that `readChatMessage` knows from another API. */
export function isOtherApisItem({ type }: Record<string, unknown>): boolean {
  return UNREADABLE_TYPES.has(type);
}

/** A call's arguments, from their text. A model wrote them, and broken JSON is still history. */
export function readArguments(written: string): Json {
  const args = parseJson(written.trim() || "{}");
  return args === undefined ? written : args;
}

/** The image at an http, https or data URL. Undefined for any other, which a server might read from its own disk. */
export function imageAt(url: string): ImagePart | undefined {
  if (!/^(https?|data):/i.test(url)) return undefined;
  return { type: "image", ...(imageData({ type: "image", url }) ?? { url }) };
}

/** Whether a field holds anything. SDKs leave null and empty lists in those that they don't use. */
export function hasValue(field: unknown): boolean {
  return field !== undefined && field !== null && !(Array.isArray(field) && field.length === 0);
}

/** Text if it has no image or file, since some servers take a list of parts only for a model with vision. */
export function simplestContent(content: Content): Content {
  return typeof content !== "string" && content.every(({ type }) => type === "text") ? textOf(content) : content;
}

function readContent(content: unknown, place: string, isOwnPart?: (part: unknown) => part is ContentPart): Content {
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) throw unreadable(place, "must be text, or a list of text and image_url parts.");
  return simplestContent(content.map((part, at) => (isOwnPart?.(part) ? part : readPart(part, `${place}[${at}]`))));
}

function readPart(part: unknown, place: string): ContentPart {
  if (!isRecord(part)) throw unreadable(place, 'is not a part, such as { type: "text", text }.');
  const { type, image_url: image } = part;
  if (type === "text" || type === "refusal") return { type: "text", text: text(part[type], `${place}.${type}`) };
  if (type === "image_url") {
    const read = imageAt(text(isRecord(image) ? image.url : image, `${place}.image_url.url`));
    if (read) return read;
    throw unreadable(`${place}.image_url.url`, "must be an http, https or data URL.");
  }
  if (type === "file") return readFile(part, place);
  const ofImage = type !== "image" ? undefined : "source" in part ? ANTHROPIC : "image" in part ? AI_SDK : undefined;
  const why = ofImage ?? UNREADABLE_TYPES.get(type) ?? "can't be read. Use text and image_url parts.";
  throw unreadable(`${place}, of type ${JSON.stringify(type)},`, why);
}

function readFile({ file }: Record<string, unknown>, place: string): ContentPart {
  if (!isRecord(file)) {
    throw unreadable(
      place,
      'must be { type: "file", file: { file_data, filename } } or { type: "file", data, mediaType, name }.',
    );
  }
  if (!hasValue(file.file_data) && hasValue(file.file_id)) {
    throw unreadable(`${place}.file.file_id`, "names a file that only OpenAI has. Give its file_data.");
  }
  const given = text(file.file_data, `${place}.file.file_data`);
  const name = text(file.filename ?? "", `${place}.file.filename`);
  // OpenAI's reference speaks of base64, and its examples have a data URL.
  const read = partAt(/^[a-z]{2,10}:/i.test(given) ? given : `data:;base64,${given}`, { name });
  if (read) return read;
  throw unreadable(`${place}.file.file_data`, "must be base64, or an http, https or data URL.");
}

function readCalls(message: Record<string, unknown>, place: string): { id: string; name: string; args: Json }[] {
  const listed = message.tool_calls ?? [];
  if (!Array.isArray(listed)) throw unreadable(`${place}.tool_calls`, "must be a list.");
  const calls = listed.map((call: unknown, index) => {
    const at = `${place}.tool_calls[${index}]`;
    if (!isRecord(call)) throw unreadable(at, "must be { id, function: { name, arguments } }.");
    const id = text(call.id, `${at}.id`);
    if (!isRecord(call.custom)) return { id, ...readFunction(call.function, `${at}.function`) };
    const input = text(call.custom.input, `${at}.custom.input`);
    return { id, name: text(call.custom.name, `${at}.custom.name`), args: { input } };
  });
  if (!hasValue(message.function_call)) return calls;
  // The older form has no ids: a result names its function.
  const only = readFunction(message.function_call, `${place}.function_call`);
  return [...calls, { id: only.name, ...only }];
}

function readFunction(called: unknown, place: string): { name: string; args: Json } {
  if (!isRecord(called)) throw unreadable(place, "must be { name, arguments }.");
  const given = called.arguments ?? "";
  return {
    name: text(called.name, `${place}.name`),
    args: typeof given === "string" ? readArguments(given) : toJson(given),
  };
}

function text(value: unknown, place: string): string {
  if (typeof value === "string") return value;
  throw unreadable(place, "must be text.");
}

function unreadable(place: string, why: string): ConfigError {
  return new ConfigError(`${place} ${why}`);
}
