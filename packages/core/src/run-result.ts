import type { RunResult } from "./events.ts";
import { messagesSoFar, pendingOf } from "./pause.ts";
import type { RunState } from "./run-state.ts";

/** A sub-agent's answer as its caller gets it. One that was cut off says so. */
export function answerOf({ finishReason, status, content }: RunResult): string {
  return status === "incomplete" && finishReason === "length"
    ? `${content}\n[cut: this answer reached the token limit before its end]`
    : content;
}

/** The result of a run that has its answer, or has paused. */
export function resultOf(state: RunState, reply: NonNullable<RunState["reply"]>, data?: { data: unknown }): RunResult {
  const { runId, metadata, usage } = state;
  return {
    status: reply.isAnswer ? (reply.cutOff || reply.gaveUp ? "incomplete" : "done") : "paused",
    pending: pendingOf(state),
    content: reply.content,
    ...data,
    finishReason: reply.cutOff ? "length" : "stop",
    stepsTaken: usage.steps,
    usage,
    messages: messagesSoFar(state),
    strategy: reply.strategy,
    runId,
    metadata,
  };
}
