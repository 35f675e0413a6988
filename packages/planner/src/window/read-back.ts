import { toJsonText } from "@toolsure/base";
import { type Message, type ToolSpec, textOf } from "@toolsure/core";
import { startOf, wholeTextOf } from "@toolsure/core/internal";

/** The arguments of the tool that reads back. A message's `id` is its place in the conversation, from 1. */
export interface ReadBackArgs {
  id?: number;
  offset?: number;
  length?: number;
  search?: string;
}

const DEFAULT_LENGTH = 3000;
const MAX_MATCHES = 8;
const AROUND_MATCH = 120;

/** The tool that reads what a request leaves out, as a model sees it. */
export function readBackSpec(name: string): ToolSpec {
  return {
    name,
    description:
      "Reads a part of this conversation that was cut or left out, without running its tool again. Give its id, or text to search for, or both.",
    parameters: {
      type: "object",
      properties: {
        id: { type: "integer" },
        offset: { type: "integer", description: "The first character to read." },
        length: { type: "integer" },
        search: { type: "string", description: "Exact text, in any letter case." },
      },
    },
  };
}

/** A call of that tool, as the marks in a request show it. */
export function readBackCall(name: string, args: ReadBackArgs): string {
  return `${name}(${JSON.stringify(args)})`;
}

/** What the tool gives: a range of one message, or the places where some text occurs. */
export function readBack(name: string, messages: readonly Message[], args: ReadBackArgs): string {
  const { id, search } = args;
  const offset = Math.max(args.offset ?? 0, 0);
  // Models that must fill in every field write 0 and "" for none.
  if (!id && search) return matchesIn(name, [...messages.entries()].reverse(), search, 0);
  const message = messages[(id ?? 0) - 1];
  if (!id || !message) throw new Error(`Give an id from 1 to ${messages.length}, or text to search for.`);
  if (search) return matchesIn(name, [[id - 1, message]], search, offset);

  const text = readableText(message);
  if (offset > 0 && offset >= text.length) throw new Error(`It has only ${text.length} characters.`);
  const length = Math.max(args.length || DEFAULT_LENGTH, 2);
  const page = startOf(text.slice(offset), length);
  const end = offset + page.length;
  if (end === text.length) return page || "It has no text.";
  return `${page}\n[${text.length - end} more characters. ${readBackCall(name, { id, offset: end, length })} reads on.]`;
}

function matchesIn(name: string, messages: [number, Message][], search: string, from: number): string {
  const pattern = new RegExp(search.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu");
  const lines: string[] = [];
  for (const [at, message] of messages) {
    // An earlier search would match itself.
    if (messages.length > 1 && isOwn(name, message)) continue;
    const text = readableText(message);
    pattern.lastIndex = from;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const place = { id: at + 1, offset: Math.max(match.index - AROUND_MATCH, 0) };
      if (lines.length === MAX_MATCHES) {
        const next = readBackCall(name, { id: place.id, offset: match.index, search });
        return [...lines, `[There are more matches. ${next} finds the next.]`].join("\n");
      }
      const end = pattern.lastIndex + AROUND_MATCH;
      const excerpt = JSON.stringify(text.slice(place.offset, end).toWellFormed());
      lines.push(`id ${place.id}, offset ${place.offset}, ${speakerOf(message)}: ${excerpt}`);
      pattern.lastIndex = Math.max(pattern.lastIndex, end - search.length + 1);
    }
  }
  return lines.join("\n") || "No match. Try one word, or a shorter text.";
}

function isOwn(name: string, message: Message): boolean {
  if (message.role === "tool") return message.toolName === name;
  return (
    message.role === "assistant" &&
    Boolean(message.toolCalls?.length && message.toolCalls.every((call) => call.name === name))
  );
}

function speakerOf(message: Message): string {
  return message.role === "tool" ? `result of ${JSON.stringify(message.toolName)}` : message.role;
}

function readableText(message: Message): string {
  if (message.role === "tool") return wholeTextOf(message);
  const calls = (message.role === "assistant" && message.toolCalls) || [];
  return [textOf(message.content), ...calls.map(({ name, args }) => `${name}(${toJsonText(args)})`)]
    .filter(Boolean)
    .join("\n");
}
