import { fairShare } from "@toolsure/base";
import { approxTokens, type Message, textOf } from "@toolsure/core";
import { isSteered } from "@toolsure/core/internal";
import { cutFiles } from "./cut-files.ts";
import type { Entry, Place } from "./entry.ts";
import { cutMessage, shrinkCalls, shrinkResult, withFirstCalls } from "./shorten.ts";

/** What stays or goes as one: a user's message, an answer, or a step's calls with their results. */
export interface Block {
  kind: "user" | "answer" | "step";
  entries: Entry[];
  /** A user's message that has no answer yet. It says what the model is working on, so only its files are ever shortened. */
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
  /** How much of a result's text files is shown, however large the room. */
  resultChars: number;
}

/** A block is shown as it is, as far as that fits, or as an old one. */
export type Form = "whole" | "shrunk";

/** A block's messages in each form, and their tokens. */
export type View = Record<Form, { entries: Entry[]; size: number }>;

// What a chat template adds around a message, and a call's id and name beside its result.
const TOKENS_PER_MESSAGE = 12;
const CHARS_PER_TOKEN = 4;
// However full the window, a result that shows nothing would only be asked for again.
const LEAST_RESULT_TOKENS = 25;
/** A step with no more calls than this shows them all. */
const FEW_CALLS = 4;
const WIDEST_STEP = 0.85;
// A result that is cut has a mark, and a line that says how to read on.
const MARK_TOKENS = 40;

// Each step measures the whole conversation again, and its messages don't change.
const sizes = new WeakMap<Message, number>();
const views = new WeakMap<Message, { key: string; block: Block; view: View }>();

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
  const { room, available, reader } = scale;
  if (kind === "user" && (isOpen || form === "whole")) {
    const maxChars = available * (form === "whole" ? 2 / 3 : 1 / 4) * CHARS_PER_TOKEN;
    const withFewerFiles = ({ id, message }: Entry): Entry => ({
      id,
      message: cutFiles(message, maxChars - textOf(message.content).length, { id, reader }),
    });
    return entries.map(withFewerFiles);
  }
  const results = entries.slice(1).map(({ message }) => sizeOfMessage(message));
  const fair = fairShare(results, maxTokens) - (results.length > FEW_CALLS ? MARK_TOKENS : 0);
  const share = Math.max(Math.min(fair, room / 3, maxTokens), LEAST_RESULT_TOKENS);
  const show = (message: Message, place: Place): Message => {
    if (message.role === "tool") {
      const shrunk = form === "shrunk" && shrinkResult(message, place);
      return (
        shrunk || cutMessage(cutFiles(message, scale.resultChars, place), Math.floor(share * CHARS_PER_TOKEN), place)
      );
    }
    if (message.role === "assistant" && kind === "step") {
      return form === "shrunk" || sizeOfMessage(message) > available / 3 ? shrinkCalls(message, place) : message;
    }
    return form === "shrunk" ? cutMessage(message, Math.floor((available / 4) * CHARS_PER_TOKEN), place) : message;
  };
  const shown = entries.map(({ id, message }) => ({ id, message: show(message, { id, reader }) }));
  // Hundreds of calls fill the room even when each result is a mark.
  const most = form === "whole" ? available * WIDEST_STEP : available / 4;
  let [fitting, count] = [shown, results.length];
  while (count > FEW_CALLS && sizeOf(fitting) > most) {
    count = Math.max(Math.floor(count * 0.8), FEW_CALLS);
    fitting = withFirstCalls(shown, count, reader);
  }
  return fitting;
}

/** Each block in both forms. */
export function viewsOf(blocks: readonly Block[], scale: Scale): View[] {
  const key = Object.values(scale).join();
  return blocks.map((block) => {
    const first = block.entries[0]?.message;
    const known = first && views.get(first);
    if (known?.key === key && isSameBlock(known.block, block)) return known.view;
    const inForm = (form: Form): View[Form] => {
      const entries = showBlock(block, form, scale);
      return { entries, size: sizeOf(entries) + (block.kind === "step" ? scale.tokensPerStep : 0) };
    };
    const view = { whole: inForm("whole"), shrunk: inForm("shrunk") };
    if (first) views.set(first, { key, block, view });
    return view;
  });
}

function isSameBlock(a: Block, b: Block): boolean {
  const [lastOfA, lastOfB] = [a.entries.at(-1), b.entries.at(-1)];
  return (
    a.kind === b.kind &&
    a.isOpen === b.isOpen &&
    lastOfA?.id === lastOfB?.id &&
    a.entries.every(({ message }, at) => message === b.entries[at]?.message)
  );
}

/** How many tokens some messages take in a request. */
export function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, { message }) => sum + sizeOfMessage(message) + TOKENS_PER_MESSAGE, 0);
}

/** How many tokens a message has. */
export function sizeOfMessage(message: Message): number {
  const size = sizes.get(message) ?? approxTokens([message]);
  sizes.set(message, size);
  return size;
}
