import { type Context, type Span, trace } from "@opentelemetry/api";
import { toJsonText } from "@toolsure/base";
import type { GuardDecision, RunEvent } from "@toolsure/core";
import { decisionAttributes } from "./attributes.ts";
import type { Failure, SpanMaker } from "./span-maker.ts";

const MAX_UNKNOWN_NAME_CHARS = 64;

/** The `execute_tool` span of one call. It lasts while the tool runs, and is an instant if the tool does not. */
export class CallSpan {
  readonly toolName: string;
  decision: GuardDecision | undefined;
  readonly #call: RunEvent & { type: "tool_call" };
  readonly #maker: SpanMaker;
  readonly #parent: Context;
  #started: { span: Span; startTime: number } | undefined;

  constructor(call: RunEvent & { type: "tool_call" }, maker: SpanMaker, parent: Context) {
    this.toolName = call.toolName;
    this.#call = call;
    this.#maker = maker;
    this.#parent = parent;
  }

  /** The context for the tool's own work. The span starts when it is first asked for. */
  enter(): Context {
    return trace.setSpan(this.#parent, this.#start(true).span);
  }

  end({ errorCode, output, cached, durationMs }: RunEvent & { type: "tool_result" }): void {
    const ran = this.#started !== undefined;
    const { span, startTime } = this.#start(this.decision !== undefined || errorCode === "invalid_arguments");
    if (cached) span.setAttribute("toolsure.tool.cached", true);
    if (errorCode) this.#maker.markFailed(span, { type: errorCode, message: output });
    else this.#maker.addContent(span, () => ({ "gen_ai.tool.call.result": output }));
    // A result is announced after those of earlier calls, which may be long after the tool returned.
    span.end(ran ? (durationMs === undefined ? Date.now() : startTime + durationMs) : startTime);
  }

  /** The run failed or paused before this call had a result. A call that the guard never saw gets no span. */
  cutShort(failure: Failure | undefined): void {
    if (!this.decision && !this.#started) return;
    const { span } = this.#start(true);
    if (failure) this.#maker.markFailed(span, failure);
    else span.setAttribute("toolsure.tool.waiting", true);
    span.end(Date.now());
  }

  #start(isKnownTool: boolean): { span: Span; startTime: number } {
    if (this.#started) return this.#started;
    const { toolName, callId, step, args, repairs } = this.#call;
    const startTime = Date.now();
    // Backends group spans by name, so a name that the model made up stays out of it.
    const span = this.#maker.start("execute_tool", isKnownTool ? toolName : undefined, this.#parent, {
      startTime,
      attributes: {
        "gen_ai.tool.name": isKnownTool ? toolName : toolName.slice(0, MAX_UNKNOWN_NAME_CHARS),
        "gen_ai.tool.type": "function",
        "gen_ai.tool.call.id": callId,
        "toolsure.step": step,
        "toolsure.tool.repairs": repairs?.map(({ kind }) => kind),
        ...(this.decision && decisionAttributes(this.decision)),
      },
    });
    this.#maker.addContent(span, () => ({
      "gen_ai.tool.call.arguments": toJsonText(args),
      "toolsure.guard.reason": this.decision?.reason,
      "toolsure.guard.why": this.decision?.why,
    }));
    this.#started = { span, startTime };
    return this.#started;
  }
}
