import { logError, toJson } from "@toolsure/base";
import { AbortError, type RunEvent, type RunResult, ToolsureError } from "@toolsure/core";
import { redactedEvent, redactionOf } from "@toolsure/runtime";
import type { UIMessageChunk } from "ai";
import { KeptChunks } from "./kept-chunks.ts";
import type { ChatMetadata } from "./protocol.ts";
import { errorTextOf, isWebLink, type UIStreamOptions } from "./stream-options.ts";
import { CallWriter } from "./write-calls.ts";

/** Turns the events of one run, in order, into the chunks of one assistant message. */
export class ChunkWriter {
  readonly #options: UIStreamOptions;
  readonly #calls: CallWriter;
  /** The runs that have begun a step here. The calls of any other are those that it was resumed with. */
  readonly #stepped = new Set<string>();
  #block: { kind: "text" | "reasoning"; id: string } | undefined;
  #blocks = 0;
  #events = 0;
  #inStep = false;
  /** What the step has put in the message. The protocol can't move or remove one part, so the step is then sent anew. */
  #step = new KeptChunks();
  #hasSpoken = false;

  constructor(options: UIStreamOptions) {
    this.#options = options;
    this.#calls = new CallWriter(options);
  }

  write(event: RunEvent): UIMessageChunk[] {
    const endsStep = !event.parentCallId && ["step", "paused", "done"].includes(event.type);
    return [...this.#noted(endsStep ? this.#withoutDrafts() : []), ...this.#noted(this.#chunksFor(event))];
  }

  #chunksFor(real: RunEvent): UIMessageChunk[] {
    // The app's functions get a result as it is, and what they make of it is masked.
    const event = real.type === "tool_result" ? real : redactedEvent(real);
    this.#events++;
    if (event.type === "reasoning" && this.#options.sendReasoning === false) return [];
    // A secret can't be found in text that comes in pieces, and these pieces were not written for the user.
    const isAside = event.type === "reasoning" || (event.type === "delta" && event.parentCallId);
    if (isAside && redactionOf(event)) return [];
    const isResumed = !this.#stepped.has(event.runId);
    switch (event.type) {
      case "step":
        this.#stepped.add(event.runId);
        if (event.parentCallId) return [...this.#calls.release([event.parentCallId]), ...fromSubAgent(event)];
        return [...this.#endStep(), this.#startStep()];
      case "delta":
      case "reasoning":
        if (event.parentCallId) return fromSubAgent(event, event.text);
        if (event.type === "delta") return this.#ofReply(event, () => this.#say(event.text));
        return this.#ofReply(event, () => this.#append("reasoning", event.text));
      case "tool_call_delta":
        // Text stays open, since its last word may have been held back, and come after the call.
        return this.#ofReply(event, () => [
          ...(this.#block?.kind === "reasoning" ? this.#endBlock() : []),
          ...this.#calls.draft(event),
        ]);
      case "hosted_tool":
        return this.#ofReply(event, () => [...this.#endBlock(), ...this.#calls.hosted(event)]);
      case "partial_output":
        return this.#ofReply(event, () => [outputChunk(event.data)]);
      case "source": {
        const { url, title } = event;
        return this.#ofReply(event, () => (isWebLink(url) ? [{ type: "source-url", sourceId: url, url, title }] : []));
      }
      case "handoff":
        return event.parentCallId ? [] : [{ type: "data-handoff", data: { to: event.to } }];
      case "steer":
        // The message that is being written is the assistant's, so the user's words are no part of it.
        return [{ type: "data-steer", data: { text: event.text }, transient: true }];
      case "retry":
        return event.parentCallId ? fromSubAgent(event) : this.#discard();
      case "tool_call":
        return [...this.#endBlock(), ...this.#calls.announce(event, { isResumed })];
      case "decision":
        if (isResumed && event.decision.approval?.approved === false) this.#calls.noteRefusal(event.callId);
        return [];
      case "tool_progress":
        return this.#calls.progress(event);
      case "tool_result":
        return this.#calls.settle(event);
      case "paused":
        return this.#calls.pause(event, { isRepeat: this.#events === 1 });
      case "done":
        return this.#finish(event.result);
      default:
        event.type satisfies "model_output" | "left_out";
        return [];
    }
  }

  /** The last chunks of a run that threw. */
  fail(error: unknown): UIMessageChunk[] {
    const keepsAnswers = error instanceof ToolsureError && error.code === "store_unavailable";
    const closing = [...this.#withoutDrafts(), ...this.#calls.fail({ keepsAnswers }), ...this.#endStep()];
    const messageMetadata: ChatMetadata = { interrupted: error instanceof AbortError ? "stopped" : "failed" };
    // A run that has taken no step may well go on yet, and the client never takes a mark back.
    if (this.#stepped.size > 0) closing.push({ type: "message-metadata", messageMetadata });
    if (error instanceof AbortError) return [...closing, { type: "abort" }];
    // Masked and unheard, it would be lost.
    if (!this.#options.onError) logError("a run failed:", error);
    return [
      ...closing,
      { type: "error", errorText: errorTextOf(error, this.#options) },
      { type: "finish", finishReason: "error" },
    ];
  }

  #noted(chunks: UIMessageChunk[]): UIMessageChunk[] {
    for (const chunk of chunks) {
      if (chunk.type === "start-step" || chunk.type === "reset-step") this.#step = new KeptChunks();
      else this.#step.add(chunk);
    }
    return chunks;
  }

  /** Shows a piece of the model's reply, unless it is a sub-agent's. */
  #ofReply({ parentCallId }: RunEvent, write: () => UIMessageChunk[]): UIMessageChunk[] {
    return parentCallId ? [] : write();
  }

  /** The chunks that take the step's drafts off the page. None if it has no draft. */
  #withoutDrafts(): UIMessageChunk[] {
    const rest = this.#step.all.filter((chunk) => !this.#calls.isDraft(chunk));
    return rest.length < this.#step.all.length ? [{ type: "reset-step" }, ...rest] : [];
  }

  /** A first word that might have begun a call is held until the reply ends. It still belongs in front of the calls. */
  #say(text: string): UIMessageChunk[] {
    if (this.#hasSpoken) return this.#append("text", text);
    this.#hasSpoken = true;
    const drafts = this.#step.all.filter((chunk) => this.#calls.isDraft(chunk));
    return [...this.#withoutDrafts(), ...this.#append("text", text), ...drafts];
  }

  #startStep(): UIMessageChunk {
    this.#inStep = true;
    this.#hasSpoken = false;
    return { type: "start-step" };
  }

  #endStep(): UIMessageChunk[] {
    const chunks = [...this.#endBlock(), ...this.#calls.endReply()];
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

  // A step is retried only before its calls are made, so all that it has shown is void.
  #discard(): UIMessageChunk[] {
    this.#hasSpoken = false;
    this.#endBlock();
    this.#calls.endReply();
    return this.#inStep && this.#step.all.length > 0 ? [{ type: "reset-step" }] : [];
  }

  #finish({ status, content, data, finishReason }: RunResult): UIMessageChunk[] {
    const endsWithCalls = status === "paused" || finishReason === "stop_when";
    // A finished run that is repeated gives its result and nothing else.
    const isRepeat = !endsWithCalls && !this.#inStep && content !== "";
    return [
      ...(isRepeat ? [this.#startStep(), ...this.#append("text", content)] : []),
      ...(data === undefined ? [] : [outputChunk(data)]),
      ...this.#endStep(),
      { type: "finish", finishReason: endsWithCalls ? "tool-calls" : finishReason },
    ];
  }
}

/** Each takes the place of the one before it, since they share an id. */
function outputChunk(data: unknown): UIMessageChunk {
  return { type: "data-output", id: "output", data: toJson(data) };
}

/** A sub-agent's words are not the answer, so they go to the client's `onData` and not into the message. */
function fromSubAgent({ type, parentCallId }: RunEvent, text?: string): UIMessageChunk[] {
  return [{ type: "data-subagent", data: { toolCallId: parentCallId, type, text }, transient: true }];
}
