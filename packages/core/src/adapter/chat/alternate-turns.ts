import type { ChatMessage, ChatPart } from "./chat-body.ts";

const NO_MESSAGE = "(no message)";

/**
 * Turns as every server takes them. Chat templates such as Gemma's want the user first and the roles to alternate, and
 * routes to Anthropic and Google refuse a turn without words.
 */
export function alternateTurns(turns: ChatMessage[]): ChatMessage[] {
  const merged: ChatMessage[] = [];
  for (const turn of turns) {
    const last = merged.at(-1);
    if (turn.role === "assistant" && !turn.content && !turn.tool_calls) continue;
    if (turn.role === "user" && last?.role === "user") {
      merged[merged.length - 1] = { ...last, content: joinContent(last.content, turn.content) };
    } else if (turn.role === "assistant" && last?.role === "assistant") {
      merged[merged.length - 1] = { ...last, ...turn, content: joinText(last.content ?? "", turn.content ?? "") };
    } else merged.push(turn);
  }
  if (merged[0]?.role !== "user") merged.unshift({ role: "user", content: "" });
  return merged.map((turn) => (turn.role === "user" && turn.content === "" ? { ...turn, content: NO_MESSAGE } : turn));
}

function joinText(first: string, second: string): string {
  return first && second ? `${first}\n\n${second}` : first || second;
}

function joinContent(first: string | ChatPart[], second: string | ChatPart[]): string | ChatPart[] {
  if (typeof first === "string" && typeof second === "string") return joinText(first, second);
  return [...partsOf(first), ...partsOf(second)];
}

function partsOf(content: string | ChatPart[]): ChatPart[] {
  if (typeof content !== "string") return content;
  return content ? [{ type: "text", text: content }] : [];
}
