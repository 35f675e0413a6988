import type { IdentifiedTurn, Message } from "@toolsure/core";
import { groupTurns, type Turn } from "./group-turns.ts";
import { joinParts } from "./join-parts.ts";

/** A question and all that came of it, however many pauses and other turns lay between. */
export interface WholeTurn {
  /** Each call has its latest outcome in its own place. There are no system messages. */
  messages: Message[];
  runId?: string;
  /** When its run began, if its entry has an id. */
  createdAt?: number;
  /** Set if its latest part broke off. */
  interrupted?: Message["interrupted"];
}

/** Memory's entries as turns to show. What stands before the first question, such as a greeting, is a turn too. */
export function wholeTurns(entries: readonly IdentifiedTurn[]): WholeTurn[] {
  const turns = groupTurns(entries);
  const grouped = new Set(turns.flatMap(({ messages }) => messages));
  const opening = entries.flatMap(({ messages }) => messages.filter((message) => !grouped.has(message)));
  return [{ messages: opening }, ...turns].flatMap(({ messages, runId, createdAt }: Turn) => {
    const said = messages.filter(({ role }) => role !== "system");
    if (said.length === 0) return [];
    return { messages: joinParts(said), runId, createdAt, interrupted: said.at(-1)?.interrupted };
  });
}
