import type { RunEvent, RunResult, RunStart, RunTrace, ToolsureError, Tracer } from "@toolsure/core";
import { notify } from "@toolsure/runtime";

/**
 * A tracer made of hooks: extend it, and write those that you need. One tracer sees many runs at once,
 * so each hook's last argument says whose it is. A hook is never waited for, and its failure is only a warning.
 */
export abstract class BaseTracer implements Tracer {
  /** A run begins, or goes on after a pause. */
  onRunStart?(run: RunStart): unknown;
  /** A step begins. The first is 1. */
  onStepStart?(step: number, run: RunStart): unknown;
  /** The model is about to see a message that `steer` sent. */
  onSteer?(step: number, message: RunEvent & { type: "steer" }, run: RunStart): unknown;
  /** A whole reply, as the model wrote it. */
  onModelOutput?(step: number, text: string, run: RunStart): unknown;
  /** The model asked for a tool. */
  onToolCall?(step: number, call: RunEvent & { type: "tool_call" }, run: RunStart): unknown;
  /** A call has its result, which may be a failure or a denial. */
  onToolResult?(step: number, result: RunEvent & { type: "tool_result" }, run: RunStart): unknown;
  /** The provider starts or ends a tool of its own. */
  onHostedTool?(step: number, use: RunEvent & { type: "hosted_tool" }, run: RunStart): unknown;
  /** The reply cites a page. */
  onSource?(step: number, source: RunEvent & { type: "source" }, run: RunStart): unknown;
  /** The agent of the handoff `to` takes the conversation over. */
  onHandoff?(step: number, to: string, run: RunStart): unknown;
  /** The run is done, or has paused. */
  onRunEnd?(result: RunResult, run: RunStart): unknown;
  /** The run has failed. `onRunEnd` is not called. */
  onRunError?(error: ToolsureError, run: RunStart): unknown;

  /** Called by the agent for each run. */
  trace(run: RunStart): RunTrace {
    // A failure here, even a late one, must not cost the run its other hooks.
    notify("tracer", () => this.onRunStart?.(run));
    return { event: (event) => this.#dispatch(event, run), failed: (error) => this.onRunError?.(error, run) };
  }

  #dispatch(event: RunEvent, run: RunStart): unknown {
    switch (event.type) {
      case "step":
        return this.onStepStart?.(event.step, run);
      case "steer":
        return this.onSteer?.(event.step, event, run);
      case "model_output":
        return this.onModelOutput?.(event.step, event.text, run);
      case "tool_call":
        return this.onToolCall?.(event.step, event, run);
      case "tool_result":
        return this.onToolResult?.(event.step, event, run);
      case "hosted_tool":
        return this.onHostedTool?.(event.step, event, run);
      case "source":
        return this.onSource?.(event.step, event, run);
      case "handoff":
        return this.onHandoff?.(event.step, event.to, run);
      case "done":
        return this.onRunEnd?.(event.result, run);
      default:
        event.type satisfies
          | "partial_output"
          | "tool_call_delta"
          | "delta"
          | "reasoning"
          | "retry"
          | "left_out"
          | "decision"
          | "tool_progress"
          | "paused";
        return undefined;
    }
  }
}
