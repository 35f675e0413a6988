import { fairShare, isRecord, toJsonText } from "@toolsure/base";
import {
  type AssistantMessage,
  type Content,
  type ContentPart,
  type Json,
  type Message,
  type ToolMessage,
  textOf,
  type UserMessage,
} from "@toolsure/core";
import { quotedName } from "@toolsure/core/adapter";
import { cutContent, startOf, textBeforeCut, wholeTextOf, withoutRest } from "@toolsure/core/internal";
import { attachmentsOf } from "../render-request.ts";
import { charsInFiles, cutFiles } from "./cut-files.ts";
import type { Entry, Place } from "./entry.ts";
import { type ReadBackArgs, readBackCall } from "./read-back.ts";

/** Text up to this long is not worth a mark. */
const SHORT = 200;
const PREVIEW = 40;
const MAX_ARGUMENTS = 16;
const MAX_REMARK = 400;
const ARGUMENT_MARK = /… \[\d+ characters left out to save room/;

/** A message with no more than `maxChars` of text, its files included, and a mark that says how to read on. */
export function cutMessage(message: Message, maxChars: number, place: Place): Message {
  const inFiles = charsInFiles(message);
  if (inFiles === 0) return cutText(message, maxChars, place);
  const share = Math.min(fairShare([textOf(message.content).length, inFiles], maxChars), maxChars);
  return cutText(cutFiles(message, share, place), share, place);
}

function cutText(message: Message, maxChars: number, { id, reader }: Place): Message {
  const hasRest = message.role === "tool" && message.rest !== undefined;
  const isLong = textOf(message.content).length > maxChars;
  if (!isLong && !hasRest) return message;
  const cut = isLong ? cutContent(hasRest ? wholeContent(message) : message.content, maxChars) : message.content;
  const offset = textBeforeCut(cut)?.length;
  // A page and its mark must not be cut in turn.
  const length = Math.max((offset ?? 0) - SHORT, SHORT);
  const content = reader && offset !== undefined ? withLine(cut, `[${hint(reader, { id, offset, length })}]`) : cut;
  if (message.role === "tool") return { ...withoutRest(message), content };
  return message.role === "user" ? { ...message, content } : { ...message, content: textOf(content) };
}

/** A result that the model has read, as a mark. A short one stays. */
export function shrinkResult(result: ToolMessage, { id, reader }: Place): ToolMessage {
  const isShort = textOf(result.content).length <= SHORT && attachmentsOf(result.content).length === 0;
  if (isShort && result.rest === undefined) return result;
  const content = `[This result was left out to save room.${reader ? ` ${hint(reader, { id })}` : ""}]`;
  return { ...withoutRest(result), content };
}

/** A message that makes calls, with only the start of each long argument, and of its text. */
export function shrinkCalls(message: AssistantMessage, place: Place): AssistantMessage {
  const toolCalls = message.toolCalls?.map((call) => {
    const args = shrinkArguments(call.args, place);
    return args === call.args ? call : { ...call, args };
  });
  const content = textOf(cutContent(message.content, MAX_REMARK));
  const isSame = content === message.content && toolCalls?.every((call, at) => call === message.toolCalls?.[at]);
  return isSame ? message : { ...message, content, toolCalls };
}

/** A message with a note in place of each attachment that is to go. `reason` ends its sentence. */
export function withAttachmentNotes<Kind extends UserMessage | ToolMessage>(
  message: Kind,
  reason: string,
  goes: (part: ContentPart) => boolean,
): Kind {
  const gone = new Set(attachmentsOf(message.content).filter(goes));
  if (typeof message.content === "string" || gone.size === 0) return message;
  const noteFor = (part: ContentPart): ContentPart => {
    const subject = part.type === "file" ? `The file ${quotedName(part)}` : "An image";
    return { type: "text", text: `[${subject} was left out ${reason}]` };
  };
  const content = message.content.map((part): ContentPart => (gone.has(part) ? noteFor(part) : part));
  // Some servers take no list of parts for a model without vision.
  return { ...message, content: attachmentsOf(content).length > 0 ? content : textOf(content) };
}

/** A step's message and results with only the first `count` calls. The last result tells of the others. */
export function withFirstCalls(step: readonly Entry[], count: number, reader: string | undefined): Entry[] {
  const [first, last] = [step[count + 1]?.id, step.at(-1)?.id];
  const how = reader ? ` ${reader} reads their results, with an id from ${first} to ${last}.` : "";
  const note = `[${step.length - 1 - count} more calls of this step were made, and are left out to save room.${how}]`;
  return step.slice(0, count + 1).map(({ id, message }, at) => {
    if (message.role === "assistant")
      return { id, message: { ...message, toolCalls: message.toolCalls?.slice(0, count) } };
    const isLast = at === count && message.role === "tool";
    return { id, message: isLast ? { ...message, content: withLine(message.content, note) } : message };
  });
}

/** Whether some arguments hold the mark of an argument that was left out. */
export function hasArgumentMark(args: Json): boolean {
  return ARGUMENT_MARK.test(toJsonText(args));
}

/** What stands for the messages from `first` to `last`, but for those of the user that are still shown. */
export function droppedNote(first: number, last: number, reader: string | undefined): string {
  const how = reader ? ` ${reader} reads them, with an id from ${first} to ${last} or with text to search for.` : "";
  return `[Earlier messages were left out to save room.${how}]`;
}

function shrinkArguments(args: Json, place: Place): Json {
  if (!isRecord(args)) return shrinkValue(args, place);
  const given = Object.entries(args);
  const kept = given.slice(0, MAX_ARGUMENTS).map(([name, value]) => [startOf(name, SHORT), shrinkValue(value, place)]);
  if (given.length > MAX_ARGUMENTS && toJsonText(args).length > 4 * SHORT) {
    return Object.fromEntries([...kept, ["…", shrinkValue(given.slice(MAX_ARGUMENTS), place)]]);
  }
  return kept.every(([name, value], at) => name === given[at]?.[0] && value === given[at]?.[1])
    ? args
    : Object.fromEntries([...kept, ...given.slice(MAX_ARGUMENTS)]);
}

function shrinkValue(value: Json, { id, reader }: Place): Json {
  const text = typeof value === "string" ? value : toJsonText(value);
  if (text.length <= SHORT) return value;
  const start = startOf(text, PREVIEW);
  return `${start}… [${text.length - start.length} characters left out to save room${reader ? `: ${reader} id ${id}` : ""}]`;
}

function wholeContent(result: ToolMessage): Content {
  const text = wholeTextOf(result);
  return typeof result.content === "string" ? text : [{ type: "text", text }, ...attachmentsOf(result.content)];
}

function withLine(content: Content, text: string): Content {
  return typeof content === "string" ? `${content}\n${text}` : [...content, { type: "text", text }];
}

function hint(reader: string, args: ReadBackArgs): string {
  return `${readBackCall(reader, args)} reads ${args.offset === undefined ? "it" : "on"}.`;
}
