import { messageOf, toJsonText } from "@toolsure/base";
import {
  AbortError,
  type Content,
  type ContentPart,
  type Message,
  type RunEvent,
  ToolsureError,
  textOf,
  type Usage,
} from "@toolsure/core";
import { cutContent } from "@toolsure/core/internal";
import type { Redactor } from "@toolsure/guard";
import { codeOf } from "../command-error.ts";
import type { Entry, Part, Spent } from "./log-entry.ts";

const MAX_CHARACTERS = 100_000;
const MAX_IMAGE_BYTES = 2 * 2 ** 20;
const MAX_CAUSES = 8;
// No SVG: opened in a tab of its own, it is a document that can run scripts.
const PICTURES = /^image\/(png|jpeg|gif|webp|avif)$/i;

/** Turns what happens in one run into entries of the log, without the secrets that the policy names. */
export class EntryWriter {
  readonly #redactor: Redactor | undefined;
  /** The thinking of each reply in progress, by run. Sub-agents think side by side. */
  readonly #thinking = new Map<string, string>();

  constructor(redactor: Redactor | undefined) {
    this.#redactor = redactor;
  }

  start(input: readonly Message[]): Entry {
    this.#redactor?.learn(input);
    return { type: "start", prompt: input.flatMap(({ content }) => this.#parts(content)) };
  }

  event(event: RunEvent): Entry | undefined {
    const entry = this.#body(event);
    return entry && { ...entry, under: event.parentCallId };
  }

  failure(thrown: unknown): Entry {
    const usage = thrown instanceof ToolsureError && thrown.usage ? spent(thrown.usage) : undefined;
    if (thrown instanceof AbortError) return { type: "stopped", usage };
    const causes: string[] = [];
    for (let link = thrown; link instanceof Error && link.cause && causes.length < MAX_CAUSES; link = link.cause) {
      causes.push(this.#text(messageOf(link.cause)));
    }
    const message = this.#text(messageOf(thrown));
    const error = { code: codeOf(thrown), message, causes: causes.filter((cause) => !message.includes(cause)) };
    return { type: "failed", error, usage };
  }

  #body(event: RunEvent): Entry | undefined {
    switch (event.type) {
      case "step":
        return { type: "step", step: event.step };
      case "delta":
      case "reasoning": {
        const thinking = event.type === "reasoning";
        if (thinking) this.#thinking.set(event.runId, (this.#thinking.get(event.runId) ?? "") + event.text);
        // A secret can't be found in text that comes in pieces.
        return this.#redactor || event.parentRunId ? undefined : { type: "piece", text: event.text, thinking };
      }
      case "model_output": {
        const { text, strategy, usage, runId } = event;
        const thinking = this.#thinking.get(runId) ?? "";
        this.#thinking.delete(runId);
        this.#redactor?.learn(text);
        return { type: "reply", thinking: this.#text(thinking), text: this.#text(text), strategy, usage };
      }
      case "retry":
        this.#thinking.delete(event.runId);
        return { type: "retry", reason: event.reason, message: this.#text(event.message) };
      case "tool_call": {
        const args = this.#json(event.args);
        const repairs = (event.repairs ?? []).map((repair) => ({ ...repair, message: this.#text(repair.message) }));
        return { type: "call", callId: event.callId, tool: this.#text(event.toolName), args, repairs };
      }
      case "decision": {
        const decision = { ...event.decision, reason: this.#text(event.decision.reason) };
        return { type: "decision", callId: event.callId, decision };
      }
      case "tool_progress": {
        const { callId, progress } = event;
        return {
          type: "progress",
          callId,
          text: typeof progress === "string" ? this.#text(progress) : this.#json(progress),
        };
      }
      case "tool_result": {
        const { callId, errorCode, error, durationMs, cached } = event;
        const data = event.data === undefined ? undefined : this.#json(event.data);
        // Our own errors say all in their message. The stack of a tool's points into the user's code.
        const isTools = error instanceof Error && !(error instanceof ToolsureError);
        const stack = isTools && error.stack ? this.#text(error.stack) : undefined;
        const content = this.#parts(event.content);
        return { type: "result", callId, content, data, errorCode, stack, durationMs, cached };
      }
      case "done": {
        const { status, messages } = event.result;
        this.#redactor?.learn(messages);
        return { type: status, content: this.#text(event.result.content), usage: spent(event.result.usage) };
      }
      default:
        return undefined;
    }
  }

  #parts(content: Content): Part[] {
    const parts: ContentPart[] = typeof content === "string" ? [{ type: "text", text: content }] : content;
    return parts.map((part) => {
      const words = (text: string): Part => ({ type: "text", text: this.#text(text) });
      if (part.type === "text") return words(part.text);
      if ("url" in part) return words(`[an image, not loaded: ${part.url}]`);
      const bytes = Buffer.byteLength(part.data, "base64");
      if (PICTURES.test(part.mediaType) && bytes <= MAX_IMAGE_BYTES) return part;
      return words(`[an image, not shown: ${part.mediaType}, ${bytes.toLocaleString("en")} bytes]`);
    });
  }

  #json(value: unknown): string {
    return this.#text(toJsonText(this.#redactor ? this.#redactor.apply(value) : value));
  }

  /** Masked before it is cut, since half a secret would not be recognised. */
  #text(text: string): string {
    return textOf(cutContent(this.#redactor?.apply(text) ?? text, MAX_CHARACTERS));
  }
}

function spent({ requests: _, ...totals }: Usage): Spent {
  return totals;
}
