// Memory only grows, so the later part of a turn restates each call that waited, under a new id and with its outcome.
import { sameJson } from "@toolsure/base";
import type { Message, ToolCall, ToolMessage } from "@toolsure/core";
import { awaitedBy, isGoesOnNote } from "@toolsure/core/internal";

/** A turn as if nothing had held it up: each late outcome is at its call, and a reply that was written anew is there once. */
export function joinParts(stored: readonly Message[]): Message[] {
  const parts: Message[][] = [[]];
  for (const message of stored) {
    if (isGoesOnNote(message)) parts.push([]);
    else parts.at(-1)?.push(message);
  }
  return parts.reduce(joined);
}

/** Whether a later part gives the outcome of a call that still waits in this turn. */
export function settlesCallOf(later: readonly Message[], stored: readonly Message[]): boolean {
  return restatedIn(joinParts(later), joinParts(stored)).size > 0;
}

/** Whether a message only says that its call waits. */
export function isPlaceholder(message: Message): boolean {
  return message.role === "tool" && (message.waitsIn !== undefined || awaitedBy(message) !== undefined);
}

/** Whether a message is as much of a reply as had come when its run broke off. */
export function isBrokenReply(message: Message | undefined): boolean {
  return message?.role === "assistant" && message.interrupted !== undefined && !message.toolCalls;
}

/** The calls in some messages, in order. */
export function callsIn(messages: readonly Message[]): ToolCall[] {
  return messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
}

function joined(earlier: Message[], later: Message[]): Message[] {
  const restated = restatedIn(later, earlier);
  const outcomes = new Map<string, ToolMessage>();
  const rest = later.filter((message) => {
    const callId = message.role === "tool" ? restated.get(message.callId) : undefined;
    if (message.role === "tool" && callId) outcomes.set(callId, { ...message, callId, settles: callId });
    return !callId && !callsIn([message]).some(({ id }) => restated.has(id));
  });
  const kept = isBrokenReply(earlier.at(-1)) ? earlier.slice(0, -1) : earlier;
  return [...kept.map((old) => (old.role === "tool" && outcomes.get(old.callId)) || old), ...rest];
}

/** From the id of each call that a later part restates, to the id under which it waited. Version 1 has no `settles`. */
function restatedIn(later: readonly Message[], earlier: readonly Message[]): Map<string, string> {
  const waiting = new Set(earlier.flatMap((old) => (old.role === "tool" && isPlaceholder(old) ? old.callId : [])));
  const restated = new Map<string, string>();
  for (const { id, name, args } of callsIn(later.slice(0, 1))) {
    const settles = later.find((each): each is ToolMessage => each.role === "tool" && each.callId === id)?.settles;
    const isSame = (old: ToolCall): boolean => waiting.has(old.id) && old.name === name && sameJson(old.args, args);
    const oldId = settles ?? callsIn(earlier).find(isSame)?.id;
    if (oldId !== undefined && waiting.delete(oldId)) restated.set(id, oldId);
  }
  return restated;
}
