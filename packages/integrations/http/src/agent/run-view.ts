// What a client sees of a run: no raw reply, policy detail or thrown error, and not who decided a call or why.
// Only who may decide a call is told why it waits. Events and results arrive here redacted.
import { toJson } from "@toolsure/base";
import type { PendingCall, RunEvent, RunResult, StoredRun } from "@toolsure/core";
import { withoutPersonsReason } from "@toolsure/guard/gate";
import { redactorOf } from "@toolsure/runtime";
import type { ServedAgent } from "./router-options.ts";

// These results quote what a tool threw, which may hold an address, a query or a stack.
const THROWN = ["tool_failed", "unreadable_result"];

/** The ids of the waiting calls whose reasons the client is told. */
export type Explained = ReadonlySet<string>;

/** Shows a waiting call, with its reason if the client may decide it. */
export type PendingView = (call: PendingCall, mayDecide: boolean) => object;

/** An event as it is sent, if it is. Those of sub-agents are not. */
export function eventView(event: RunEvent, explained?: Explained): object | undefined {
  if (event.parentRunId !== undefined) return undefined;
  const { type } = event;
  const call = "callId" in event && { type, tool: event.toolName, id: event.callId };
  switch (type) {
    case "delta":
      return { type, text: event.text };
    case "steer":
      return { type, text: event.text };
    case "left_out":
      return { type, reason: event.reason, message: event.message };
    case "retry":
      return { type };
    case "partial_output":
      return { type, data: toJson(event.data) };
    case "source":
      return { type, url: event.url, title: event.title };
    case "hosted_tool":
      return { type, tool: event.name, id: event.id, status: event.status, input: event.input };
    case "handoff":
      return { type, to: event.to };
    case "tool_call_delta":
      // Not `text`, which a client may print from any event that has it.
      return { ...call, args_text: event.text };
    case "tool_call":
      return { ...call, args: event.args };
    case "tool_progress":
      return { ...call, progress: toJson(event.progress) };
    case "tool_result":
      return { ...call, output: outputView(event), error: event.errorCode };
    case "done":
      return { type, ...resultView(event.result, explained) };
    default:
      event.type satisfies "step" | "reasoning" | "model_output" | "decision" | "paused";
      return undefined;
  }
}

function outputView({ output, errorCode = "" }: RunEvent & { type: "tool_result" }): string {
  if (THROWN.includes(errorCode)) return "The tool failed.";
  return errorCode === "tool_call_denied" ? withoutPersonsReason(output) : output;
}

/** A result as it is sent. */
export function resultView(
  { runId, status, pending, content, finishReason, stepsTaken, usage, handedTo }: RunResult,
  explained?: Explained,
): object {
  return {
    content,
    steps_taken: stepsTaken,
    status,
    run_id: runId,
    pending: pending.map((call) => pendingView(call, explained?.has(call.id) ?? false)),
    finish_reason: finishReason,
    handed_to: handedTo,
    usage: {
      input_tokens: usage.inputTokens,
      output_tokens: usage.outputTokens,
      tokens: usage.tokens,
      tool_calls: usage.toolCalls,
      cost: usage.cost,
    },
  };
}

/** Gives the function that shows a stored run's waiting calls. `load` is called only if a policy redacts. */
export async function storedPendingView(
  agent: ServedAgent,
  load: () => StoredRun | Promise<StoredRun | undefined>,
): Promise<PendingView> {
  const redaction = redactorOf(agent);
  if (!redaction) return pendingView;
  const run = await load();
  if (run) redaction.learnStored(run);
  return (call, mayDecide) => pendingView({ ...call, args: redaction.apply(call.args) }, mayDecide);
}

function pendingView({ id, kind, tool, args, reason, unsourced, expiresAt }: PendingCall, mayDecide: boolean): object {
  return {
    id,
    kind,
    tool,
    args,
    ...(mayDecide && { reason, unsourced }),
    ...(expiresAt !== undefined && { expires_at: new Date(expiresAt).toISOString() }),
  };
}
