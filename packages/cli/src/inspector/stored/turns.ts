import { sameJson } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";
import { type Message, type ToolCall, type ToolMessage, textOf } from "@toolsure/core";
import { isNote, isSteered } from "@toolsure/core/internal";

/** One run's share of a conversation. */
export interface Turn {
  /** Each call has its latest outcome in its own place. */
  messages: Message[];
  /** Memory names only a run that was held up or broke off. */
  runId?: string;
  interrupted?: Message["interrupted"];
  /** As much of the reply as had come when it broke off. */
  unfinished?: string;
}

/** In version 1 of the stored formats, only its words tell a placeholder from a result. */
const WAITING_V1 = "This call is waiting for a person";

/** A conversation by its runs. A turn that was held up is joined with its later parts. */
export function turnsIn(conversation: readonly Message[]): Turn[] {
  const turns: Turn[] = [];
  for (const part of split(conversation)) {
    const [first] = part;
    const goesOn = first !== undefined && isNote(first);
    const last = part.at(-1);
    const isHalf = last?.role === "assistant" && last.interrupted !== undefined && !last.toolCalls;
    const messages = part.slice(goesOn ? 1 : 0, isHalf ? -1 : undefined);
    const earlier = goesOn ? earlierPart(turns, first.runId, messages) : undefined;
    const turn = earlier ?? { messages };
    if (earlier) earlier.messages = joined(earlier, messages);
    else turns.push(turn);
    turn.runId ??= part.map((message) => (message.role === "tool" && message.waitsIn) || message.runId).find(Boolean);
    turn.interrupted = last?.interrupted;
    turn.unfinished = isHalf ? last.content : undefined;
  }
  return turns;
}

/** The turn that a run's messages end with. */
export function lastTurnIn(messages: readonly Message[]): Turn {
  return { messages: split(messages).at(-1) ?? [] };
}

/** What is the same in memory's and in the run's own copy of a turn. Only turns with no call can share it. */
export function keyOfTurn({ messages }: Turn): string {
  return callsIn(messages)[0]?.id ?? sha256(JSON.stringify(messages.map(({ content }) => textOf(content))));
}

/** The messages that a turn began with. */
export function promptOf({ messages }: Turn): Message[] {
  const end = messages.findIndex((message) => message.role !== "user" || isSteered(message));
  return end < 0 ? messages : messages.slice(0, end);
}

/** Whether a message only says that its call waits. */
export function isPlaceholder(message: Message): boolean {
  return message.role === "tool" && (message.waitsIn !== undefined || textOf(message.content).startsWith(WAITING_V1));
}

function split(conversation: readonly Message[]): Message[][] {
  const parts: Message[][] = [];
  for (const message of conversation) {
    if (message.role === "system") continue;
    const part = parts.at(-1);
    const before = part?.at(-1);
    const inPrompt = before?.role === "user" && !before.interrupted && !before.steered && !isNote(message);
    if (part && (message.role !== "user" || isSteered(message) || inPrompt)) part.push(message);
    else parts.push([message]);
  }
  return parts;
}

/** A note in version 1 names no run. Its turn is the one whose call it restates, or else the last without an answer. */
function earlierPart(turns: Turn[], runId: string | undefined, later: Message[]): Turn | undefined {
  const named = runId === undefined ? undefined : turns.findLast((turn) => turn.runId === runId);
  if (named) return named;
  const unnamed = turns.filter((turn) => turn.runId === undefined);
  return (
    unnamed.findLast((turn) => restatedIn(later, turn).size > 0) ??
    unnamed.findLast(({ messages }) => messages.at(-1)?.role === "tool" && !messages.some(isPlaceholder))
  );
}

function joined(earlier: Turn, later: Message[]): Message[] {
  const restated = restatedIn(later, earlier);
  const outcomes = new Map<string, ToolMessage>();
  const rest = later.filter((message) => {
    const callId = message.role === "tool" ? restated.get(message.callId) : undefined;
    if (message.role === "tool" && callId) outcomes.set(callId, { ...message, callId });
    return !callId && !callsIn([message]).some(({ id }) => restated.has(id));
  });
  return [...earlier.messages.map((old) => (old.role === "tool" && outcomes.get(old.callId)) || old), ...rest];
}

/** From the id of each call that a later part restates, to the id under which it waited. */
function restatedIn(later: Message[], { messages }: Turn): Map<string, string> {
  const waiting = new Set(messages.flatMap((old) => (old.role === "tool" && isPlaceholder(old) ? old.callId : [])));
  const restated = new Map<string, string>();
  for (const { id, name, args } of callsIn(later.slice(0, 1))) {
    const settles = later.find((each): each is ToolMessage => each.role === "tool" && each.callId === id)?.settles;
    const isSame = (old: ToolCall): boolean => waiting.has(old.id) && old.name === name && sameJson(old.args, args);
    const oldId = settles ?? callsIn(messages).find(isSame)?.id;
    if (oldId !== undefined && waiting.delete(oldId)) restated.set(id, oldId);
  }
  return restated;
}

function callsIn(messages: readonly Message[]): ToolCall[] {
  return messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
}
