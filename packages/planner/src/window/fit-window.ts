import { fairShare } from "@toolsure/base";
import { approxTokens, type Message } from "@toolsure/core";
import { type Block, type Entry, measureBlocks, type Scale, showBlock, sizeOf } from "./blocks.ts";
import { planTrims, type Trim } from "./plan-trims.ts";
import { cutMessage, droppedNote } from "./shorten.ts";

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
export function fitWindow(blocks: readonly Block[], scale: Scale, extra: number, summary?: Summary): Fitted {
  const available = scale.available - NOTE_TOKENS - approxTokens(summary?.text ?? "");
  const trim = planTrims(blocks, measureBlocks(blocks, scale), { available, from: summary?.from ?? 0, extra });
  const { held, dropTo, shrinkTo } = trim;
  const excess = trim.size + extra - available;
  const show = (at: number): Entry[] => {
    const block = blocks[at];
    if (!block) return [];
    const shown = showBlock(block, at < shrinkTo ? "shrunk" : "whole", scale);
    const isSqueezed = excess > 0 && at === blocks.length - 1 && block.kind === "step";
    return isSqueezed
      ? showBlock(block, "whole", scale, sizeOf(shown.slice(1)) - excess - NOTE_TOKENS * shown.length)
      : shown;
  };
  const kept = blocks.slice(dropTo).flatMap((_, index) => show(dropTo + index));
  return { entries: [...held.flatMap(show), ...noteFor(blocks, trim, scale, summary), ...kept], trim };
}

/**
 * The last resort, when a server has refused the least that `fitWindow` gives: every message is cut, instructions and the
 * task too, but for `spared`. A last step that has too many calls to fit at all is left out.
 */
export function cutEverything(
  entries: readonly Entry[],
  spared: ReadonlySet<Message>,
  { available, reader }: Scale,
): Entry[] {
  const lastStep = entries.findLastIndex(({ message }) => message.role !== "tool");
  const step = entries.slice(lastStep);
  const first = step[0]?.id ?? 0;
  const isTooWide = step.length > 1 && step.length * NOTE_TOKENS > available / 2;
  const shown = isTooWide
    ? [...entries.slice(0, lastStep), note(droppedNote(first, first + step.length - 1, reader))]
    : entries;
  const cuttable = shown.filter(({ message }) => !spared.has(message));
  const left = available - sizeOf(shown.filter(({ message }) => spared.has(message))) - NOTE_TOKENS * cuttable.length;
  const sizes = cuttable.map(({ message }) => approxTokens([message]));
  const maxChars = Math.max(fairShare(sizes, left) * 4, LEAST_TEXT_CHARS);
  return shown.map(({ id, message }) => ({
    id,
    message: spared.has(message) ? message : cutMessage(message, maxChars, { id, reader: id > 0 ? reader : undefined }),
  }));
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
