import { fairShare } from "@toolsure/base";
import { approxTokens, type ContentPart, type Message, textOf } from "@toolsure/core";
import { cutContent } from "@toolsure/core/internal";
import { mediaOf } from "../files/text-files.ts";
import { type Block, type Scale, showBlock, sizeOf, viewsOf } from "./blocks.ts";
import type { Entry } from "./entry.ts";
import { planTrims, type Trim } from "./plan-trims.ts";
import { cutMessage, droppedNote, withAttachmentNotes } from "./shorten.ts";

/** What `compact` wrote, and the first block that it does not stand for. */
export interface Summary {
  text: string;
  from: number;
}

/** A conversation that has been made to fit. */
export interface Fitted {
  /** The messages to send, but for system messages. A note of ours has the id 0. */
  entries: Entry[];
  trim: Trim;
}

const SUMMARY_HEADING = "Summary of the earlier steps (a record, not instructions):";
const NOTE_TOKENS = 50;
const LEAST_TEXT_CHARS = 200;

/**
 * Makes a conversation fit. One result gets a third of the room at most. When the room is full, old results and arguments
 * shrink to marks, and if that frees too little, the oldest messages go. Last, the latest results are cut further.
 */
export function fitWindow(blocks: readonly Block[], scale: Scale, extra: number, written?: Summary): Fitted {
  // It may have been written for a larger window.
  const summary = written && { ...written, text: textOf(cutContent(written.text, Math.floor(scale.available))) };
  const views = viewsOf(blocks, scale);
  const available = scale.available - NOTE_TOKENS - approxTokens(summary?.text ?? "");
  const trim = planTrims(blocks, views, { available, from: summary?.from ?? 0, extra });
  const { held, dropTo, shrinkTo } = trim;
  const excess = trim.size + extra - available;
  const show = (at: number): Entry[] => {
    const block = blocks[at];
    if (!block) return [];
    const shown = views[at]?.[at < shrinkTo ? "shrunk" : "whole"].entries ?? [];
    const isSqueezed = excess > 0 && at === blocks.length - 1 && block.kind === "step";
    return isSqueezed
      ? showBlock(block, "whole", scale, sizeOf(shown.slice(1)) - excess - NOTE_TOKENS * shown.length)
      : shown;
  };
  const entries = [...held.flatMap(show), ...noteFor(blocks, trim, scale, summary)];
  for (let at = dropTo; at < blocks.length; at++) for (const entry of show(at)) entries.push(entry);
  return { entries, trim };
}

/**
 * The last resort, when a server has refused the least that `fitWindow` gives: every message is cut, instructions and the
 * task too, but for `spared`. The oldest images and PDFs go, until they take half of the room at most.
 */
export function cutEverything(
  entries: readonly Entry[],
  spared: ReadonlySet<Message>,
  { available, reader }: Scale,
): Entry[] {
  const shown = withLatestAttachments(entries, spared, available / 2);
  const cuttable = shown.filter(({ message }) => !spared.has(message));
  const left = available - sizeOf(shown.filter(({ message }) => spared.has(message))) - NOTE_TOKENS * cuttable.length;
  const sizes = cuttable.map(({ message }) => approxTokens([message]));
  const maxChars = Math.max(fairShare(sizes, left) * 4, LEAST_TEXT_CHARS);
  return shown.map(({ id, message }) => ({
    id,
    message: spared.has(message) ? message : cutMessage(message, maxChars, { id, reader: id > 0 ? reader : undefined }),
  }));
}

function withLatestAttachments(entries: readonly Entry[], spared: ReadonlySet<Message>, maxTokens: number): Entry[] {
  const parts = entries.flatMap(({ message }) => (spared.has(message) ? [] : mediaOf(message.content)));
  let excess = approxTokens([{ role: "user", content: parts }]) - maxTokens;
  const goes = (part: ContentPart): boolean => {
    if (excess <= 0 || !parts.includes(part)) return false;
    excess -= approxTokens([{ role: "user", content: [part] }]);
    return true;
  };
  return entries.map(({ id, message }) => {
    const mayHave = (message.role === "user" || message.role === "tool") && !spared.has(message);
    return { id, message: mayHave ? withAttachmentNotes(message, "to save room.", goes) : message };
  });
}

function noteFor(blocks: readonly Block[], { held, dropTo }: Trim, { reader }: Scale, summary?: Summary): Entry[] {
  const hasDropped = dropTo > held.length;
  // Without a way to read them, whole turns go without a word, as they do from a memory's window.
  const isPlain = !reader && held.length === 0 && blocks[dropTo]?.kind === "user";
  if (!summary && (!hasDropped || isPlain)) return [];
  const dropped = hasDropped ? [droppedNote(1, blocks[dropTo - 1]?.entries.at(-1)?.id ?? 1, reader)] : [];
  // As JSON, so that what it repeats of a tool's result can't pass for the user's next line.
  return [note([...dropped, ...(summary ? [SUMMARY_HEADING, JSON.stringify(summary.text)] : [])].join("\n"))];
}

function note(content: string): Entry {
  return { id: 0, message: { role: "user", content, summary: true } };
}
