import { escapeRegExp, toJsonText } from "@toolsure/base";
import { type Content, type Message, type ToolSpec, textOf } from "@toolsure/core";
import { quotedName } from "@toolsure/core/adapter";
import { startOf, wholeTextOf } from "@toolsure/core/internal";
import { mediaOf, textFilesOf } from "../files/text-files.ts";

/** The arguments of the tool that reads back. A message's `id` is its place in the conversation, from 1. */
export interface ReadBackArgs {
  id?: number;
  /** A file's place among the parts of that message, from 1. */
  part?: number;
  offset?: number;
  length?: number;
  search?: string;
}

/** The start and end of a piece of some text. */
export type Range = [start: number, end: number];

/** Moves the ends of a range outwards, where they would cut in two what has to stay whole. */
export type Widen = (text: string, range: Range) => Range;

/** The text of a message, or of one of its files. */
interface Readable {
  place: Pick<ReadBackArgs, "id" | "part">;
  speaker: string;
  text: string;
}

const DEFAULT_LENGTH = 3000;
const MAX_MATCHES = 8;
const AROUND_MATCH = 120;

/** The tool that reads what a request leaves out, as a model sees it. */
export function readBackSpec(name: string, hasFiles = true): ToolSpec {
  return {
    name,
    description:
      "Reads a part of this conversation that was cut or left out, without running its tool again. Give its id, or text to search for, or both.",
    parameters: {
      type: "object",
      properties: {
        id: { type: "integer" },
        ...(hasFiles && { part: { type: "integer", description: "Which file of that message." } }),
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
export function readBack(name: string, messages: readonly Message[], args: ReadBackArgs, widen: Widen): Content {
  const { id, search } = args;
  const offset = Math.max(args.offset ?? 0, 0);
  // Models that must fill in every field write 0 and "" for none.
  if (!id && search) {
    // An earlier search would match itself.
    const all = messages.map((message, at) => (isOwn(name, message) ? [] : readablesOf(message, at + 1)));
    return matchesIn(name, all.reverse().flat(), search, 0, widen);
  }
  const message = messages[(id ?? 0) - 1];
  if (!id || !message) throw new Error(`Give an id from 1 to ${messages.length}, or text to search for.`);
  const [own, ...files] = readablesOf(message, id);
  const chosen = args.part && files.length > 0 ? files.find(({ place }) => place.part === args.part) : own;
  if (!chosen) throw new Error(`Give one of the parts ${files.map(({ place }) => place.part).join(", ")}, or none.`);
  if (search) return matchesIn(name, chosen === own ? [own, ...files] : [chosen], search, offset, widen);

  const { text, place } = chosen;
  if (offset > 0 && offset >= text.length) throw new Error(`It has only ${text.length} characters.`);
  const length = Math.max(args.length || DEFAULT_LENGTH, 2);
  const [start, end] = widen(text, [offset, offset + startOf(text.slice(offset), length).length]);
  const next = readBackCall(name, { ...place, offset: end, length });
  const isWholeMessage = offset === 0 && chosen === own;
  const page = [
    text.slice(start, end),
    end < text.length && `[${text.length - end} more characters. ${next} reads on.]`,
    ...(isWholeMessage ? files : []).map(
      (file) => `[The ${file.speaker} has ${file.text.length} characters. ${readBackCall(name, file.place)} reads it.]`,
    ),
  ]
    .filter(Boolean)
    .join("\n");
  const media = isWholeMessage ? mediaOf(message.content) : [];
  if (media.length === 0) return page || "It has no text.";
  return page ? [{ type: "text", text: page }, ...media] : media;
}

/** `from` is an offset in the first of them. */
function matchesIn(name: string, readables: Readable[], search: string, from: number, widen: Widen): string {
  const pattern = new RegExp(escapeRegExp(search), "giu");
  const lines: string[] = [];
  for (const [at, { place, speaker, text }] of readables.entries()) {
    pattern.lastIndex = at === 0 ? from : 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (lines.length === MAX_MATCHES) {
        const next = readBackCall(name, { ...place, offset: match.index, search });
        return [...lines, `[There are more matches. ${next} finds the next.]`].join("\n");
      }
      const [start, end] = widen(text, [Math.max(match.index - AROUND_MATCH, 0), pattern.lastIndex + AROUND_MATCH]);
      const excerpt = JSON.stringify(text.slice(start, end).toWellFormed());
      lines.push(`id ${place.id}, ${place.part ? `part ${place.part}, ` : ""}offset ${start}, ${speaker}: ${excerpt}`);
      pattern.lastIndex = Math.max(pattern.lastIndex, end - search.length + 1);
    }
  }
  return lines.join("\n") || "No match. Try one word, or a shorter text.";
}

function readablesOf(message: Message, id: number): [own: Readable, ...files: Readable[]] {
  const files = textFilesOf(message.content).map(
    ({ file, text, part }): Readable => ({ place: { id, part }, speaker: `file ${quotedName(file)}`, text }),
  );
  return [{ place: { id }, speaker: speakerOf(message), text: readableText(message) }, ...files];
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
