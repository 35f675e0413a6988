import { type Context, type Span, SpanKind, trace } from "@opentelemetry/api";
import type { Citation, HostedToolUse, RunEvent, ToolCall, TracedWork } from "@toolsure/core";
import { modelAttributes, settingsAttributes, usageAttributes } from "./attributes.ts";
import type { Failure, SpanMaker } from "./span-maker.ts";
import { outputMessages } from "./write-messages.ts";

type ModelOutput = RunEvent & { type: "model_output" };

/** The `chat` span of one model request. It stays open for the reply's calls, and ends at the time of the reply. */
export class ChatSpan {
  /** What the request runs in. */
  readonly context: Context;
  readonly #maker: SpanMaker;
  readonly #span: Span;
  readonly #calls: ToolCall[] = [];
  #reply: { output: ModelOutput; at: number } | undefined;

  constructor(request: TracedWork & { kind: "request" }, step: number, maker: SpanMaker, parent: Context) {
    this.#maker = maker;
    this.#span = maker.start("chat", request.model, parent, {
      kind: request.provider === "local" ? SpanKind.INTERNAL : SpanKind.CLIENT,
      attributes: { ...modelAttributes(request), ...settingsAttributes(request.settings), "toolsure.step": step },
    });
    this.context = trace.setSpan(parent, this.#span);
  }

  get hasReply(): boolean {
    return this.#reply !== undefined;
  }

  replied(output: ModelOutput): void {
    this.#reply = { output, at: performance.now() };
  }

  addCall(call: ToolCall): void {
    this.#calls.push(call);
  }

  addHostedTool({ id, name, status, input }: HostedToolUse): void {
    const about = { "gen_ai.tool.name": name, "gen_ai.tool.call.id": id, "toolsure.hosted_tool.status": status };
    this.#maker.addEvent(this.#span, "toolsure.hosted_tool", about, () =>
      input === undefined ? {} : { "gen_ai.tool.call.arguments": JSON.stringify(input) },
    );
  }

  // Which pages were read says what the conversation is about, so that is content.
  addSource({ url, title }: Citation): void {
    this.#maker.addEvent(this.#span, "toolsure.source", {}, () => ({
      "url.full": url,
      ...(title && { "toolsure.source.title": title }),
    }));
  }

  /** A failure counts only if no reply has come. */
  end(failure?: Failure): void {
    if (this.#reply) this.#describe(this.#reply.output);
    else if (failure) this.#maker.markFailed(this.#span, failure);
    this.#span.end(this.#reply?.at);
  }

  #describe({ usage, strategy, text, cutOff }: ModelOutput): void {
    const reason = cutOff ? "length" : this.#calls.length > 0 ? "tool_call" : "stop";
    this.#span.setAttributes({
      ...usageAttributes([usage]),
      "gen_ai.response.id": usage.id,
      "gen_ai.response.model": usage.model,
      "gen_ai.response.finish_reasons": [reason],
      "toolsure.strategy": strategy,
    });
    this.#maker.addContent(this.#span, () => ({ "gen_ai.output.messages": outputMessages(text, this.#calls) }));
  }
}
