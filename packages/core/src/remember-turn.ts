import { drainInbox, isSteered } from "./inbox.ts";
import { type Interruption, withInterruption } from "./interruption.ts";
import type { AssistantMessage, Message, ToolMessage } from "./messages.ts";
import { goesOnNote } from "./notes.ts";
import { messagesSoFar } from "./pause.ts";
import type { RunHost } from "./run-host.ts";
import type { RunState } from "./run-state.ts";

/**
 * Saves the run, and then its turn in memory. In that order, a process that has lost the run adds nothing to memory.
 * False if the save has found messages from another process. The turn is not over then, and memory gets none of it yet.
 */
export async function saveTurn(state: RunState, host: RunHost, interruption?: Interruption): Promise<boolean> {
  const { outbox, remembered } = state;
  queueTurn(state, host, interruption);
  await host.checkpoint();
  if (state.inbox && state.calls.length === 0) {
    Object.assign(state, { outbox, remembered });
    return false;
  }
  await rememberTurns(state, host);
  return true;
}

/**
 * Puts in the outbox what memory does not have of this run, with the messages that the model did not get to see.
 * A question with no reply is kept if it was interrupted or steered.
 */
export function queueTurn(state: RunState, host: Pick<RunHost, "newCallId">, interruption?: Interruption): void {
  drainInbox(state);
  const messages = messagesSoFar(state);
  const waiting = state.calls.flatMap(({ call, result }) => (result ? [] : call.id));
  const { turns = 0, upTo = state.turnStart, waiting: waited = [] } = state.remembered ?? {};
  const settled = waited.filter((id) => !waiting.includes(id));
  const unsaved = [...restated(messages.slice(state.turnStart, upTo), settled, host), ...messages.slice(upTo)];
  const news = withInterruption(unsaved, state, interruption);
  if (news.length === 0 || !(state.reply || interruption || messages.slice(state.inputEnd).some(isSteered))) return;
  const turn = turns === 0 ? news : [goesOnNote(state.runId), ...news];
  state.outbox = [...(state.outbox ?? []), { index: turns, turn }];
  state.remembered = { turns: turns + 1, upTo: messages.length, waiting };
}

/** Hands the outbox to memory. Save the run first. */
export async function rememberTurns(state: RunState, host: Pick<RunHost, "remember">): Promise<void> {
  for (const { turn, index } of state.outbox ?? []) await host.remember(turn, index);
  state.outbox = undefined;
}

/** Memory has these calls with "waiting" as their one result, so each outcome comes with a copy of its call. */
function restated(messages: Message[], ids: string[], host: Pick<RunHost, "newCallId">): Message[] {
  const newIds = new Map(ids.map((id) => [id, host.newCallId()]));
  return messages.flatMap((message): AssistantMessage | ToolMessage | [] => {
    if (message.role === "tool") {
      const callId = newIds.get(message.callId);
      return callId ? { ...message, callId, settles: message.callId } : [];
    }
    const toolCalls = ((message.role === "assistant" && message.toolCalls) || []).flatMap(({ id, name, args }) => {
      const newId = newIds.get(id);
      return newId ? { id: newId, name, args } : [];
    });
    return toolCalls.length > 0 ? { role: "assistant", content: "", toolCalls } : [];
  });
}
