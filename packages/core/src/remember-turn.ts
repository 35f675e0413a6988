import { drainInbox, isSteered } from "./inbox.ts";
import type { AssistantMessage, Message, ToolMessage } from "./messages.ts";
import { messagesSoFar } from "./pause.ts";
import type { RunHost } from "./run-host.ts";
import type { RunState } from "./run-state.ts";

/** Opens the later part of a turn. Other turns may have come between, and most APIs want a user's message before a call. */
export const GOES_ON: Message = {
  role: "user",
  content: "(An earlier request of mine was held up, and goes on here.)",
};

/**
 * Saves the run, and then its turn in memory. In that order, a process that has lost the run adds nothing to memory.
 * False if the save has found messages from another process. The turn is not over then, and memory gets none of it yet.
 */
export async function saveTurn(state: RunState, host: RunHost): Promise<boolean> {
  const { outbox, remembered } = state;
  queueTurn(state, host);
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
 * A question with no reply is not kept, unless it was steered.
 */
export function queueTurn(state: RunState, host: Pick<RunHost, "newCallId">): void {
  drainInbox(state);
  const messages = messagesSoFar(state);
  const waiting = state.calls.flatMap(({ call, result }) => (result ? [] : call.id));
  const { turns = 0, upTo = state.turnStart, waiting: waited = [] } = state.remembered ?? {};
  const settled = waited.filter((id) => !waiting.includes(id));
  const news = [...restated(messages.slice(state.turnStart, upTo), settled, host), ...messages.slice(upTo)];
  if (news.length === 0 || !(state.reply || messages.slice(state.inputEnd).some(isSteered))) return;
  state.outbox = [...(state.outbox ?? []), { index: turns, turn: turns === 0 ? news : [GOES_ON, ...news] }];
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
      return callId ? { ...message, callId } : [];
    }
    const toolCalls = ((message.role === "assistant" && message.toolCalls) || []).flatMap(({ id, name, args }) => {
      const newId = newIds.get(id);
      return newId ? { id: newId, name, args } : [];
    });
    return toolCalls.length > 0 ? { role: "assistant", content: "", toolCalls } : [];
  });
}
