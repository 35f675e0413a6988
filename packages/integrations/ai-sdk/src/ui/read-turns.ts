import { shortHash } from "@toolsure/base";
import {
  type AssistantMessage,
  type Message,
  type ToolCall,
  type ToolMessage,
  textOf,
  type UserMessage,
} from "@toolsure/core";
import { isQuestion, type WholeTurn, wholeTurns } from "@toolsure/runtime";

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

  const begin = (first: Message): Turn => {
    const question = isQuestion(first) ? first : undefined;
    // Made from the words and not the place, it stays the same when older turns are deleted.
    const id = question?.id ?? `stored-${shortHash(textOf(first.content))}`;
    const uses = (usesOfId.get(id) ?? 0) + 1;
    usesOfId.set(id, uses);
    const begun = { id: uses > 1 ? `${id}-${uses}` : id, question, entries: [] };
    turns.push(begun);
    return begun;
  };

  for (const whole of wholeTurns([{ seq: 0, messages: [...messages] }])) {
    let turn: Turn | undefined;
    for (const [at, message] of whole.messages.entries()) {
      if (message.role === "assistant") {
        turn ??= begin(message);
        turn.entries.push({ reply: message, calls: callsAt(whole, at) });
      } else if (message.role === "user" && message.steered === "user") {
        turn ??= begin(message);
        turn.entries.push(message);
      } else if (isQuestion(message)) turn = begin(message);
    }
    if (turn) turn.interrupted = whole.interrupted;
  }
  return turns;
}

function callsAt({ messages, runId }: WholeTurn, at: number): StoredCall[] {
  const reply = messages[at];
  const calls = (reply?.role === "assistant" && reply.toolCalls) || [];
  const results = messages.slice(at + 1, at + 1 + calls.length).filter((message) => message.role === "tool");
  return calls.map((call) => {
    const result = results.find(({ callId }) => callId === call.id);
    return { call, result, runId: result?.settles === undefined ? result?.waitsIn : runId };
  });
}
