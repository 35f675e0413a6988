import { sameJson, shortHash } from "@toolsure/base";
import {
  type AssistantMessage,
  type Message,
  type ToolCall,
  type ToolMessage,
  textOf,
  type UserMessage,
} from "@toolsure/core";
import { awaitedBy, GOES_ON_V1, isNote } from "@toolsure/core/internal";

/** A call, with the latest that is stored about it. */
export interface StoredCall {
  call: ToolCall;
  result: ToolMessage | undefined;
  /** The run in which it waits, or once did. */
  runId: string | undefined;
}

/** One reply of the model. */
interface Step {
  reply: AssistantMessage;
  calls: StoredCall[];
}

/** A question and all that came of it, however many pauses and other turns lay between. */
export interface Turn {
  /** The client's id for the question, or one made from its words. */
  id: string;
  /** Absent if the conversation has lost its beginning. */
  question?: UserMessage;
  /** The model's replies, and the messages with which the user steered them. */
  entries: (Step | UserMessage)[];
  interrupted?: Message["interrupted"];
}

/** The id of the assistant's message in a turn. */
export function replyIdOf(turnId: string): string {
  return `${turnId}-reply`;
}

/** A turn's calls, in order. */
export function callsOf({ entries }: Turn): StoredCall[] {
  return entries.flatMap((entry) => ("calls" in entry ? entry.calls : []));
}

/** A conversation as its user saw it: without notes and summaries, and with each late outcome at its call. */
export function readTurns(messages: readonly Message[]): Turn[] {
  const turns: Turn[] = [];
  const usesOfId = new Map<string, number>();
  const byRun = new Map<string, Turn>();
  const waiting = new Map<string, { stored: StoredCall; turn: Turn }>();
  let turn: Turn | undefined;

  const begin = (first: Message): Turn => {
    const question = first.role === "user" && !first.steered ? first : undefined;
    // Made from the words and not the place, it stays the same when older turns are deleted.
    const id = question?.id ?? `stored-${shortHash(textOf(first.content))}`;
    const uses = (usesOfId.get(id) ?? 0) + 1;
    usesOfId.set(id, uses);
    const begun = { id: uses > 1 ? `${id}-${uses}` : id, question, entries: [] };
    turns.push(begun);
    return begun;
  };

  /** Gives a call that was stored as waiting the outcome that comes with its copy. Says whether this is such a copy. */
  const settle = ({ call, result }: StoredCall, { unmarked }: { unmarked: boolean }): boolean => {
    const isCopyOf = ({ call: first }: StoredCall): boolean =>
      first.name === call.name && sameJson(first.args, call.args);
    const found = unmarked
      ? [...waiting.values()].find(({ stored }) => isCopyOf(stored))
      : waiting.get(result?.settles ?? "");
    if (!found) return false;
    waiting.delete(found.stored.call.id);
    found.stored.result = result;
    turn = found.turn;
    return true;
  };

  for (const [at, message] of messages.entries()) {
    if (message.role === "assistant") {
      const unmarked = messages[at - 1]?.content === GOES_ON_V1;
      const calls = callsAt(messages, at).filter((stored) => !settle(stored, { unmarked }));
      if (calls.length > 0 || !message.toolCalls?.length || message.content) {
        turn ??= begin(message);
        turn.entries.push({ reply: message, calls });
        for (const stored of calls) {
          if (stored.result && awaitedBy(stored.result)) waiting.set(stored.call.id, { stored, turn });
          if (stored.runId) byRun.set(stored.runId, turn);
        }
      }
    } else if (message.role === "user" && !message.summary) {
      if (isNote(message)) {
        if (message.runId) turn = resumed(byRun.get(message.runId));
      } else if (!message.steered) turn = begin(message);
      else if (message.steered === "user") {
        turn ??= begin(message);
        turn.entries.push(message);
      }
    }
    if (turn && message.interrupted) {
      turn.interrupted = message.interrupted;
      if (message.runId) byRun.set(message.runId, turn);
    }
  }
  return turns;
}

/** A run that goes on after a failure writes its broken reply anew. */
function resumed(turn: Turn | undefined): Turn | undefined {
  const last = turn?.entries.at(-1);
  if (last && "reply" in last && last.reply.interrupted) turn?.entries.pop();
  if (turn) turn.interrupted = undefined;
  return turn;
}

function callsAt(messages: readonly Message[], at: number): StoredCall[] {
  const reply = messages[at];
  const calls = (reply?.role === "assistant" && reply.toolCalls) || [];
  const results = messages.slice(at + 1, at + 1 + calls.length).filter((message) => message.role === "tool");
  return calls.map((call) => {
    const result = results.find(({ callId }) => callId === call.id);
    return { call, result, runId: result?.waitsIn };
  });
}
