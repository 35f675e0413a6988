import { toJson } from "@toolsure/base";
import type { PendingCall, RunEvent, RunResult, StoredRun } from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";
import { redactorOf } from "./redactor-of.ts";
import type { ServedAgent } from "./router-options.ts";

// These results quote what a tool threw, which may hold an address, a query or a stack.
const THROWN = ["tool_failed", "unreadable_result"];

/** What a client sees of one run: no raw reply, policy detail or thrown error, and nothing that `audit.redact` names. */
export class RunView {
  readonly #redactor: ReturnType<typeof redactorOf>;

  /** A secret of an earlier step of a `stored` run may recur under any key, so the view learns those first. */
  constructor(agent: ServedAgent, stored?: StoredRun) {
    this.#redactor = redactorOf(agent);
    if (!this.#redactor || !stored) return;
    const { messages, calls }: RunState = JSON.parse(stored.state);
    this.#redactor.learn([messages, calls]);
  }

  /** An event as it is sent, if it is. */
  event(event: RunEvent): object | undefined {
    // Sub-agents' events are not sent, but their secrets may recur in those that are.
    const shown = this.#event(event);
    return event.parentRunId === undefined ? shown : undefined;
  }

  result({ runId, status, pending, content, finishReason, stepsTaken, usage, messages }: RunResult): object {
    if (pending.length > 0) this.#redactor?.learn(messages);
    return {
      content,
      steps_taken: stepsTaken,
      status,
      run_id: runId,
      pending: pending.map((call) => this.pending(call)),
      finish_reason: finishReason,
      usage: {
        input_tokens: usage.inputTokens,
        output_tokens: usage.outputTokens,
        tokens: usage.tokens,
        tool_calls: usage.toolCalls,
      },
    };
  }

  pending({ id, tool, args, expiresAt }: PendingCall): object {
    const expiry = expiresAt !== undefined && { expires_at: new Date(expiresAt).toISOString() };
    return { id, tool, args: this.#redact(args), ...expiry };
  }

  #event(event: RunEvent): object | undefined {
    const { type } = event;
    if (type === "delta") return { type, text: event.text };
    if (type === "retry") return { type };
    if (type === "done") return { type, ...this.result(event.result) };
    if (!("callId" in event)) return undefined;
    const call = { type, tool: event.toolName, id: event.callId };
    if (type === "tool_call") return { ...call, args: this.#redact(event.args) };
    if (type === "tool_progress") return { ...call, progress: this.#redact(toJson(event.progress)) };
    if (type !== "tool_result") return undefined;
    const output = THROWN.includes(event.errorCode ?? "") ? "The tool failed." : this.#redact(event.output);
    return { ...call, output, error: event.errorCode };
  }

  #redact<T>(value: T): T {
    this.#redactor?.learn(value);
    return this.#redactor ? this.#redactor.apply(value) : value;
  }
}
