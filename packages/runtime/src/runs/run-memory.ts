import { untilAborted } from "@toolsure/base";
import type { Memory, Message, Session } from "@toolsure/core";
import { earnLabels, isSteered, labelled, labelsOf, prependHistory, type RunState } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import { askerForText } from "../models/ask-for-text.ts";
import { ModelAsker } from "../models/ask-model.ts";
import { UsageMeter } from "../models/usage-meter.ts";
import { ConversationReader, usesSources } from "../steps/conversation-reader.ts";
import { namingFailure } from "./naming-failure.ts";

/** The conversation that a run belongs to. */
export interface Conversation {
  memory: Memory;
  session: Session;
}

/** The conversation of a run, if it uses memory. */
export function conversationOf(
  memory: Memory | undefined,
  { sessionId, principal }: Partial<Session>,
): Conversation | undefined {
  return memory && sessionId !== undefined ? { memory, session: { sessionId, principal } } : undefined;
}

/** The session that a run's options name. A run with `sessionId: null` has none. */
export function sessionIdOf({ sessionId = "default" }: { sessionId?: string | null } = {}): string | undefined {
  return sessionId ?? undefined;
}

/** Puts the conversation so far in front of a new run's input. */
export async function loadHistory<Context>(
  parts: AgentParts<Context>,
  { memory, session }: Conversation,
  state: RunState,
  signal: AbortSignal,
): Promise<void> {
  const meter = new UsageMeter([parts.options], [state], session);
  const complete = askerForText(new ModelAsker(parts, meter), { settings: parts.options.settings ?? {}, signal });
  const history = await untilAborted(
    namingFailure("memory_failed", "load the conversation", () => memory.load(session, { signal, complete })),
    signal,
  );
  prependHistory(state, history);
}

/** Gives a run that goes on the labels that its conversation has earned since it stopped. They limit this run too. */
export async function catchUpOnLabels(conversation: Conversation, state: RunState): Promise<void> {
  earnLabels([state], labelsOf(await storedMessages(conversation)));
}

/** What memory gives of a conversation. */
export function storedMessages({ memory, session }: Conversation): Promise<Message[]> {
  return namingFailure("memory_failed", "load the conversation", () => memory.load(session, { asStored: true }));
}

/**
 * Stores one of a run's turns. `createdAt` tells the run from a pruned one that had the same id. `history` is what memory
 * has before the turn, if no other turn can have come between.
 */
export async function appendTurn<Context>(
  parts: AgentParts<Context>,
  conversation: Conversation | undefined,
  turn: Message[],
  id: [runId: string, createdAt: number, index: number],
  history?: Message[],
): Promise<void> {
  if (!conversation) return;
  // The last turn is all that a window is sure to keep, so it takes over the labels and the sources of those before it.
  const before = history ?? (await storedMessages(conversation));
  const labels = history ? [] : labelsOf(before);
  const carried = usesSources(parts) && { sources: sourcesAfter(before, turn, parts) };
  const whole = turn.map((message, at) =>
    at === turn.length - 1 ? { ...labelled(message, { labels }), ...carried } : message,
  );
  await namingFailure("memory_failed", "save the conversation", () =>
    conversation.memory.append(conversation.session, whole, { turnId: id.join(" ") }),
  );
}

/** The run that stored a turn, if `appendTurn` made its id. */
export function readTurnId(turnId = ""): { runId: string; createdAt: number } | undefined {
  const [, runId, createdAt] = /^(.*) (\d+(?:\.\d+)?) \d+$/s.exec(turnId) ?? [];
  return runId === undefined ? undefined : { runId, createdAt: Number(createdAt) };
}

/** A new reader for an agent's stored conversations. */
export function readerOf<Context>({ registry, options }: AgentParts<Context>): ConversationReader {
  return new ConversationReader(registry, options.system ? [options.system] : []);
}

function sourcesAfter<Context>(history: Message[], turn: Message[], parts: AgentParts<Context>): string {
  const reader = readerOf(parts);
  reader.readEarlier(history);
  // A message that has sources is part of the input, whatever else it says of itself.
  const isInput = (message: Message): boolean =>
    message.role === "user" && (!isSteered(message) || message.sources !== undefined);
  const inputEnd = turn.findLastIndex(isInput) + 1;
  reader.readEarlier(turn.slice(0, inputEnd));
  reader.read(turn, inputEnd);
  return reader.sources.save();
}
