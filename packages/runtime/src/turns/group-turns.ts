// Memory has one entry for each time that a run stopped. The user sees questions, each with all that answered it.
import type { IdentifiedTurn, Message, RunStatus, UserMessage } from "@toolsure/core";
import { isGoesOnNote, isNote, isSteered, type RunState } from "@toolsure/core/internal";
import { readTurnId } from "../runs/run-memory.ts";
import { settlesCallOf } from "./join-parts.ts";

/** A run of the conversation, whose turn memory may have in part or not at all. */
export interface SessionRun {
  runId: string;
  status: RunStatus;
  createdAt: number;
  /** Absent where it is out of reach, as on Temporal. */
  state?: RunState;
}

/** A question with all that answered it. */
export interface Turn {
  /** What memory has of it. */
  messages: Message[];
  runId?: string;
  /** When its run began, if that is known. */
  createdAt?: number;
  run?: SessionRun;
  /** It began before all that has been read of memory. */
  isEarlier?: boolean;
}

/** The turns in some of memory's entries, in the order of their questions. Messages before any question are in none. */
export function groupTurns(entries: readonly IdentifiedTurn[]): Turn[] {
  const earlier: Turn[] = [];
  const turns: Turn[] = [];
  const byRun = new Map<string | undefined, Turn>();
  const open = (list: Turn[], turn: Turn): Turn => {
    list.push(turn);
    return turn;
  };
  for (const { turnId, messages } of entries) {
    const origin = readTurnId(turnId);
    const pieces = splitAtQuestions(messages);
    for (const piece of pieces) {
      const [first] = piece;
      const ownRun = piece === pieces.at(-1) ? origin : undefined;
      const runId = ownRun?.runId ?? piece.map(runNamedIn).find(Boolean);
      let turn: Turn | undefined;
      if (first && isGoesOnNote(first)) {
        turn = runId === undefined ? likelyTurnOf(piece, turns) : byRun.get(runId);
        turn ??= open(earlier, { messages: [], isEarlier: true });
      } else if (piece.some(isQuestion) || (origin && pieces.length === 1)) turn = open(turns, { messages: [] });
      else if (origin || piece.some(({ role }) => role !== "system")) turn = turns.at(-1);
      if (!turn) continue;
      turn.messages = turn.messages.concat(piece);
      if (runId === undefined) continue;
      Object.assign(turn, { runId }, ownRun);
      byRun.set(runId, turn);
    }
  }
  return [...earlier, ...turns];
}

/** Gives each run to its turn. A run of which `turns` have nothing, a live or crashed one say, becomes a turn itself. */
export function withRuns(turns: readonly Turn[], runs: readonly SessionRun[], hasMemory: boolean): Turn[] {
  const earlier: Turn[] = [];
  const all = [...turns];
  for (const run of runs.toSorted((a, b) => a.createdAt - b.createdAt)) {
    const { runId, createdAt } = run;
    const own = turns.findLast((turn) => isTurnOf(run, turn));
    const turn = { messages: [], runId, createdAt, run };
    if (own) Object.assign(own, { runId, run });
    else if (hasMemory && wasRemembered(run)) earlier.push({ ...turn, isEarlier: true });
    else {
      const next = all.findIndex((other) => !other.isEarlier && (other.createdAt ?? -Infinity) > createdAt);
      all.splice(next < 0 ? all.length : next, 0, turn);
    }
  }
  return [...earlier, ...all];
}

/** A turn's messages: those that memory has, or else its run's. */
export function messagesOf({ messages, run }: Turn): Message[] {
  return messages.length > 0 || !run?.state ? messages : run.state.messages.slice(run.state.turnStart);
}

/** Whether a message is the user's own, and can begin a turn. */
export function isQuestion(message: Message): message is UserMessage {
  return message.role === "user" && !message.summary && !isSteered(message) && !isNote(message);
}

/** One entry has several turns if a history was given as a run's input, or was copied from another store. */
function splitAtQuestions(messages: readonly Message[]): Message[][] {
  const pieces: Message[][] = [];
  let isAnswered = false;
  let hasId = false;
  for (const message of messages) {
    const opens = message.role === "system" || isQuestion(message) || isNote(message);
    const isNamed = isQuestion(message) && message.id !== undefined;
    if (pieces.length === 0 || isGoesOnNote(message) || (opens && isAnswered) || (isNamed && hasId)) {
      pieces.push([]);
      isAnswered = hasId = false;
    }
    pieces.at(-1)?.push(message);
    isAnswered ||= message.role === "assistant" || message.interrupted !== undefined || isGoesOnNote(message);
    hasId ||= isNamed;
  }
  return pieces;
}

function runNamedIn(message: Message): string | undefined {
  return message.runId ?? (message.role === "tool" ? message.waitsIn : undefined);
}

/** A version 1 conversation that has lost its turns' ids does not say whose later part this is. */
function likelyTurnOf(later: readonly Message[], turns: readonly Turn[]): Turn | undefined {
  return (
    turns.findLast(({ messages }) => settlesCallOf(later, messages)) ?? turns.findLast(isUnanswered) ?? turns.at(-1)
  );
}

function isUnanswered({ messages }: Turn): boolean {
  return messages.at(-1)?.role === "tool";
}

function isTurnOf({ runId, createdAt, state }: SessionRun, turn: Turn): boolean {
  if (turn.runId !== undefined) return turn.runId === runId && (turn.createdAt ?? createdAt) === createdAt;
  const waiting = state?.remembered?.waiting ?? [];
  return turn.messages.some((message) => message.role === "tool" && waiting.includes(message.callId));
}

function wasRemembered({ state, status }: SessionRun): boolean {
  return state ? (state.remembered?.turns ?? 0) > (state.outbox?.length ?? 0) : status !== "running";
}
