import type { Message } from "@toolsure/core";
import { newCallId } from "@toolsure/core/internal";
import type { Conversations } from "../stores/conversations.ts";
import type { ToolproxyMessage } from "./read-files.ts";

const KEEP_ALL = { maxMessages: Infinity, preserveSystem: true };
// Its StructuredOutputAgent asks again by quoting the model's reply in the user's message.
const QUOTED_REPLY = /\n\n(?=\[Attempt \d+\] Your previous response)/;

/** Adds one of toolproxy's conversations, in turns. */
export function importHistory(
  conversations: Conversations,
  sessionId: string,
  history: readonly ToolproxyMessage[],
): void {
  const turns: Message[][] = [];
  let isAnswered = true;
  for (const message of history) {
    const isInput = message.role === "user" || message.role === "system";
    if (turns.length === 0 || (isInput && isAnswered)) turns.push([]);
    turns.at(-1)?.push(...convert(message));
    isAnswered = !isInput;
  }
  for (const messages of turns) conversations.append({ sessionId }, { messages }, KEEP_ALL);
}

function convert({ role, content, toolName }: ToolproxyMessage): Message[] {
  if (role === "tool" || (role === "user" && toolName !== undefined))
    return asCallAndResult(toolName ?? "tool", content);
  const at = role === "user" ? content.search(QUOTED_REPLY) : -1;
  if (at < 0) return [{ role, content }];
  return [
    { role: "user", content: content.slice(0, at) },
    { role: "user", content: content.slice(at).trimStart(), summary: true },
  ];
}

function asCallAndResult(toolName: string, content: string): Message[] {
  const callId = newCallId();
  return [
    { role: "assistant", content: "", toolCalls: [{ id: callId, name: toolName, args: {} }] },
    // It may echo arguments that were not stored. So the guard reads it as a sub-agent's answer, which is a source of nothing.
    { role: "tool", callId, toolName, content, subAgentSources: "" },
  ];
}
