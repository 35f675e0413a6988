import { isRecord, type Json } from "@toolsure/base";
import { type AssistantMessage, type Content, type ContentPart, type ToolCall, textOf } from "../../messages.ts";
import type { ModelRequest, ToolSpec } from "../../provider.ts";
import { imageUrl } from "../images.ts";
import { objectRoot } from "../object-root.ts";
import { isStrictSchema } from "../strict-schema.ts";
import type { WireNames } from "../wire-names.ts";
import { writeParts } from "../write-parts.ts";
import { type WrittenPdf, writePdf } from "../write-pdf.ts";
import { alternateTurns } from "./alternate-turns.ts";
import { type ChatBody, type ChatMessage, type ChatPart, type ChatTool, withFields } from "./chat-body.ts";
import type { ChatRules } from "./quirks.ts";

type PdfPart = ChatRules["pdfPart"] | undefined;

const PDF_PARTS: Record<ChatRules["pdfPart"], (pdf: WrittenPdf) => { type: string }> = {
  file: ({ filename, url }) => ({ type: "file", file: { filename, file_data: url } }),
  document_url: ({ filename, url }) => ({ type: "document_url", document_url: url, document_name: filename }),
};

/** The body of a Chat Completions request. It takes files only if the `rules` say so. */
export function writeRequest(model: string, request: ModelRequest, names: WireNames, rules?: ChatRules): ChatBody {
  const pdfPart = rules?.files.length ? rules.pdfPart : undefined;
  const { system, messages, tools, responseSchema: schema, settings } = request;
  const instructions: ChatMessage[] = system ? [{ role: "system", content: system }] : [];
  return {
    model,
    messages: [...instructions, ...alternateTurns(writeTurns(messages, names, pdfPart))],
    tools: tools?.map((tool) => writeTool(tool, names)),
    // Services refuse `strict` for a schema outside its rules. Local servers hold to the schema either way.
    response_format: schema && {
      type: "json_schema",
      json_schema: { name: "reply", schema, strict: isStrictSchema(schema) },
    },
    temperature: settings.temperature,
    seed: settings.seed,
    stream: true,
    stream_options: { include_usage: true },
  };
}

function writeTool({ name, description, parameters }: ToolSpec, names: WireNames): ChatTool {
  // OpenAI and LM Studio refuse a root that is a union or lacks `properties`, and Gemini's routes refuse `$schema`.
  return {
    type: "function",
    function: { name: names.name(name), description, parameters: objectRoot(parameters) },
  };
}

function writeTurns(messages: ModelRequest["messages"], names: WireNames, pdfPart: PdfPart): ChatMessage[] {
  const written: ChatMessage[] = [];
  const shown: ContentPart[] = [];
  messages.forEach((message, at) => {
    if (message.role === "assistant") written.push(writeAssistant(message, names));
    else if (message.role === "user") written.push(writeUser(message.content, pdfPart));
    else {
      const { callId, toolName, content, isError } = message;
      const attached = typeof content === "string" ? [] : content.filter(({ type }) => type !== "text");
      const text = textOf(content) || (attached[0] ? `The result is the ${attached[0].type} that follows.` : "");
      written.push({ role: "tool", tool_call_id: names.resultId(callId), content: isError ? `Error: ${text}` : text });
      // A result can hold only text, and nothing may come between results, so their images and files follow the last one.
      if (attached.length > 0)
        shown.push({ type: "text", text: `From the result of ${names.name(toolName)}:` }, ...attached);
      if (shown.length > 0 && messages[at + 1]?.role !== "tool") {
        written.push(writeUser(shown.splice(0), pdfPart));
      }
    }
  });
  return written;
}

function writeAssistant({ content, toolCalls, opaque }: AssistantMessage, names: WireNames): ChatMessage {
  const state = isRecord(opaque?.data) ? opaque.data : undefined;
  const writeCall = (call: ToolCall, at: number) =>
    withStoredFields(Array.isArray(state?.calls) ? state.calls[at] : undefined, {
      id: names.callId(call),
      type: "function" as const,
      function: { name: names.name(call.name), arguments: JSON.stringify(call.args) },
    });
  return withStoredFields(state?.message, {
    role: "assistant" as const,
    content: content.trim() ? content : null,
    tool_calls: toolCalls?.length ? toolCalls.map(writeCall) : undefined,
  });
}

/** Adds the fields that the provider wants back. Ours win where both have one. */
function withStoredFields<Fields extends object>(theirs: Json | undefined, ours: Fields): Fields {
  return isRecord(theirs) ? { ...theirs, ...ours } : ours;
}

// Not every server takes a list of parts, so only images and files are sent in one.
function writeUser(content: Content, pdfPart: PdfPart): ChatMessage {
  const parts = writeParts<ChatPart | { type: string }>(content, {
    text: (part) => (part.text.trim() ? [part] : []),
    image: (image) => [{ type: "image_url", image_url: { url: imageUrl(image) } }],
    file: pdfPart && ((file) => [PDF_PARTS[pdfPart](writePdf(file))]),
  });
  const turn: ChatMessage = { role: "user", content: parts.length > 0 ? textOf(content) : "" };
  return parts.some(({ type }) => type !== "text") ? withFields(turn, { content: parts }) : turn;
}
