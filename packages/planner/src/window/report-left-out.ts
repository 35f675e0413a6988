import type { LeftOut } from "@toolsure/core/internal";
import { sizeOfMessage } from "./blocks.ts";
import type { Entry } from "./entry.ts";

/** The size at which a run's events last said each message to be, by its place, so that each thing is said once. */
export type Reported = Map<number, number>;

/** Says how the messages that are `shown` differ from those `given`, as far as that is news. */
export function reportLeftOut(
  reason: LeftOut["reason"],
  given: readonly Entry[],
  shown: readonly Entry[],
  reported: Reported,
): LeftOut | undefined {
  if (given === shown) return undefined;
  const shownById = new Map(shown.map(({ id, message }) => [id, message]));
  const callIds = new Set<string>();
  let [shortened, dropped] = [0, 0];
  for (const { id, message } of given) {
    const now = shownById.get(id);
    if (now === message) continue;
    // A part may be refused in a message that has been shortened too.
    const key = reason === "refused" ? -id : id;
    const size = now ? sizeOfMessage(now) : 0;
    if (size >= (reported.get(key) ?? Infinity)) continue;
    reported.set(key, size);
    if (now) shortened += 1;
    else dropped += 1;
    if (message.role === "tool") callIds.add(message.callId);
    if (message.role === "assistant") for (const call of message.toolCalls ?? []) callIds.add(call.id);
  }
  return shortened + dropped > 0
    ? { reason, message: SENTENCES[reason](shortened, dropped), callIds: [...callIds] }
    : undefined;
}

const SENTENCES: Record<LeftOut["reason"], (shortened: number, dropped: number) => string> = {
  window: (shortened, dropped) => {
    const done = [shortened > 0 && `shorten ${messages(shortened)}`, dropped > 0 && `leave out ${messages(dropped)}`];
    return `To save room, requests now ${done.filter(Boolean).join(" and ")}.`;
  },
  refused: (changed) => `The provider refused a part of ${messages(changed)}, so requests have a note in its place.`,
  compacted: (_, dropped) => `To save room, requests now have a summary in place of ${messages(dropped)}.`,
};

function messages(count: number): string {
  return count === 1 ? "1 message" : `${count} messages`;
}
