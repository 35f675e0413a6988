import { approxTokens, type Message } from "@toolsure/core";
import type { Omissions } from "@toolsure/core/internal";
import { type Block, type Scale, sizeOf, viewsOf } from "./blocks.ts";
import type { Entry } from "./entry.ts";
import type { Fitted, Summary } from "./fit-window.ts";

/** How the old steps of a conversation are summarised. */
export interface Compactor {
  afterTokens?: number;
  /** Gives nothing if no summary can be had, and the steps are then left out without one. */
  summarise(job: SummaryJob): Promise<string | undefined>;
}

/** What is to be summarised. */
export interface SummaryJob {
  messages: Message[];
  /** The summary that the new one replaces. */
  previous: string | undefined;
  /** How long the summary may be. */
  maxTokens: number;
  /** How much of the messages its request has room for. */
  inputTokens: number;
}

// Shares of the tokens at which a conversation is summarised.
const RECENT = 0.2;
const SUMMARY = 0.15;
/** Less than this is not worth a request. */
const LEAST_SUMMARISED = 0.25;

const MAX_SUMMARY_TOKENS = 3000;
const LEAST_MESSAGE_TOKENS = 15;

/** The latest summary that a conversation carries. */
export function storedSummary(entries: readonly Entry[], blocks: readonly Block[]): Summary | undefined {
  const carrier = entries.findLast(({ message }) => message.role === "assistant" && message.omitted?.summary);
  const summary = carrier?.message.role === "assistant" && carrier.message.omitted?.summary;
  if (!carrier || !summary) return undefined;
  const firstKept = carrier.id - Math.max(summary.keeps, 0);
  return { text: summary.text, from: blocks.findIndex(({ entries }) => (entries.at(-1)?.id ?? 0) >= firstKept) };
}

/** A summary as the reply to a conversation of `length` messages carries it. */
export function summaryToStore(
  { text, from }: Summary,
  blocks: readonly Block[],
  length: number,
): Omissions["summary"] {
  return { text, keeps: length + 1 - (blocks[from]?.entries[0]?.id ?? 1) };
}

/** Has a new summary written, if the conversation as it is fitted has outgrown the last. */
export async function summariseIfFull(
  compactor: Compactor,
  blocks: readonly Block[],
  { trim }: Fitted,
  scale: Scale,
  previous: Summary | undefined,
): Promise<Summary | undefined> {
  const start = previous?.from ?? 0;
  const limit = Math.min(scale.available, compactor.afterTokens ?? Infinity);
  if (trim.shrinkTo <= start && trim.size + approxTokens(previous?.text ?? "") <= limit) return undefined;

  const views = viewsOf(blocks, scale);
  const sizes = views.map(({ whole }) => whole.size);
  let from = blocks.length - 1;
  for (let kept = sizes[from] ?? 0; from > start; from--) {
    kept += sizes[from - 1] ?? 0;
    if (kept > limit * RECENT) break;
  }
  const gain = sizes.slice(start, from).reduce((sum, size, at) => sum + (blocks[start + at]?.isOpen ? 0 : size), 0);
  if (gain < limit * LEAST_SUMMARISED) return undefined;

  // The task says what matters in the steps.
  const task = blocks.slice(0, from).flatMap(({ isOpen, entries }) => (isOpen ? entries : []));
  const others = views.slice(start, from).flatMap(({ whole }, at) => (blocks[start + at]?.isOpen ? [] : whole.entries));
  // A history that is many windows long would leave each message a few letters.
  const latest = others.slice(-Math.ceil(scale.room / LEAST_MESSAGE_TOKENS));
  const shown = [...task, ...latest].sort((a, b) => a.id - b.id);
  const maxTokens = Math.min(Math.ceil(limit * SUMMARY), MAX_SUMMARY_TOKENS);
  const text = await compactor.summarise({
    messages: shown.map(({ message }) => message),
    previous: previous?.text,
    maxTokens,
    inputTokens: Math.min(scale.room - 2 * maxTokens, sizeOf(shown)),
  });
  return text === undefined ? undefined : { text, from };
}
