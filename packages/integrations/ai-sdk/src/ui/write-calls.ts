import { toJson } from "@toolsure/base";
import { type PendingCall, type RunEvent, ToolsureError } from "@toolsure/core";
import { redactionOf } from "@toolsure/runtime";
import type { UIMessageChunk } from "ai";
import { approvalId } from "./approval-id.ts";
import { errorTextOf, explanationOf, HELD_UP, outputOf, type UIStreamOptions, UNFINISHED } from "./stream-options.ts";

type Event<Type> = RunEvent & { type: Type };

/** Writes the tool parts of one assistant message. */
export class CallWriter {
  readonly #options: UIStreamOptions;
  /** The calls that have no outcome yet. One is `answered` if the client's part has its refusal already. */
  readonly #open = new Map<string, { parentCallId?: string; answered?: boolean }>();
  /** The calls of this step that the model is still writing. */
  readonly #drafts = new Set<string>();
  /** Those that the provider is running. */
  readonly #hosted = new Set<string>();
  /**
   * The chunks of resumed calls, which are sent once a call gets somewhere. Until then the client's part keeps its
   * answer, so that the client can send it again after an outage or a lost connection.
   */
  readonly #held = new Map<string, UIMessageChunk>();

  constructor(options: UIStreamOptions) {
    this.#options = options;
  }

  draft({ callId: toolCallId, toolName, text }: Event<"tool_call_delta">): UIMessageChunk[] {
    const chunks: UIMessageChunk[] = [];
    if (!this.#drafts.has(toolCallId))
      chunks.push({ type: "tool-input-start", toolCallId, toolName, providerExecuted: true });
    this.#drafts.add(toolCallId);
    // Under a policy's `audit.redact` there is no text.
    if (text) chunks.push({ type: "tool-input-delta", toolCallId, inputTextDelta: text });
    return chunks;
  }

  /** Whether a chunk is of a call that the model has begun to write, and has not made. */
  isDraft(chunk: UIMessageChunk): boolean {
    return "toolCallId" in chunk && this.#drafts.has(chunk.toolCallId);
  }

  hosted({ id, name, status, input, step }: Event<"hosted_tool">): UIMessageChunk[] {
    const call = { toolCallId: `hosted-${step}-${id}`, dynamic: true, providerExecuted: true };
    const isNews = input !== undefined || !this.#hosted.has(call.toolCallId);
    const about = { toolName: name, input: input ?? {}, toolMetadata: { hosted: true } };
    const shown: UIMessageChunk[] = isNews ? [{ type: "tool-input-available", ...call, ...about }] : [];
    if (status === "started") this.#hosted.add(call.toolCallId);
    else this.#hosted.delete(call.toolCallId);
    if (status === "done") shown.push({ type: "tool-output-available", ...call, output: null });
    if (status === "failed") shown.push({ type: "tool-output-error", ...call, errorText: UNFINISHED });
    return shown;
  }

  /** Forgets the drafts of a reply that is over, and ends the calls that the provider has left open. */
  endReply(): UIMessageChunk[] {
    const chunks = [...this.#hosted].map(unfinished);
    this.#drafts.clear();
    this.#hosted.clear();
    return chunks;
  }

  announce(event: Event<"tool_call">, { isResumed }: { isResumed: boolean }): UIMessageChunk[] {
    const call = { id: event.callId, tool: event.toolName, args: event.args };
    const { parentCallId } = event;
    this.#drafts.delete(call.id);
    this.#open.set(call.id, { parentCallId });
    // Metadata that is left out stays as it was, and a resumed call no longer waits for the browser.
    const shown = inputChunk(call, parentCallId ? { parentCallId } : isResumed ? {} : undefined);
    if (!isResumed) return [shown];
    this.#held.set(call.id, shown);
    return [];
  }

  noteRefusal(callId: string): void {
    const call = this.#open.get(callId);
    if (call) call.answered = true;
  }

  progress({ callId, progress }: Event<"tool_progress">): UIMessageChunk[] {
    const data = { toolCallId: callId, progress: toJson(progress) };
    return [...this.release([callId]), { type: "data-progress", data, transient: true }];
  }

  release(ids: string[]): UIMessageChunk[] {
    const chunks = ids.flatMap((id) => this.#held.get(id) ?? []);
    for (const id of ids) this.#held.delete(id);
    return chunks;
  }

  settle(event: Event<"tool_result">): UIMessageChunk[] {
    const outcome = this.#outcome(event);
    this.#open.delete(event.callId);
    return [...this.release([event.callId]), ...this.#abandon(this.#callsBelow(event.callId)), ...outcome];
  }

  /** `isRepeat`: the run has done nothing in this stream, and only says again what it waits for. */
  pause({ runId, pending }: Event<"paused">, { isRepeat }: { isRepeat: boolean }): UIMessageChunk[] {
    const released = this.release([...this.#held.keys()]);
    const requests = pending.flatMap((call): UIMessageChunk[] => {
      const open = this.#open.get(call.id);
      this.#open.delete(call.id);
      if (call.kind === "result") {
        // One that has waited since an earlier stream has been to `onToolCall` already.
        const metadata = { ...(open?.parentCallId && { parentCallId: open.parentCallId }), waitsIn: runId };
        return open || isRepeat ? [{ ...inputChunk(call, metadata), providerExecuted: false }] : [];
      }
      const { requestReason: reason, descriptor: approvalDescriptor } = explanationOf(call, this.#options);
      const ids = { approvalId: approvalId(runId, call.id), toolCallId: call.id };
      // A call that has waited since an earlier stream is not announced again, and this client may not have it.
      return [
        ...(open ? [] : [inputChunk(call)]),
        { type: "tool-approval-request", ...ids, reason, approvalDescriptor },
      ];
    });
    // The rest wait for other calls. The client sends its answers only once every other part has an output.
    const rest = [...this.#open.keys()].map(
      (toolCallId): UIMessageChunk => ({ type: "tool-output-available", toolCallId, output: HELD_UP }),
    );
    this.#open.clear();
    return [...released, ...requests, ...rest];
  }

  /** Ends the calls of a run that threw. With `keepsAnswers`, the resumed calls that have got nowhere stay as they are. */
  fail({ keepsAnswers }: { keepsAnswers: boolean }): UIMessageChunk[] {
    return this.#abandon([...this.#open.keys()].filter((id) => !(keepsAnswers && this.#held.has(id))));
  }

  #outcome(event: Event<"tool_result">): UIMessageChunk[] {
    const { callId: toolCallId, errorCode = "tool_failed" } = event;
    const redaction = redactionOf(event);
    if (!event.isError) {
      return [{ type: "tool-output-available", toolCallId, output: outputOf(event, this.#options, redaction) }];
    }
    if (errorCode !== "tool_call_denied") {
      const words = errorTextOf(event.error ?? new ToolsureError(errorCode, event.output), this.#options);
      return [{ type: "tool-output-error", toolCallId, errorText: redaction?.apply(words) ?? words }];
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
    return [...this.release(ids), ...ids.map(unfinished)];
  }
}

function inputChunk(
  { id, tool, args }: PendingCall,
  toolMetadata?: Record<string, string>,
): UIMessageChunk & { type: "tool-input-available" } {
  return {
    type: "tool-input-available",
    toolCallId: id,
    toolName: tool,
    input: args,
    // Without it the client's `onToolCall` is handed the call, before the guard has judged it.
    providerExecuted: true,
    ...(toolMetadata && { toolMetadata }),
  };
}

function unfinished(toolCallId: string): UIMessageChunk {
  return { type: "tool-output-error", toolCallId, errorText: UNFINISHED };
}
