import { AbortError, BudgetExceededError, ProviderError } from "./errors.ts";
import { labelled } from "./labels.ts";
import type { Message } from "./messages.ts";
import { isGoesOnNote } from "./notes.ts";
import type { RunState } from "./run-state.ts";

/** How a turn broke off, and as much of the reply as had come. */
export interface Interruption {
  how: NonNullable<Message["interrupted"]>;
  said: string;
}

/** A stop before any reply. */
export const STOPPED: Interruption = { how: "stopped", said: "" };

const LEFT_OUT = "[A message was left out here, because it could not be sent.]";

/** How an error broke a run's turn off. `said` is what the host has of the reply. */
export function interruptionOf(
  error: unknown,
  { reply }: RunState,
  said: string | undefined,
): Interruption | undefined {
  if (said === undefined) return undefined;
  if (error instanceof AbortError) return { how: "stopped", said };
  const isRefusal =
    error instanceof BudgetExceededError ||
    (error instanceof ProviderError && (error.reason === "refusal" || error.reason === "context_overflow"));
  return { how: isRefusal && !reply && !said ? "refused" : "failed", said };
}

/**
 * The end of a turn, with the mark of its interruption. The run's own state gets neither that nor the half-written reply,
 * so a resumed run writes the reply anew. A turn whose calls still wait, or that has its answer, has not broken off.
 */
export function withInterruption(messages: Message[], state: RunState, interruption?: Interruption): Message[] {
  const { runId, reply, usage, calls } = state;
  if (!interruption || calls.length > 0 || (reply?.isAnswer && reply.step === usage.steps)) return messages;
  const mark = { interrupted: interruption.how, runId };
  if (interruption.said)
    return [...messages, labelled({ role: "assistant", content: interruption.said, ...mark }, state)];
  return messages.map((message, at) => (at === messages.length - 1 ? { ...message, ...mark } : message));
}

/**
 * A history with a note in place of each refused question, which would crowd out or fail every later turn too.
 * One whose run has gone on since was sent after all.
 */
export function withoutRefused(history: readonly Message[]): Message[] {
  const resumed = new Set(history.filter(isGoesOnNote).flatMap(({ runId }) => runId ?? []));
  return history.map((message) =>
    message.role === "user" && message.interrupted === "refused" && !resumed.has(message.runId ?? "")
      ? { ...message, content: LEFT_OUT }
      : message,
  );
}
