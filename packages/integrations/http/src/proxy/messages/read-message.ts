import { toJson } from "@toolsure/base";
import type { ContentPart } from "@toolsure/core";
import { type HistoryEntry, withFileText } from "@toolsure/core/internal";
import { z } from "zod";
import { listOf } from "../../read-body.ts";
import { FILE_LEFT_OUT, IMAGE_URL, optional, textOrList } from "../fields.ts";
import { TOOL, type ToolChange } from "./read-tools.ts";

/** What a message adds to a request. */
export interface ReadMessage {
  entries: HistoryEntry[];
  changes: ToolChange[];
}

// The model's thinking comes back by `CallNotes`, where its provider needs it. The others are hosted tools' work.
const PASSED_OVER = [
  "thinking",
  "redacted_thinking",
  "server_tool_use",
  "web_search_tool_result",
  "web_fetch_tool_result",
  "code_execution_tool_result",
  "bash_code_execution_tool_result",
  "text_editor_code_execution_tool_result",
  "tool_search_tool_result",
  "advisor_tool_result",
  "mcp_tool_use",
  "mcp_tool_result",
] as const;

const asText = (text: string): ContentPart => ({ type: "text", text });
const text = z.object({ type: z.literal("text"), text: z.string() });
const image = z.object({
  type: z.literal("image"),
  source: z.discriminatedUnion("type", [
    z.object({ type: z.literal("base64"), media_type: z.string(), data: z.string() }),
    z.object({ type: z.literal("url"), url: IMAGE_URL }),
  ]),
});
const found = z.object({
  type: z.literal("search_result"),
  source: z.string(),
  title: z.string(),
  content: listOf(text),
});
const file = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("text"), data: z.string() }),
    z.object({ type: z.literal("base64"), media_type: z.string(), data: z.string() }),
    z.object({ type: z.literal("url"), url: z.string() }),
  ],
  "must be text, base64 or url. This server keeps no files",
);
const document = z.object({ type: z.literal("document"), source: file, title: optional(z.string()) });
const resultPart = z.discriminatedUnion("type", [
  text,
  image,
  found,
  document.extend({ source: file.optional().catch(undefined) }),
  z.object({ type: z.literal("tool_reference"), tool_name: z.string() }),
]);
const reference = z.object({ type: z.literal("tool_reference"), name: z.string() });
const definition = z.object({ type: z.literal("tool_definition"), definition: TOOL });

const block = z.discriminatedUnion(
  "type",
  [
    text,
    image,
    found,
    document,
    z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
    z.object({
      type: z.literal("tool_result"),
      tool_use_id: z.string(),
      content: optional(textOrList(resultPart, asText)),
      is_error: optional(z.boolean()),
    }),
    z.object({ type: z.literal("tool_addition"), tool: z.discriminatedUnion("type", [reference, definition]) }),
    z.object({ type: z.literal("tool_removal"), tool: reference }),
    z.object({ type: z.enum(PASSED_OVER) }),
  ],
  "is not a type of block that this server reads",
);
const wireMessage = z.object({ role: z.enum(["user", "assistant", "system"]), content: textOrList(block, asText) });

/** An entry of `messages`. */
export const MESSAGE: z.ZodType<ReadMessage> = wireMessage.transform(readMessage);

/** The field `system`. */
export const SYSTEM: z.ZodType<ContentPart[]> = textOrList(text, asText);

function readMessage({ role, content: blocks }: z.infer<typeof wireMessage>): ReadMessage {
  const content: ContentPart[] = [];
  const calls: (HistoryEntry & { role: "assistant" })["calls"] = [];
  const entries: HistoryEntry[] = [];
  const changes: ToolChange[] = [];
  for (const each of blocks) {
    switch (each.type) {
      case "text":
      case "image":
      case "search_result":
      case "document":
        content.push(partOf(each));
        break;
      case "tool_use":
        calls.push({ id: each.id, name: each.name, args: toJson(each.input) });
        break;
      case "tool_result": {
        const parts = each.content ?? [];
        entries.push({ role: "tool", callId: each.tool_use_id, content: parts.map(partOf), isError: each.is_error });
        for (const part of parts) if (part.type === "tool_reference") changes.push({ add: part.tool_name });
        break;
      }
      case "tool_addition":
        changes.push({ add: each.tool.type === "tool_reference" ? each.tool.name : each.tool.definition });
        break;
      case "tool_removal":
        changes.push({ remove: each.tool.name });
        break;
      default:
        each.type satisfies (typeof PASSED_OVER)[number];
    }
  }
  if (content.length + calls.length > 0)
    entries.push(role === "assistant" ? { role, content, calls } : { role, content });
  return { entries, changes };
}

function fileOf(source: z.infer<typeof file>, title: string | undefined): ContentPart {
  const named = { type: "file", ...(title && { name: title }) } as const;
  switch (source.type) {
    case "text":
      return withFileText({ ...named, data: "", mediaType: "" }, source.data);
    case "base64":
      return { ...named, data: source.data, mediaType: source.media_type };
    case "url":
      return { ...named, url: source.url, mediaType: "application/pdf" };
  }
}

function partOf(given: z.infer<typeof resultPart>): ContentPart {
  switch (given.type) {
    case "text":
      return given;
    case "image": {
      const { source } = given;
      return source.type === "url" ? source.url : { type: "image", data: source.data, mediaType: source.media_type };
    }
    case "search_result":
      return asText([`${given.title} (${given.source})`, ...given.content.map((part) => part.text)].join("\n"));
    case "document":
      return given.source ? fileOf(given.source, given.title) : FILE_LEFT_OUT;
    case "tool_reference":
      return asText(`You can now call ${given.tool_name}.`);
  }
}
