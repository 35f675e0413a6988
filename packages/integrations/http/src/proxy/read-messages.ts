import { parseJson } from "@toolsure/base";
import {
  type Content,
  type ContentPart,
  type Json,
  type Message,
  type ToolCall,
  type ToolMessage,
  textOf,
} from "@toolsure/core";
import { imageData } from "@toolsure/core/adapter";
import { z } from "zod";
import { invalidRequest, listOf } from "../read-body.ts";

type WireMessage =
  | { role: "system" | "developer" | "user"; content: Content }
  | {
      role: "assistant";
      content?: Content | null | undefined;
      tool_calls?: { id: string; function: { name: string; arguments: string } }[] | null | undefined;
    }
  | { role: "tool"; tool_call_id: string; content: Content };

const part = z
  .discriminatedUnion("type", [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({ type: z.literal("refusal"), refusal: z.string() }),
    z.object({ type: z.literal("image_url"), image_url: z.object({ url: z.string().regex(/^(https?|data):/i) }) }),
  ])
  .transform((given): ContentPart => {
    if (given.type !== "image_url") return { type: "text", text: given.type === "text" ? given.text : given.refusal };
    const image = { type: "image", url: given.image_url.url } as const;
    const data = imageData(image);
    return data ? { type: "image", ...data } : image;
  });

const content = z.union([z.string(), listOf(part)], "must be text, or a list of text and image_url parts");
const call = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) });

const wireMessage = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "developer", "user"]), content }),
  z.object({ role: z.literal("assistant"), content: content.nullish(), tool_calls: listOf(call).nullish() }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content }),
]);

/** The `messages` of a chat completion request. */
export const WIRE_MESSAGES: z.ZodType<WireMessage[]> = listOf(wireMessage, { min: 1 });

/** A client's conversation as ours: ids that every provider takes, and each call's result directly after it, in order. */
export function readMessages(wire: readonly WireMessage[]): Message[] {
  const messages: Message[] = [];
  /** By the client's id, which some models give to several calls. The first call is last. */
  const unanswered = new Map<string, ToolMessage[]>();
  let calls = 0;
  const assertAnswered = (): void => {
    for (const id of unanswered.keys()) {
      throw invalidRequest(`body.messages: the tool call ${JSON.stringify(id)} has no tool message after it.`);
    }
  };

  for (const [index, message] of wire.entries()) {
    if (message.role === "tool") {
      const waiting = unanswered.get(message.tool_call_id);
      const result = waiting?.pop();
      if (!result) throw invalidRequest(`body.messages.${index}: its tool_call_id is not of a call just before it.`);
      if (waiting?.length === 0) unanswered.delete(message.tool_call_id);
      result.content = message.content;
      continue;
    }
    assertAnswered();
    if (message.role !== "assistant") {
      const { role, content } = message;
      messages.push(role === "user" ? { role, content } : { role: "system", content: textOf(content) });
      continue;
    }
    const toolCalls: ToolCall[] = [];
    const said = { role: message.role, content: textOf(message.content ?? "") };
    messages.push(message.tool_calls?.length ? { ...said, toolCalls } : said);
    for (const { id: theirs, function: called } of message.tool_calls ?? []) {
      // Numbered, so that the start of a conversation reads the same each time, and servers can cache it.
      const id = `c${String(++calls).padStart(8, "0")}`;
      const result: ToolMessage = { role: "tool", callId: id, toolName: called.name, content: "" };
      toolCalls.push({ id, name: called.name, args: argumentsOf(called.arguments) });
      messages.push(result);
      const waiting = unanswered.get(theirs) ?? [];
      unanswered.set(theirs, waiting);
      waiting.push(result);
    }
    for (const waiting of unanswered.values()) waiting.reverse();
  }
  assertAnswered();
  return messages;
}

// Another server's model may have written these, and a history that holds broken JSON is still a history.
function argumentsOf(text: string): Json {
  const args = parseJson(text || "{}");
  return args === undefined ? text : args;
}
