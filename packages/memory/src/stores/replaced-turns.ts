// What every store has to work out when turns are replaced.
import type { StoredTurn, SystemMessage } from "@toolsure/core";
import { grow, type Size, sizeOf } from "./conversations.ts";

/** What replacing some turns does to their conversation. */
export interface Replacement {
  /** The new turns that have an old one. */
  turns: StoredTurn[];
  growth: Size;
  /** The first turn that has lost messages. A summary that reaches it goes. */
  shortenedAt: number | undefined;
  /** Whether the places of the system messages have to be found again. */
  movesSystem: boolean;
}

/** Compares new turns with the stored ones that have their `seq`. */
export function compareTurns(stored: readonly StoredTurn[], given: readonly StoredTurn[]): Replacement {
  const bySeq = new Map(given.map((turn) => [turn.seq, turn]));
  const found: Replacement = { turns: [], growth: sizeOf([]), shortenedAt: undefined, movesSystem: false };
  for (const { seq, messages } of stored) {
    const turn = bySeq.get(seq);
    if (!turn) continue;
    const [before, after] = [sizeOf(messages), sizeOf(turn.messages)];
    found.turns.push(turn);
    grow(found.growth, after);
    grow(found.growth, before, -1);
    if (after.messages < before.messages) found.shortenedAt = Math.min(found.shortenedAt ?? seq, seq);
    found.movesSystem ||= before.system + after.system > 0;
  }
  return found;
}

/** Each system text of some turns once, in its latest place, oldest first. */
export function latestSystem(turns: readonly StoredTurn[]): { seq: number; message: SystemMessage }[] {
  const latest = new Map<string, { seq: number; message: SystemMessage }>();
  for (const { seq, messages } of turns) {
    for (const message of messages) {
      if (message.role !== "system") continue;
      latest.delete(message.content);
      latest.set(message.content, { seq, message });
    }
  }
  return [...latest.values()];
}
