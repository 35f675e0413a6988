import { toJsonText } from "@toolsure/base";
import { ToolsureError } from "./errors.ts";
import type { RunResult } from "./events.ts";
import { type Message, textOf } from "./messages.ts";
import { messagesSoFar, pendingOf } from "./pause.ts";
import type { RunState } from "./run-state.ts";

/** A sub-agent's answer as its caller gets it. One that was cut off says so, and one that was stopped has its last calls. */
export function answerOf({ finishReason, status, content, messages }: RunResult): string {
  if (finishReason === "stop_when") {
    return [content, "[the agent was stopped after these calls]", ...lastCallsOf(messages)].filter(Boolean).join("\n");
  }
  return status === "incomplete" && finishReason === "length"
    ? `${content}\n[cut: this answer reached the token limit before its end]`
    : content;
}

function lastCallsOf(messages: readonly Message[]): string[] {
  const at = messages.findLastIndex(({ role }) => role === "assistant");
  const [caller, ...results] = messages.slice(at);
  return ((caller?.role === "assistant" && caller.toolCalls) || []).map(({ name, args }, index) => {
    const result = results[index];
    const failed = result?.role === "tool" && result.isError;
    return `${name} ${toJsonText(args)} ${failed ? "failed" : "gave"}: ${textOf(result?.content ?? "")}`;
  });
}

/** The result of a run that has its answer, has been stopped, or has paused. */
export function resultOf(state: RunState, reply: NonNullable<RunState["reply"]>, data?: { data: unknown }): RunResult {
  const { runId, metadata, usage } = state;
  return {
    status: statusOf(state, reply),
    pending: pendingOf(state),
    content: reply.content,
    ...data,
    finishReason: state.stopped ? "stop_when" : reply.cutOff ? "length" : "stop",
    stepsTaken: usage.steps,
    usage,
    messages: messagesSoFar(state),
    strategy: reply.strategy,
    runId,
    ...(state.handoffs && { handedTo: state.handoffs.at(-1) }),
    metadata,
  };
}

/** A run with an `output` ends only with an answer that fits, so one that `stopWhen` ends has failed. */
export function stoppedBeforeOutput(): ToolsureError {
  return new ToolsureError(
    "stopped_before_output",
    "stopWhen ended the run before the model gave its output. To let such a run finish, give it stopWhen: () => false.",
  );
}

function statusOf({ stopped }: RunState, reply: NonNullable<RunState["reply"]>): RunResult["status"] {
  if (stopped) return "done";
  if (!reply.isAnswer) return "paused";
  return reply.cutOff || reply.gaveUp ? "incomplete" : "done";
}
