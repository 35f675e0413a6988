import { CancellationScope, patched, uuid4 } from "@temporalio/workflow";
import { isRecord, messageOf } from "@toolsure/base";
import { AbortError, type RunResult, ToolTimeoutError } from "@toolsure/core";
import {
  answerOf,
  type CallExecution,
  type CallOutcome,
  cutContent,
  endsParentRun,
  type OpenCall,
  parseMessages,
  startRun,
} from "@toolsure/core/internal";
import type { SealedCall } from "../protocol.ts";
import { RunChannel } from "./run-channel.ts";

/** Runs a sub-agent's loop in this workflow, so that its steps are as durable as its parent's. A pause has no outcome. */
export async function runSubAgent(
  parent: RunChannel,
  { id: callId, name: toolName, args, subAgent }: SealedCall,
  open: OpenCall,
  loop: (below: RunChannel) => Promise<RunResult>,
): Promise<CallExecution | undefined> {
  const { execution, budgetedRuns, state } = parent;
  const { timeoutMs, maxChars = Infinity } = subAgent ?? {};
  const admitted = execution.notes.admitted[callId];
  if (admitted && timeoutMs !== undefined) admitted.deadline ??= Date.now() + timeoutMs;
  const timeout = admitted?.deadline === undefined ? undefined : Math.max(admitted.deadline - Date.now(), 1);
  const startedAt = Date.now();
  const ended = (content: string, errorCode?: string): CallOutcome => ({
    content: cutContent(content, maxChars),
    errorCode,
    durationMs: Date.now() - startedAt,
  });

  const scope = new CancellationScope({ cancellable: true, timeout });
  try {
    // Its own bounds come with its first activity.
    const fresh = { runId: uuid4(), bounds: state.bounds };
    open.child ??= startRun(fresh, parseMessages(isRecord(args) ? args.input : undefined, "input"));
    const below = new RunChannel(execution, open.child, { channel: parent, callId, toolName });
    const result = await scope.run(() => loop(below));
    if (result.status === "paused") return undefined;
    const outcome = ended(answerOf(result));
    const secretsInContent = await secretsIn(outcome, below);
    return { ...outcome, subAgentSources: result.messages.at(-1)?.sources, secretsInContent };
  } catch (error) {
    if (CancellationScope.current().consideredCancelled) throw new AbortError(undefined);
    if (endsParentRun(error, open, budgetedRuns)) throw error;
    return scope.consideredCancelled && timeoutMs !== undefined
      ? ended(new ToolTimeoutError(toolName, timeoutMs).message, ToolTimeoutError.code)
      : ended(`"${toolName}" failed: ${messageOf(error)}`, "tool_failed");
  } finally {
    if (open.child) delete execution.notes.runs[open.child.runId];
  }
}

/** A sub-agent's messages end with its run, and only they show what is secret in its answer. Undefined if it was not searched. */
async function secretsIn({ content }: CallOutcome, below: RunChannel): Promise<string[] | undefined> {
  if (!below.execution.setup?.redacts || !patched("sub-agent-secrets")) return undefined;
  // The sub-agent has done its work, so its answer stands. A cancel is for the loop to find.
  return below.perform("secretsIn", { content }).catch(() => undefined);
}
