import { codeOf, messageOf, toJsonText } from "@toolsure/base";
import {
  AbortError,
  type Content,
  type ContentPart,
  type DatedApproval,
  type Message,
  type RunEvent,
  type ToolMessage,
  ToolsureError,
  textOf,
  type Usage,
  type WrittenCall,
} from "@toolsure/core";
import { cutContent } from "@toolsure/core/internal";
import { type Redaction, redactionOf } from "@toolsure/runtime";
import type { Entry, Part, Spent, Unfinished } from "./log-entry.ts";

const MAX_CHARACTERS = 100_000;
const MAX_IMAGE_BYTES = 2 * 2 ** 20;
const MAX_CAUSES = 8;
/** The guard keeps a value that was approved for a session as a label: this, and a hash. */
const APPROVED_VALUE = "approved:";
// No SVG: opened in a tab of its own, it is a document that can run scripts.
const PICTURES = /^image\/(png|jpeg|gif|webp|avif)$/i;

/** Turns what happens in one run into entries of the log, without the secrets that the policy names. */
export class EntryWriter {
  /** The session's, which knows the secrets of earlier turns, and then the run's, which knows every sub-agent's policy. */
  readonly #redactions = new Set<Redaction>();
  /** The thinking of each reply in progress, by run. Sub-agents think side by side. */
  readonly #thinking = new Map<string, string>();
  /** What has streamed of the top run's latest reply. */
  #said = "";
  readonly #drafts = new Map<string, WrittenCall>();

  constructor(ofSession: Redaction | undefined) {
    if (ofSession) this.#redactions.add(ofSession);
  }

  start(input: readonly Message[]): Entry {
    for (const redaction of this.#redactions) redaction.learn(input);
    return { type: "start", prompt: input.flatMap(({ content }) => this.#parts(content)) };
  }

  event(event: RunEvent): Entry | undefined {
    const ofRun = redactionOf(event);
    if (ofRun) this.#redactions.add(ofRun);
    if (event.type === "steer") for (const redaction of this.#redactions) redaction.learn(event.content);
    const entry = this.#body([...this.#redactions].reduce((shown, redaction) => redaction.event(shown), event));
    return entry && { ...entry, under: event.parentCallId };
  }

  failure(runId: string, thrown: unknown): Entry {
    const usage = thrown instanceof ToolsureError && thrown.usage ? spent(thrown.usage) : undefined;
    const unfinished: Unfinished = {
      text: this.brokenText(this.#said),
      thinking: this.brokenText(this.#thinking.get(runId) ?? ""),
      calls: [...this.#drafts.values()].map((call) => ({ name: call.name, arguments: cut(call.arguments) })),
    };
    if (thrown instanceof AbortError) return { type: "stopped", unfinished, usage };
    const causes: string[] = [];
    for (let link = thrown; link instanceof Error && link.cause && causes.length < MAX_CAUSES; link = link.cause) {
      causes.push(this.text(messageOf(link.cause)));
    }
    const message = this.text(messageOf(thrown));
    const unsaid = causes.filter((cause) => !message.includes(cause));
    return { type: "failed", error: { code: codeOf(thrown) || undefined, message, causes: unsaid }, unfinished, usage };
  }

  approval(callId: string, { approved, at, by, reason, remember }: DatedApproval): Entry & { type: "approval" } {
    const approval = { approved, at, remember, by: by && this.text(by), reason: reason && this.text(reason) };
    return { type: "approval", callId, approval };
  }

  /** For text that is not masked as part of an event. It is cut last, since half a secret would not be recognised. */
  text(text: string): string {
    return cut([...this.#redactions].reduce((shown, redaction) => redaction.apply(shown), text));
  }

  /** For text that has broken off, and so may end in the first part of a secret. */
  brokenText(text: string): string {
    return this.text(this.#withoutHalfSecret(text));
  }

  /** A stored result's content, or a mask if its secrets can't be known. */
  storedContent(result: ToolMessage): Content {
    return [...this.#redactions].some((redaction) => redaction.hidesWhole(result)) ? "[redacted]" : result.content;
  }

  #withoutHalfSecret(text: string): string {
    return [...this.#redactions].reduce((shown, redaction) => redaction.withoutHalfSecret(shown), text);
  }

  #body(event: RunEvent): Entry | undefined {
    // A secret can't be found in text that comes in pieces.
    const showsPieces = this.#redactions.size === 0 && !event.parentRunId;
    switch (event.type) {
      case "step":
        if (!event.parentRunId) this.#said = "";
        return { type: "step", step: event.step };
      case "steer":
        return { type: "steer", content: this.#parts(event.content) };
      case "delta":
        if (!event.parentRunId) this.#said += event.text;
        return showsPieces ? { type: "piece", text: event.text } : undefined;
      case "reasoning":
        this.#thinking.set(event.runId, (this.#thinking.get(event.runId) ?? "") + event.text);
        return showsPieces ? { type: "piece", text: event.text, thinking: true } : undefined;
      case "tool_call_delta": {
        if (!showsPieces) return undefined;
        const { callId: id, toolName: tool, text } = event;
        this.#drafts.set(id, { name: tool, arguments: (this.#drafts.get(id)?.arguments ?? "") + text });
        return { type: "piece", text, call: { id, tool } };
      }
      case "model_output": {
        const { text, strategy, usage } = event;
        const calls = (event.calls ?? []).map((call) => ({ name: cut(call.name), arguments: cut(call.arguments) }));
        return { type: "reply", thinking: this.text(this.#endReply(event)), text: cut(text), calls, strategy, usage };
      }
      case "retry": {
        this.#endReply(event);
        const discarded = event.parentRunId ? "" : this.brokenText(this.#said);
        if (!event.parentRunId) this.#said = "";
        return { type: "retry", reason: event.reason, message: cut(event.message), discarded };
      }
      case "source":
        return { type: "source", url: cut(event.url), title: event.title && cut(event.title) };
      case "hosted_tool": {
        const { id, name, status, input } = event;
        return { type: "hosted_tool", id, name, status, input: input === undefined ? input : cut(toJsonText(input)) };
      }
      case "handoff":
        return { type: "handoff", to: event.to };
      case "left_out":
        return { type: "left_out", message: event.message };
      case "tool_call": {
        const args = cut(toJsonText(event.args));
        const repairs = (event.repairs ?? []).map((repair) => ({ ...repair, message: cut(repair.message) }));
        return { type: "call", callId: event.callId, tool: this.text(event.toolName), args, repairs };
      }
      case "decision": {
        const { callId, decision } = event;
        const why = decision.why && this.text(decision.why);
        const labels = decision.labels?.filter((label) => !label.startsWith(APPROVED_VALUE));
        const remembered = labels?.length !== decision.labels?.length || undefined;
        return {
          type: "decision",
          callId,
          decision: { ...decision, reason: cut(decision.reason), why, labels },
          remembered,
        };
      }
      case "tool_progress": {
        const { callId, progress } = event;
        return { type: "progress", callId, text: cut(typeof progress === "string" ? progress : toJsonText(progress)) };
      }
      case "tool_result": {
        const { callId, errorCode, error, durationMs, cached } = event;
        const data = event.data === undefined ? undefined : cut(toJsonText(event.data));
        // Our own errors say all in their message. The stack of a tool's points into the user's code.
        const isTools = error instanceof Error && !(error instanceof ToolsureError);
        const stack = isTools && error.stack ? this.text(error.stack) : undefined;
        const content = this.#parts(event.content);
        return { type: "result", callId, content, data, errorCode, stack, durationMs, cached };
      }
      case "done": {
        const { status, finishReason, pending, content, usage } = event.result;
        const outcome = { content: cut(content), usage: spent(usage) };
        if (status !== "paused") return { type: status, ...outcome, byStopWhen: finishReason === "stop_when" };
        return {
          type: status,
          ...outcome,
          pending: pending.map(({ id, kind, expiresAt }) => ({ id, kind, expiresAt })),
        };
      }
      default:
        event.type satisfies "partial_output" | "paused";
        return undefined;
    }
  }

  /** Drops what has streamed beside a reply's text, and gives its thinking. */
  #endReply({ runId, parentRunId }: RunEvent): string {
    const thinking = this.#thinking.get(runId) ?? "";
    this.#thinking.delete(runId);
    if (!parentRunId) this.#drafts.clear();
    return thinking;
  }

  #parts(content: Content): Part[] {
    const parts: ContentPart[] = typeof content === "string" ? [{ type: "text", text: content }] : content;
    const words = (text: string): Part => ({ type: "text", text: this.text(text) });
    return parts.map((part) => {
      switch (part.type) {
        case "text":
          return words(part.text);
        case "image": {
          if ("url" in part) return words(`[an image, not loaded: ${part.url}]`);
          const bytes = Buffer.byteLength(part.data, "base64");
          if (PICTURES.test(part.mediaType) && bytes <= MAX_IMAGE_BYTES) return part;
          return words(`[an image, not shown: ${part.mediaType}, ${bytes.toLocaleString("en")} bytes]`);
        }
        case "file": {
          const where =
            "url" in part ? part.url : `${Buffer.byteLength(part.data, "base64").toLocaleString("en")} bytes`;
          const about = [part.mediaType, where].filter(Boolean).join(", ");
          return { type: "file", name: this.text(part.name ?? "A file"), about: this.text(about) };
        }
        default:
          return part satisfies never;
      }
    });
  }
}

function cut(text: string): string {
  return textOf(cutContent(text, MAX_CHARACTERS));
}

/** A run's totals, without its requests. */
export function spent({ requests: _, ...totals }: Usage): Spent {
  return totals;
}
