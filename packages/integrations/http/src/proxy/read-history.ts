import { type Content, type Message, type ToolCall, type ToolMessage, textOf } from "@toolsure/core";
import { type HistoryEntry, simplestContent } from "@toolsure/core/internal";
import { invalidRequest } from "../read-body.ts";
import type { CallNotes } from "./call-notes.ts";

/** A client's conversation as ours: ids that every provider takes, and each call's result directly after it, in order. */
export function readHistory(entries: readonly HistoryEntry[], notes: CallNotes): Message[] {
  const messages: Message[] = [];
  /** By the client's id, which some models give to several calls. */
  const unanswered = new Map<string, { results: ToolMessage[]; next: number }>();
  const noteOf = notes.reader();
  const reminders = new Map<ToolMessage, string>();
  let count = 0;

  for (const entry of entries) {
    if (entry.role === "tool") {
      const waiting = unanswered.get(entry.callId);
      const result = waiting?.results[waiting.next++];
      if (!result) throw invalidRequest(`No tool call comes before the result for ${JSON.stringify(entry.callId)}.`);
      result.content = withReminder(simplestContent(entry.content), reminders.get(result));
      if (entry.isError) result.isError = true;
    } else if (entry.role === "assistant") {
      const { opaque, providerCallIds, reminder } = noteOf(entry.calls.map(({ id }) => id));
      const toolCalls: ToolCall[] = [];
      const said = { role: entry.role, content: textOf(entry.content) };
      messages.push(entry.calls.length > 0 ? { ...said, toolCalls, ...(opaque && { opaque }) } : said);
      for (const [at, { id: theirs, name, args }] of entry.calls.entries()) {
        // Numbered, so that the start of a conversation reads the same each time, and servers can cache it.
        const id = `c${String(++count).padStart(8, "0")}`;
        const providerCallId = providerCallIds?.[at];
        const result: ToolMessage = { role: "tool", callId: id, toolName: name, content: "" };
        toolCalls.push({ id, name, args, ...(providerCallId && { providerCallId }) });
        messages.push(result);
        if (reminder) reminders.set(result, reminder);
        if (!unanswered.get(theirs)?.results.push(result)) unanswered.set(theirs, { results: [result], next: 0 });
      }
    } else if (entry.role === "user") messages.push({ role: "user", content: simplestContent(entry.content) });
    else messages.push({ role: "system", content: textOf(entry.content) });
  }
  for (const [id, { results, next }] of unanswered) {
    if (next < results.length) throw invalidRequest(`The tool call ${JSON.stringify(id)} has no result after it.`);
  }
  if (messages.length === 0) throw invalidRequest("The conversation has no message.");
  return messages;
}

function withReminder(content: Content, reminder: string | undefined): Content {
  if (!reminder) return content;
  return typeof content === "string" ? `${content}\n\n${reminder}` : [...content, { type: "text", text: reminder }];
}
