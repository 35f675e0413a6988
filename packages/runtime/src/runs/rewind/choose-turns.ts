import { deepEqual } from "@toolsure/base/node";
import { ConfigError, type ContentPart, type IdentifiedTurn, type Memory, type Message } from "@toolsure/core";
import { groupTurns, isQuestion, messagesOf, type SessionRun, type Turn, withRuns } from "../../turns/group-turns.ts";
import { namingFailure } from "../naming-failure.ts";
import { type Conversation, storedMessages } from "../run-memory.ts";

/** The last so many turns, or those from a message on. With `question`, the last turn will do if it asks that and has no id. */
export type TurnChoice = { turns: number } | { messageId: string; question?: ContentPart[] };

/** The runs that bear on a choice. */
export interface KnownRuns {
  /** Those whose turns may go on. With no memory, all. */
  runs: SessionRun[];
  /** The ids of those that have been stopped for this rewind. Their turns go, whatever has been added since. */
  stopped?: readonly string[];
  /** Whether a run's turn is out of the question. */
  isExempt?(runId: string): boolean;
}

/** The turns that go, oldest first, and the end of the conversation in which they were found. */
export interface Chosen {
  turns: Turn[];
  entries: IdentifiedTurn[];
}

/** Whether a memory can drop turns. */
export function canRewind(memory: Memory): boolean {
  return typeof memory.lastTurns === "function" && typeof memory.replaceTurns === "function";
}

/** Refuses a memory that can't drop turns. */
export function checkCanRewind(memory: Memory | undefined): void {
  if (!memory || canRewind(memory)) return;
  throw new ConfigError(
    "This memory, or the store under it, has no lastTurns() and replaceTurns() methods, so it can't drop a turn. Add them, or use clearMemory.",
  );
}

/** Finds the turns that go. It reads no further back than to a turn that stays. */
export async function chooseTurns(
  conversation: Conversation | undefined,
  choice: TurnChoice,
  { runs, stopped = [], isExempt }: KnownRuns,
): Promise<Chosen> {
  const wasStopped = ({ run }: Turn): boolean => run !== undefined && stopped.includes(run.runId);
  // Another rewind has come first.
  const isGone = (turn: Turn): boolean => wasStopped(turn) && Boolean(turn.isEarlier) && turn.messages.length === 0;
  for (let count = 16; ; count *= 4) {
    const entries = conversation ? await lastEntries(conversation, count) : [];
    const all = withRuns(groupTurns(entries), runs, conversation !== undefined).filter(
      (turn) => !isGone(turn) && !(turn.runId !== undefined && isExempt?.(turn.runId)),
    );
    const first = firstToGo(all, choice);
    const start = Math.min(first ?? all.length, ...all.flatMap((turn, at) => (wasStopped(turn) ? at : [])));
    const oneStays = all.slice(0, start).some(({ isEarlier, messages }) => !isEarlier && messages.length > 0);
    if (entries.length < count || (first !== undefined && oneStays)) return { turns: all.slice(start), entries };
  }
}

/** The newest entries of a conversation. A memory that can't tell them apart gives all as one. */
export async function lastEntries(conversation: Conversation, count: number): Promise<IdentifiedTurn[]> {
  const { memory, session } = conversation;
  const read = async (): Promise<IdentifiedTurn[] | undefined> => memory.lastTurns?.(session, count);
  const entries = await namingFailure("memory_failed", "load the conversation", read);
  return entries ?? [{ seq: 0, messages: await storedMessages(conversation) }];
}

/** A message's content as parts. */
export function partsOf({ content }: Message): ContentPart[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function firstToGo(turns: readonly Turn[], choice: TurnChoice): number | undefined {
  if ("turns" in choice) return Math.max(0, turns.length - choice.turns);
  const { messageId, question } = choice;
  const hasId = (message: Message): boolean => message.role === "user" && message.id === messageId;
  const named = turns.findIndex((turn) => messagesOf(turn).some(hasId));
  if (named >= 0) return named;
  const last = turns.at(-1);
  return question && last && asksWithoutId(last, question) ? turns.length - 1 : undefined;
}

// A route may have added parts of its own to the user's.
function asksWithoutId(turn: Turn, question: readonly ContentPart[]): boolean {
  const asked = messagesOf(turn).filter(isQuestion);
  const parts = asked.flatMap(partsOf);
  return (
    asked.every(({ id }) => id === undefined) && question.every((part) => parts.some((own) => deepEqual(own, part)))
  );
}
