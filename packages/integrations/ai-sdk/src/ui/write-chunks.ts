import { logError, toJson } from "@toolsure/base";
import { AbortError, type PendingCall, type RunEvent, type RunResult, ToolsureError } from "@toolsure/core";
import { redactedEvent, redactionOf } from "@toolsure/runtime";
import type { UIMessageChunk } from "ai";
import { approvalId } from "./approval-id.ts";

type Event<Type> = RunEvent & { type: Type };

/** What the browser is shown of a run. */
export interface UIStreamOptions {
  /** Gets the error of a failed run or call, and may return the words for the browser. Default: "An error occurred." */
  onError?: (error: unknown) => unknown;
  /** A tool part's `output`. Default: the `content` that the model got, and never the result's `data`. */
  toolOutput?: (result: RunEvent & { type: "tool_result" }) => unknown;
  /** Whether the model's thinking is sent. Default true. */
  sendReasoning?: boolean;
  /** Whether a request for approval says why the guard asks. Default true. Turn it off if this user is not who decides. */
  explainApprovals?: boolean;
}

const MASKED = "An error occurred.";
const UNFINISHED = "The call did not finish.";

/** Turns the events of one run, in order, into the chunks of one assistant message. */
export class ChunkWriter {
  readonly #options: UIStreamOptions;
  /** The calls that have no outcome yet. One is `answered` if the client has declined it itself. */
  readonly #open = new Map<string, { parentCallId?: string; answered?: boolean }>();
  /** The runs that have begun a step here. The calls of any other are those that it was resumed with. */
  readonly #stepped = new Set<string>();
  /**
   * The chunks of resumed calls, which are sent once a call gets somewhere. Until then the client's part keeps its
   * answer, so that the client can send it again after an outage or a lost connection.
   */
  readonly #held = new Map<string, UIMessageChunk>();
  #block: { kind: "text" | "reasoning"; id: string } | undefined;
  #blocks = 0;
  #inStep = false;

  constructor(options: UIStreamOptions) {
    this.#options = options;
  }

  write(real: RunEvent): UIMessageChunk[] {
    // The app's functions get a result as it is, and what they make of it is masked.
    const event = real.type === "tool_result" ? real : redactedEvent(real);
    if (event.type === "reasoning" && this.#options.sendReasoning === false) return [];
    // A secret can't be found in text that comes in pieces, and these pieces were not written for the user.
    const isAside = event.type === "reasoning" || (event.type === "delta" && event.parentCallId);
    if (isAside && redactionOf(event)) return [];
    switch (event.type) {
      case "step":
        this.#stepped.add(event.runId);
        if (event.parentCallId) return [...this.#release([event.parentCallId]), ...fromSubAgent(event)];
        return [...this.#endStep(), this.#startStep()];
      case "delta":
      case "reasoning":
        if (event.parentCallId) return fromSubAgent(event, event.text);
        return this.#append(event.type === "delta" ? "text" : "reasoning", event.text);
      case "steer":
        // The message that is being written is the assistant's, so the user's words are no part of it.
        return [{ type: "data-steer", data: { text: event.text }, transient: true }];
      case "retry":
        return event.parentCallId ? fromSubAgent(event) : this.#discard();
      case "tool_call": {
        const shown = this.#show({ id: event.callId, tool: event.toolName, args: event.args }, event);
        if (this.#stepped.has(event.runId)) return [...this.#endBlock(), shown];
        this.#held.set(event.callId, shown);
        return [];
      }
      case "decision": {
        const call = this.#open.get(event.callId);
        const { code } = event.decision;
        if (call)
          call.answered =
            (code === "approval_declined" || code === "approval_expired") && !this.#stepped.has(event.runId);
        return [];
      }
      case "tool_progress": {
        const data = { toolCallId: event.callId, progress: toJson(event.progress) };
        return [...this.#release([event.callId]), { type: "data-progress", data, transient: true }];
      }
      case "tool_result":
        return [...this.#release([event.callId]), ...this.#settle(event)];
      case "paused":
        return [...this.#release([...this.#held.keys()]), ...this.#pause(event)];
      case "done":
        return this.#finish(event.result);
      default:
        event.type satisfies
          | "handoff"
          | "hosted_tool"
          | "partial_output"
          | "source"
          | "tool_call_delta"
          | "model_output"
          | "left_out";
        return [];
    }
  }

  /** The last chunks of a run that threw. */
  fail(error: unknown): UIMessageChunk[] {
    const stillWaits = error instanceof ToolsureError && error.code === "store_unavailable";
    const ended = [...this.#open.keys()].filter((id) => !(stillWaits && this.#held.has(id)));
    const closing = [...this.#abandon(ended), ...this.#endStep()];
    if (error instanceof AbortError) return [...closing, { type: "abort" }];
    // Masked and unheard, it would be lost.
    if (!this.#options.onError) logError("a run failed:", error);
    return [
      ...closing,
      { type: "error", errorText: this.#errorText(error) },
      { type: "finish", finishReason: "error" },
    ];
  }

  #startStep(): UIMessageChunk {
    this.#inStep = true;
    return { type: "start-step" };
  }

  #endStep(): UIMessageChunk[] {
    const chunks = this.#endBlock();
    if (this.#inStep) chunks.push({ type: "finish-step" });
    this.#inStep = false;
    return chunks;
  }

  #append(kind: "text" | "reasoning", delta: string): UIMessageChunk[] {
    if (this.#block?.kind === kind) return [{ type: `${kind}-delta`, id: this.#block.id, delta }];
    const ended = this.#endBlock();
    const id = `${kind}-${++this.#blocks}`;
    this.#block = { kind, id };
    return [...ended, { type: `${kind}-start`, id }, { type: `${kind}-delta`, id, delta }];
  }

  #endBlock(): UIMessageChunk[] {
    const block = this.#block;
    this.#block = undefined;
    return block ? [{ type: `${block.kind}-end`, id: block.id }] : [];
  }

  // A step is retried only before its calls, so whatever it has shown is still in an open block.
  #discard(): UIMessageChunk[] {
    return this.#endBlock().length > 0 ? [{ type: "reset-step" }] : [];
  }

  #show({ id, tool, args }: PendingCall, { parentCallId }: RunEvent): UIMessageChunk {
    this.#open.set(id, { parentCallId });
    return {
      type: "tool-input-available",
      toolCallId: id,
      toolName: tool,
      input: args,
      // Without it the client's `onToolCall` is handed the call, before the guard has judged it.
      providerExecuted: true,
      ...(parentCallId && { toolMetadata: { parentCallId } }),
    };
  }

  #release(ids: string[]): UIMessageChunk[] {
    const chunks = ids.flatMap((id) => this.#held.get(id) ?? []);
    for (const id of ids) this.#held.delete(id);
    return chunks;
  }

  #settle(event: Event<"tool_result">): UIMessageChunk[] {
    const outcome = this.#outcome(event);
    this.#open.delete(event.callId);
    return [...this.#abandon(this.#callsBelow(event.callId)), ...outcome];
  }

  #outcome(event: Event<"tool_result">): UIMessageChunk[] {
    const { callId: toolCallId, errorCode = "tool_failed" } = event;
    const redaction = redactionOf(event);
    const masked = <T>(value: T): T => (redaction ? redaction.apply(value) : value);
    if (!event.isError) {
      const { toolOutput } = this.#options;
      const output = toolOutput
        ? masked(toJson(toolOutput(event)))
        : (redaction?.content(event.content) ?? event.content);
      return [{ type: "tool-output-available", toolCallId, output }];
    }
    if (errorCode !== "tool_call_denied") {
      const errorText = masked(this.#errorText(event.error ?? new ToolsureError(errorCode, event.output)));
      return [{ type: "tool-output-error", toolCallId, errorText }];
    }
    const denied = { type: "tool-output-denied", toolCallId } as const;
    if (this.#open.get(toolCallId)?.answered) return [denied];
    // The AI SDK takes a denied part as valid only with a refused approval, and spells its own denials this way.
    const id = approvalId(event.runId, toolCallId);
    return [
      { type: "tool-approval-request", approvalId: id, toolCallId, isAutomatic: true },
      { type: "tool-approval-response", approvalId: id, approved: false },
      denied,
    ];
  }

  /** The open calls of the sub-agents that a call started. */
  #callsBelow(callId: string): string[] {
    return [...this.#open].flatMap(([id, { parentCallId }]) =>
      parentCallId === callId ? [...this.#callsBelow(id), id] : [],
    );
  }

  #abandon(ids: string[]): UIMessageChunk[] {
    for (const id of ids) this.#open.delete(id);
    const failed = ids.map(
      (toolCallId): UIMessageChunk => ({ type: "tool-output-error", toolCallId, errorText: UNFINISHED }),
    );
    return [...this.#release(ids), ...failed];
  }

  #pause(event: Event<"paused">): UIMessageChunk[] {
    const chunks = event.pending.flatMap((call): UIMessageChunk[] => {
      // A call that has waited since an earlier stream is not announced again, and this client may not have it.
      const shown = this.#open.has(call.id) ? [] : [this.#show(call, event)];
      this.#open.delete(call.id);
      const request = { approvalId: approvalId(event.runId, call.id), toolCallId: call.id };
      const why = this.#options.explainApprovals !== false && explanationOf(call);
      return [...shown, { type: "tool-approval-request", ...request, ...why }];
    });
    // The rest wait for their sub-agents. The client sends its answers only once every other part has an output.
    for (const toolCallId of this.#open.keys()) {
      chunks.push({ type: "tool-output-available", toolCallId, output: "Waiting for approval." });
    }
    this.#open.clear();
    return chunks;
  }

  #finish({ status, content, finishReason }: RunResult): UIMessageChunk[] {
    const endsWithCalls = status === "paused" || finishReason === "stop_when";
    // A finished run that is repeated gives its result and nothing else.
    const isRepeat = !endsWithCalls && !this.#inStep && content !== "";
    return [
      ...(isRepeat ? [this.#startStep(), ...this.#append("text", content)] : []),
      ...this.#endStep(),
      { type: "finish", finishReason: endsWithCalls ? "tool-calls" : finishReason },
    ];
  }

  #errorText(error: unknown): string {
    const complain = (thrown: unknown): void => logError("onError failed:", thrown);
    try {
      const words = this.#options.onError?.(error);
      if (typeof words === "string") return words;
      Promise.resolve(words).catch(complain);
    } catch (thrown) {
      complain(thrown);
    }
    return MASKED;
  }
}

/** The client's part gets these as `approval.requestReason` and `approval.descriptor`. */
function explanationOf({ reason, unsourced }: PendingCall): { reason?: string; approvalDescriptor?: object } {
  return { ...(reason && { reason }), ...(unsourced && { approvalDescriptor: { unsourced } }) };
}

/** A sub-agent's words are not the answer, so they go to the client's `onData` and not into the message. */
function fromSubAgent({ type, parentCallId }: RunEvent, text?: string): UIMessageChunk[] {
  return [{ type: "data-subagent", data: { toolCallId: parentCallId, type, text }, transient: true }];
}
