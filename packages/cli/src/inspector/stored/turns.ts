import { sha256 } from "@toolsure/base/node";
import { type IdentifiedTurn, type Message, textOf } from "@toolsure/core";
import { isSteered } from "@toolsure/core/internal";
import { callsIn, isBrokenReply, type WholeTurn, wholeTurns } from "@toolsure/runtime";

/** One run's share of a conversation. */
export interface Turn extends WholeTurn {
  /** As much of the reply as had come when it broke off. It is not among `messages`. */
  unfinished?: string;
}

/** A conversation by its runs. */
export function turnsIn(entries: readonly IdentifiedTurn[]): Turn[] {
  return wholeTurns(entries).map((turn) => {
    const last = turn.messages.at(-1);
    if (!last || !isBrokenReply(last)) return turn;
    return { ...turn, messages: turn.messages.slice(0, -1), unfinished: textOf(last.content) };
  });
}

/** The turn that a run's messages end with. */
export function lastTurnIn(messages: Message[]): Turn {
  return { messages: wholeTurns([{ seq: 0, messages }]).at(-1)?.messages ?? [] };
}

/** Finds a run's turn in a memory that does not name the run. Only turns with no call can share it. */
export function keyOfTurn({ messages }: Turn): string {
  return callsIn(messages)[0]?.id ?? sha256(JSON.stringify(messages.map(({ content }) => textOf(content))));
}

/** The messages that a turn began with. */
export function promptOf({ messages }: Turn): Message[] {
  const end = messages.findIndex((message) => message.role !== "user" || isSteered(message));
  return end < 0 ? messages : messages.slice(0, end);
}
