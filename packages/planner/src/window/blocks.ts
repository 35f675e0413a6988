import { fairShare } from "@toolsure/base";
import { approxTokens, type Message } from "@toolsure/core";
import { isSteered } from "@toolsure/core/internal";
import { cutMessage, type Place, shrinkCalls, shrinkResult } from "./shorten.ts";

/** A message of the conversation, and its place there, from 1. */
export interface Entry {
  id: number;
  message: Message;
}

/** What stays or goes as one: a user's message, an answer, or a step's calls with their results. */
export interface Block {
  kind: "user" | "answer" | "step";
  entries: Entry[];
  /** A user's message that has no answer yet. It says what the model is working on, so it is never shortened. */
  isOpen: boolean;
}

/** How blocks are shown in one request. */
export interface Scale {
  /** The tokens that the whole prompt may have. */
  room: number;
  /** Those of them that are left for the conversation. */
  available: number;
  /** What the rung's protocol adds to each step. */
  tokensPerStep: number;
  /** The name of the tool that reads back. */
  reader: string | undefined;
}

/** A block is shown as it is, as far as that fits, or as an old one. */
export type Form = "whole" | "shrunk";

// What a chat template adds around a message, and a call's id and name beside its result.
const TOKENS_PER_MESSAGE = 12;
const CHARS_PER_TOKEN = 4;
// However full the window, a result that shows nothing would only be asked for again.
const LEAST_RESULT_TOKENS = 25;

// Each step measures the whole conversation again, and its messages don't change.
const sizes = new WeakMap<Message, number>();
const blockSizes = new WeakMap<Message, { scale: string; last: Message | undefined } & Record<Form, number>>();

/** The conversation in blocks, without its system messages. */
export function blocksOf(entries: readonly Entry[]): Block[] {
  const blocks: Block[] = [];
  for (const entry of entries) {
    const { message } = entry;
    const last = blocks.at(-1);
    // The turn goes on past such an answer.
    if (last?.kind === "answer" && isSteered(message)) last.kind = "step";
    if (message.role === "tool") last?.entries.push(entry);
    else if (message.role !== "system") {
      const kind = message.role === "user" ? "user" : message.toolCalls?.length ? "step" : "answer";
      blocks.push({ kind, entries: [entry], isOpen: false });
    }
  }
  for (const block of blocks.slice(blocks.findLastIndex(({ kind }) => kind === "answer") + 1)) {
    block.isOpen = block.kind === "user";
  }
  return blocks;
}

/** A block's messages as a request shows them. `maxTokens` bounds its results, taken together. */
export function showBlock(
  block: Block,
  form: Form,
  scale: Scale,
  maxTokens: number = (scale.available * 2) / 3,
): Entry[] {
  const { kind, entries, isOpen } = block;
  if (isOpen) return entries;
  const { room, available, reader } = scale;
  const results = entries.slice(1).map(({ message }) => sizeOfMessage(message));
  const share = Math.max(Math.min(fairShare(results, maxTokens), room / 3, maxTokens), LEAST_RESULT_TOKENS);
  const show = (message: Message, place: Place): Message => {
    if (message.role === "tool") {
      const shrunk = form === "shrunk" && shrinkResult(message, place);
      return shrunk || cutMessage(message, Math.floor(share * CHARS_PER_TOKEN), place);
    }
    if (message.role === "assistant" && kind === "step") {
      return form === "shrunk" || sizeOfMessage(message) > available / 3 ? shrinkCalls(message, place) : message;
    }
    return form === "shrunk" ? cutMessage(message, Math.floor((available / 4) * CHARS_PER_TOKEN), place) : message;
  };
  return entries.map(({ id, message }) => ({ id, message: show(message, { id, reader }) }));
}

/** How many tokens each block takes in each form. */
export function measureBlocks(blocks: readonly Block[], scale: Scale): Record<Form, number>[] {
  const key = Object.values(scale).join();
  return blocks.map((block) => {
    const first = block.entries[0]?.message;
    const last = block.entries.at(-1)?.message;
    const known = first && !block.isOpen ? blockSizes.get(first) : undefined;
    if (known?.scale === key && known.last === last) return known;
    const sizeIn = (form: Form): number =>
      sizeOf(showBlock(block, form, scale)) + (block.kind === "step" ? scale.tokensPerStep : 0);
    const measured = { scale: key, last, whole: sizeIn("whole"), shrunk: sizeIn("shrunk") };
    if (first && !block.isOpen) blockSizes.set(first, measured);
    return measured;
  });
}

/** How many tokens some messages take in a request. */
export function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, { message }) => sum + sizeOfMessage(message) + TOKENS_PER_MESSAGE, 0);
}

function sizeOfMessage(message: Message): number {
  const size = sizes.get(message) ?? approxTokens([message]);
  sizes.set(message, size);
  return size;
}
