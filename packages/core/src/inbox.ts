// The messages that `steer` sends to a run. They wait in its state, and join the conversation between two steps.
import { ToolsureError } from "./errors.ts";
import { labelled } from "./labels.ts";
import type { Message } from "./messages.ts";
import { isWaiting } from "./pause.ts";
import type { RunState, SteeredMessage } from "./run-state.ts";

const MAX_WAITING = 32;

/** Whether a message was sent into a run, and so does not begin a turn. */
export function isSteered(message: Message): message is SteeredMessage {
  return message.role === "user" && Boolean(message.steered);
}

/** Lets a run take messages, though it may have been about to end. */
export function openInbox(state: RunState): void {
  state.inboxClosed = undefined;
}

/** Has a run that is ending refuse the messages that come from now on. */
export function closeInbox(state: RunState): void {
  state.inboxClosed = true;
}

/** Whether messages wait, and the run has a step for them. Another process can't tell that the last step has begun. */
export function owesReply({ inbox, reply, bounds }: RunState): boolean {
  return inbox !== undefined && (reply?.step ?? 0) < bounds.maxSteps;
}

/** Adds a message to a run's inbox. False if the run is ending, or has no step left in which to read it. */
export function postToInbox(state: RunState, message: SteeredMessage): boolean {
  const { runId, inbox = [], usage, bounds, calls } = state;
  // A pause can be resumed with more steps, and a run that has not begun may not have its bounds yet.
  const isInLastStep = usage.steps > 0 && usage.steps >= bounds.maxSteps && !calls.some(isWaiting);
  if (state.inboxClosed || isInLastStep) return false;
  if (inbox.length >= MAX_WAITING) {
    throw new ToolsureError(
      "limit_exceeded",
      `Run ${JSON.stringify(runId)} has ${MAX_WAITING} messages waiting, which is the limit. Send this one after its next step.`,
    );
  }
  state.inbox = [...inbox, message];
  return true;
}

/** Takes a message back. False if it is too late: it has joined the conversation, or a step has begun for its sake. */
export function withdrawFromInbox(state: RunState, message: SteeredMessage): boolean {
  const { inbox, reply, usage } = state;
  if (!inbox?.includes(message) || (reply?.isAnswer && usage.steps > reply.step)) return false;
  state.inbox = inbox.length > 1 ? inbox.filter((waiting) => waiting !== message) : undefined;
  return true;
}

/** Moves the waiting messages into the conversation, and gives them. While calls are open, they go on waiting. */
export function drainInbox(state: RunState): SteeredMessage[] {
  const { inbox } = state;
  if (!inbox || state.calls.length > 0) return [];
  // An answer that came before them no longer ends the run, even one that is resumed.
  if (state.reply && owesReply(state)) state.reply.isAnswer = false;
  state.inbox = undefined;
  state.messages.push(...inbox.map((message) => labelled(message, state)));
  return inbox;
}

/** Gives a live run the messages that another process has added to its stored state. */
export function takePosted(state: RunState, { inbox = [], postedToStore = 0 }: RunState): void {
  const news = postedToStore - (state.postedToStore ?? 0);
  if (news <= 0) return;
  state.inbox = [...(state.inbox ?? []), ...inbox.slice(-news)];
  state.postedToStore = postedToStore;
}
