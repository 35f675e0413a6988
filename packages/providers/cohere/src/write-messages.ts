import { parseJson } from "@toolsure/base";
import type { ModelRequest } from "@toolsure/core";
import { type WireNames, writeChatRequest } from "@toolsure/core/adapter";
import type { Cohere } from "cohere-ai";

type ChatMessage = ReturnType<typeof writeChatRequest>["messages"][number];

/** The conversation as in Chat Completions, less what Cohere refuses. Without `thinks`, earlier thinking stays out. */
export function writeMessages(request: ModelRequest, names: WireNames, thinks: boolean): Cohere.ChatMessageV2[] {
  const messages = writeChatRequest("", request, names).messages.flatMap((message): Cohere.ChatMessageV2[] => {
    if (message.role === "assistant") return writeAssistant(message, thinks);
    if (message.role === "system") return message.content.trim() ? [message] : [];
    if (message.role === "user") return [{ role: "user", content: writeContent(message.content) }];
    return [{ role: "tool", toolCallId: message.tool_call_id, content: writeResult(message.content) }];
  });
  const last = messages.at(-1)?.role;
  return last === "user" || last === "tool" ? messages : [...messages, { role: "user", content: "Continue." }];
}

// No text may stand beside calls, and reasoning models refuse it as a plan too, so it gets a turn of its own.
function writeAssistant(message: ChatMessage & { role: "assistant" }, thinks: boolean): Cohere.ChatMessageV2[] {
  const { role, content, tool_calls: toolCalls } = message;
  const said = content?.trim() ? [{ role, content }] : [];
  if (!toolCalls) return said;
  const toolPlan = storedText(message, "plan");
  const thinking = thinks && storedText(message, "thinking");
  const calls: Cohere.ChatMessageV2.Assistant = { role, toolCalls, ...(toolPlan && { toolPlan }) };
  return [...said, thinking ? { ...calls, content: [{ type: "thinking", thinking }] } : calls];
}

// What the reader saved as `opaque.message` comes back as fields of the message.
function storedText(message: object, field: string): string | undefined {
  const value: unknown = Reflect.get(message, field);
  return typeof value === "string" && value.trim() ? value : undefined;
}

function writeContent(content: (ChatMessage & { role: "user" })["content"]): Cohere.UserMessageV2Content {
  if (typeof content === "string") return content.trim() ? content : "(no message)";
  return content.flatMap((part): Cohere.Content[] => {
    switch (part.type) {
      case "text":
        return [part];
      case "image_url":
        return [{ type: "image_url", imageUrl: part.image_url }];
      default:
        return part satisfies never;
    }
  });
}

// The API reads JSON as documents, and refuses an `id` that is no string. One level down, every field is data.
function writeResult(text: string): string {
  if (!/^\s*[[{]/.test(text)) return text.trim() ? text : "(no output)";
  return parseJson(text) ? `{"result":${text}}` : text;
}
