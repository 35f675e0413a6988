import { type Content, type Json, type Message, type ToolCall, textOf } from "@toolsure/core";

/** Messages as the JSON of `gen_ai.input.messages`. */
export function inputMessages(messages: readonly Message[]): string {
  return JSON.stringify(messages.map((message) => ({ role: message.role, parts: partsOf(message) })));
}

/** A reply as the JSON of `gen_ai.output.messages`. */
export function outputMessages(content: string, toolCalls: ToolCall[] = []): string {
  const parts = partsOf({ role: "assistant", content, toolCalls });
  return JSON.stringify([{ role: "assistant", parts }]);
}

function partsOf(message: Message): Json[] {
  if (message.role === "tool")
    return [{ type: "tool_call_response", id: message.callId, response: textOf(message.content) }];
  const calls = message.role === "assistant" ? (message.toolCalls ?? []) : [];
  return [
    ...contentParts(message.content),
    ...calls.map(({ id, name, args }) => ({ type: "tool_call", id, name, arguments: args })),
  ];
}

// An image or a file is only marked: its bytes would swell the span past what collectors take, and its URL may be signed.
function contentParts(content: Content): Json[] {
  if (typeof content === "string") return content ? [{ type: "text", content }] : [];
  return content.map(
    (part): Json =>
      part.type === "text" ? { type: "text", content: part.text } : { type: part.type satisfies "image" | "file" },
  );
}
