import { type Message, textOf } from "@toolsure/core";
import { isNote } from "@toolsure/core/internal";
import { namesFound } from "./finder.ts";
import type { ToolIndex } from "./tool-index.ts";

/** Tools that one message asks to have on offer, the most wanted first. */
export interface Want {
  names: readonly string[];
  /** The instructions name them, they match a request, a search has found them, or the model has called them. */
  kind: "instructed" | "matched" | "found" | "chosen";
  /** The message's place. The results of a step have that of its calls, as the model has seen none of them before another. */
  at: number;
}

const MAX_FOR_REQUEST = 10;
/** Between this many and twice as many of the latest requests are searched, so that a long session costs no more. */
const RECENT_REQUESTS = 100;

/** What a conversation asks for, in order. It depends on nothing else, so every process reads the same. */
export async function readWants(messages: readonly Message[], index: ToolIndex, finder: string): Promise<Want[]> {
  const all = messages.flatMap((message, at) => (isRequest(message) ? [{ at, text: queryAt(messages, at) }] : []));
  const skipped = Math.max(0, Math.floor(all.length / RECENT_REQUESTS) - 1) * RECENT_REQUESTS;
  const requests = all.slice(skipped).filter(({ text }) => text.trim() !== "");
  const found = await index.search(requests.map(({ text }) => text));
  const matches = new Map(requests.map(({ at }, place) => [at, found[place]?.best.slice(0, MAX_FOR_REQUEST)]));
  let at = 0;
  return messages.flatMap((message, place): Want | [] => {
    if (message.role !== "tool") at = place;
    const matched = matches.get(place);
    if (matched) return { names: matched, kind: "matched", at };
    const names = namesUsed(message, finder).filter((name) => index.byName.has(name));
    return names.length > 0 ? { names, kind: message.role === "tool" ? "found" : "chosen", at } : [];
  });
}

/** The tools that instructions name, as in "Call get_user first". More than a request may add are a list of all there are. */
export function instructedBy(instructions: string, index: ToolIndex): Want {
  const names = index.namedIn(instructions);
  return { names: names.length > MAX_FOR_REQUEST ? [] : names, kind: "instructed", at: -1 };
}

function isRequest(message: Message): boolean {
  return message.role === "user" && !message.summary && !isNote(message);
}

/** A short reply to a question, such as "yes, do it", is about what was asked. */
function queryAt(messages: readonly Message[], at: number): string {
  const text = textOf(messages[at]?.content ?? "");
  const before = messages[at - 1];
  if (text.length > 40 || before?.role !== "assistant") return text;
  const question = /[^\n.!?。！？]+[?？؟]\s*$/.exec(before.content.slice(-300));
  return question ? `${question[0]}\n${text}` : text;
}

// A result's `toolName` is set by the loop, so no text can pass for the finder's.
function namesUsed(message: Message, finder: string): string[] {
  if (message.role === "assistant") return message.toolCalls?.map(({ name }) => name) ?? [];
  return (message.role === "tool" && message.toolName === finder && namesFound(message)) || [];
}
