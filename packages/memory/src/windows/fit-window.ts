import { approxTokens, type Message, type StoredTurn } from "@toolsure/core";
import { isSteered, withoutRefused } from "@toolsure/core/internal";

/** How much a window holds, and what messages take of that. */
export interface Budget {
  limit: number;
  cost(messages: readonly Message[]): number;
}

/** A budget that counts by `approxTokens`. */
export function tokenBudget(limit: number): Budget {
  return { limit, cost: approxTokens };
}

/** Whether a message is one of those that every window keeps. */
export function isSystem({ role }: Message): boolean {
  return role === "system";
}

/** The messages without each system message whose text comes again, in them or in `later`. */
export function withoutRepeatedSystem(messages: readonly Message[], later: readonly Message[]): Message[] {
  const seen = new Set(later.filter(isSystem).map(({ content }) => content));
  const isLast = ({ content }: Message): boolean => !seen.has(content) && Boolean(seen.add(content));
  return messages
    .toReversed()
    .filter((message) => !isSystem(message) || isLast(message))
    .reverse();
}

/** What turns cost without their system messages, which are sent whichever turns are. */
export function costOfTurns(turns: readonly StoredTurn[], { cost }: Budget): number {
  return cost(withoutRefused(turns.flatMap(({ messages }) => messages.filter((message) => !isSystem(message)))));
}

/** How many of the newest turns fit. */
export function countFitting(turns: readonly StoredTurn[], budget: Budget): number {
  let left = budget.limit;
  const newestLeftOut = turns.findLastIndex((turn) => {
    left -= costOfTurns([turn], budget);
    return left < 0;
  });
  return turns.length - 1 - newestLeftOut;
}

/** The system messages of `history`, and as much of its end as fits beside them and `turn`. */
export function fitWindow(history: readonly Message[], turn: readonly Message[], { limit, cost }: Budget): Message[] {
  const messages = withoutRepeatedSystem(history, turn);
  let left = limit - cost(turn) - cost(messages.filter(isSystem));
  let start = messages.length;
  for (const [index, message] of [...messages.entries()].reverse()) {
    if (!isSystem(message)) left -= cost([message]);
    if (left < 0) break;
    // A user's message never stands between a call and its result, and every provider lets one come first.
    if ((message.role === "user" && !isSteered(message)) || index === 0) start = index;
  }
  return messages.filter((message, index) => index >= start || isSystem(message));
}
