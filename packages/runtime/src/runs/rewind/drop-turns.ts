import type { Message, StoredTurn } from "@toolsure/core";
import { labelled, labelsOf } from "@toolsure/core/internal";
import { narrowSources } from "@toolsure/guard/gate";
import type { AgentParts } from "../../agent-parts.ts";
import { namingFailure } from "../naming-failure.ts";
import { type Conversation, readerOf } from "../run-memory.ts";
import { type Chosen, lastEntries } from "./choose-turns.ts";

/** Takes the chosen turns out of memory, in one write. The last message that stays gets what the guard has to know. */
export async function dropTurns<Context>(
  parts: AgentParts<Context>,
  conversation: Conversation,
  { turns, entries }: Chosen,
): Promise<void> {
  const dropped = new Set(turns.flatMap(({ messages }) => messages));
  const from = entries.findIndex(({ messages }) => messages.some((message) => dropped.has(message)));
  const firstSeq = entries[from]?.seq;
  if (firstSeq === undefined) return;

  let isAfterGap = false;
  const changed = entries.slice(from).map(({ seq, messages }) => ({
    seq,
    messages: messages.flatMap((message) => {
      isAfterGap ||= dropped.has(message);
      return dropped.has(message) ? [] : isAfterGap ? withoutRecaps(message) : message;
    }),
  }));
  const kept = [...entries.slice(0, from), ...changed];
  const last = kept.findLast(({ messages }) => messages.length > 0);
  const end = last?.messages.at(-1);
  if (last && end) {
    const hadSources = inOrder(entries.slice(from)).some(({ sources }) => sources !== undefined);
    const before = hadSources ? (await lastEntries(conversation, Infinity)).filter(({ seq }) => seq < firstSeq) : [];
    const sources = hadSources && sourcesLeft(parts, inOrder(entries), inOrder([...before, ...changed]));
    const carrier = { ...labelled(end, { labels: labelsOf(inOrder(kept)) }), ...(sources && { sources }) };
    if (last.seq < firstSeq) changed.unshift(last);
    last.messages = last.messages.with(-1, carrier);
  }
  const { memory, session } = conversation;
  const replacements = changed.map(({ seq, messages }) => ({ seq, messages }));
  await namingFailure("memory_failed", "drop the turns", async () => memory.replaceTurns?.(session, replacements));
}

/** A message without what stands for the messages before it, some of which are gone. */
function withoutRecaps({ sources: _, ...message }: Message): Message {
  if (message.role !== "assistant" || !message.omitted?.summary) return message;
  const { omitted, ...rest } = message;
  return omitted.refused ? { ...rest, omitted: { refused: omitted.refused } } : rest;
}

/**
 * The messages that stay don't say all: turns may have been trimmed, and an input may have been a model's. So a value
 * keeps a source only if it had one, and has it in those messages too.
 */
function sourcesLeft<Context>(parts: AgentParts<Context>, latest: Message[], kept: Message[]): string {
  const [until, since] = [readerOf(parts), readerOf(parts)];
  until.readEarlier(latest);
  since.read(kept);
  return narrowSources(until.sources.save(), since.sources.save());
}

function inOrder(entries: readonly StoredTurn[]): Message[] {
  return entries.flatMap(({ messages }) => messages);
}
