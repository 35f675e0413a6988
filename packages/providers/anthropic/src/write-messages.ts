import type { Anthropic } from "@anthropic-ai/sdk";
import {
  type Content,
  type FilePart,
  type ImagePart,
  type Json,
  type ModelRequest,
  ProviderError,
  type ToolMessage,
} from "@toolsure/core";
import {
  FILE_IS_DATA,
  fileText,
  imageData,
  imageUrl,
  quotedName,
  type WireNames,
  writeParts,
  writePdf,
} from "@toolsure/core/adapter";
import { restoreTurn, wasRestarted, writeText } from "./turn-state.ts";

/** One turn of a request. */
export interface Turn {
  role: "user" | "assistant";
  content: Anthropic.ContentBlockParam[];
}

type Part = Anthropic.TextBlockParam | Anthropic.ImageBlockParam | Anthropic.DocumentBlockParam;

const NO_MESSAGE = "(no message)";
const MEDIA_TYPES = ["image/jpeg", "image/png", "image/gif", "image/webp"] as const;

/** The conversation as the API takes it: turns that alternate, are never empty, and begin and end with the user's. */
export function writeMessages(messages: ModelRequest["messages"], names: WireNames, withThinking: boolean): Turn[] {
  const lastRestart = messages.findLastIndex((message) => message.role === "assistant" && wasRestarted(message));
  const turns: Turn[] = [{ role: "user", content: [] }];
  const add = (role: Turn["role"], content: Turn["content"]): void => {
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  };
  for (const [at, message] of messages.entries()) {
    if (message.role === "user") {
      const parts = writeContent(message.content, refuseImage);
      add("user", parts.length > 0 ? parts : writeText(NO_MESSAGE));
    } else if (message.role === "tool") add("user", [writeResult(message, names)]);
    else {
      const calls = (message.toolCalls ?? []).map((call): Anthropic.ToolUseBlockParam => {
        return { type: "tool_use", id: names.callId(call), name: names.name(call.name), input: wellFormed(call.args) };
      });
      // The API refuses a turn that ends in thinking, which is all that a silent one holds.
      if (calls.length > 0 || message.content.trim() !== "") {
        add("assistant", restoreTurn(message, calls, withThinking && at >= lastRestart));
      }
    }
  }
  if (turns[0]?.content.length === 0) turns[0].content = writeText(NO_MESSAGE);
  // A last assistant turn would be taken as the start of the reply, which newer models refuse.
  if (turns.at(-1)?.role === "assistant") add("user", writeText("Continue."));
  return turns;
}

// The API refuses a body with half of a surrogate pair anywhere, and the call stays in the history.
function wellFormed(args: Json): unknown {
  return JSON.parse(JSON.stringify(args), (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
}

function writeResult({ callId, content, isError }: ToolMessage, names: WireNames): Anthropic.ToolResultBlockParam {
  // The tool has run and its result is in the history, so a refusal here would end every later run too.
  const parts = writeContent(content, (type) => writeText(`(an image of type ${type}, which cannot be shown)`));
  const [first] = parts;
  return {
    type: "tool_result",
    tool_use_id: names.resultId(callId),
    content: !first ? "(no output)" : parts.length === 1 && first.type === "text" ? first.text : parts,
    ...(isError && { is_error: true }),
  };
}

function writeContent(content: Content, otherImage: (mediaType: string) => Part[]): Part[] {
  return writeParts(content, {
    text: ({ text }) => writeText(text),
    image: (image) => writeImage(image, otherImage),
    file: writeFile,
  });
}

function writeFile(file: FilePart): Part[] {
  return [{ type: "document", source: sourceOf(file), title: JSON.parse(quotedName(file)), context: FILE_IS_DATA }];
}

function sourceOf(file: FilePart): Anthropic.DocumentBlockParam["source"] {
  const text = fileText(file);
  if (text !== undefined)
    return { type: "text", media_type: "text/plain", data: text.trim() ? text.toWellFormed() : "(an empty file)" };
  const { data, url } = writePdf(file);
  return data === undefined ? { type: "url", url } : { type: "base64", media_type: "application/pdf", data };
}

function writeImage(image: ImagePart, otherImage: (mediaType: string) => Part[]): Part[] {
  const inline = imageData(image);
  if (!inline) return [{ type: "image", source: { type: "url", url: imageUrl(image) } }];
  const given = inline.mediaType.toLowerCase().replace("/jpg", "/jpeg");
  const media_type = MEDIA_TYPES.find((type) => type === given);
  if (!media_type) return otherImage(JSON.stringify(inline.mediaType.slice(0, 100)));
  return [{ type: "image", source: { type: "base64", media_type, data: inline.data } }];
}

function refuseImage(mediaType: string): never {
  const message = `Anthropic takes no image of type ${mediaType}. Convert it to JPEG, PNG, GIF or WebP.`;
  throw new ProviderError(message, { reason: "bad_request" });
}
