import { type Context, context, type Span, trace } from "@opentelemetry/api";
import type {
  Message,
  RequestUsage,
  RunEvent,
  RunResult,
  RunStart,
  RunTrace,
  ToolsureError,
  TracedWork,
} from "@toolsure/core";
import { modelAttributes, usageAttributes } from "./attributes.ts";
import { CallSpan } from "./call-span.ts";
import { ChatSpan } from "./chat-span.ts";
import type { Failure, SpanMaker } from "./span-maker.ts";
import { inputMessages, outputMessages } from "./write-messages.ts";

/** The `invoke_agent` span of one run, and the spans under it. All of them end when the run does. */
export class RunSpans implements RunTrace {
  readonly #maker: SpanMaker;
  readonly #span: Span;
  readonly #context: Context;
  readonly #onEnd: () => void;
  readonly #calls = new Map<string, CallSpan>();
  /** Counted here, since a result's usage includes sub-agents and the time before a pause, which have their own spans. */
  readonly #requests: RequestUsage[] = [];
  /** The run's input, and the messages that have steered it. */
  readonly #input: Message[];
  #chat: ChatSpan | undefined;
  #step = 0;

  /** `caller` is the call that a sub-agent runs below. Its tool's name is the sub-agent's. */
  constructor(run: RunStart, maker: SpanMaker, caller: CallSpan | undefined, onEnd: () => void) {
    const parent = caller?.enter() ?? context.active();
    const agentName = caller?.toolName;
    this.#maker = maker;
    this.#span = this.#maker.start("invoke_agent", agentName, parent, {
      attributes: { ...modelAttributes(run), "gen_ai.agent.name": agentName, "toolsure.run.resumed": run.resumed },
    });
    this.#context = trace.setSpan(parent, this.#span);
    this.#onEnd = onEnd;
    this.#input = [...run.input];
    this.#maker.addContent(this.#span, () => ({
      "gen_ai.input.messages": inputMessages(run.input),
      "enduser.id": run.principal,
    }));
  }

  /** The span of a call that is under way. */
  callOf(callId: string): CallSpan | undefined {
    return this.#calls.get(callId);
  }

  around(about: TracedWork, work: () => void): void {
    const inner = about.kind === "request" ? this.#startChat(about) : this.#calls.get(about.callId)?.enter();
    context.with(inner ?? this.#context, work);
  }

  event(event: RunEvent): void {
    this.#step = event.step;
    // A reply's calls are the events that follow it.
    if (this.#chat?.hasReply && event.type !== "tool_call") this.#endChat();
    switch (event.type) {
      case "model_output":
        this.#requests.push(event.usage);
        this.#chat?.replied(event);
        break;
      case "retry":
        this.#span.addEvent("toolsure.retry", { "toolsure.retry.reason": event.reason, "toolsure.step": event.step });
        this.#endChat({ type: event.reason, message: event.message });
        break;
      case "steer":
        this.#span.addEvent("toolsure.steer", { "toolsure.step": event.step });
        this.#input.push({ role: "user", content: event.content });
        this.#maker.addContent(this.#span, () => ({ "gen_ai.input.messages": inputMessages(this.#input) }));
        break;
      case "left_out":
        this.#span.addEvent("toolsure.left_out", {
          "toolsure.left_out.reason": event.reason,
          "toolsure.step": event.step,
        });
        break;
      case "handoff":
        this.#span.addEvent("toolsure.handoff", { "toolsure.handoff.to": event.to, "toolsure.step": event.step });
        break;
      case "hosted_tool":
        this.#chat?.addHostedTool(event);
        break;
      case "source":
        this.#chat?.addSource(event);
        break;
      case "tool_call":
        this.#chat?.addCall({ id: event.callId, name: event.toolName, args: event.args });
        this.#calls.set(event.callId, new CallSpan(event, this.#maker, this.#context));
        break;
      case "decision": {
        const call = this.#calls.get(event.callId);
        if (call) call.decision = event.decision;
        break;
      }
      case "tool_result":
        this.#calls.get(event.callId)?.end(event);
        this.#calls.delete(event.callId);
        break;
      case "done":
        this.#finish(event.result);
        break;
      default:
        event.type satisfies
          | "partial_output"
          | "tool_call_delta"
          | "step"
          | "delta"
          | "reasoning"
          | "tool_progress"
          | "paused";
    }
  }

  failed({ code, message }: ToolsureError): void {
    const failure = { type: code, message };
    this.#endChat(failure);
    this.#maker.markFailed(this.#span, failure);
    this.#end("failed", failure);
  }

  #startChat(request: TracedWork & { kind: "request" }): Context {
    if (this.#chat?.hasReply) this.#endChat();
    this.#chat ??= new ChatSpan(request, this.#step, this.#maker, this.#context);
    return this.#chat.context;
  }

  #endChat(failure?: Failure): void {
    this.#chat?.end(failure);
    this.#chat = undefined;
  }

  #finish({ status, content, finishReason }: RunResult): void {
    if (status !== "paused") {
      this.#span.setAttribute("gen_ai.response.finish_reasons", [finishReason]);
      this.#maker.addContent(this.#span, () => ({ "gen_ai.output.messages": outputMessages(content) }));
    }
    this.#end(status);
  }

  #end(status: string, failure?: Failure): void {
    this.#onEnd();
    for (const call of this.#calls.values()) call.cutShort(failure);
    this.#calls.clear();
    this.#span.setAttributes({
      ...usageAttributes(this.#requests),
      "toolsure.run.status": status,
      "toolsure.run.steps": this.#step,
    });
    this.#span.end();
  }
}
