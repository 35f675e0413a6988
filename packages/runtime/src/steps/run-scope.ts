import type { AnyTool, Memory, Schema, ToolsureError } from "@toolsure/core";
import type { OpenCall, RunHost, RunState } from "@toolsure/core/internal";
import type { Billing } from "../models/prices.ts";
import type { RunObserver } from "../observe-run.ts";
import type { StopWhen } from "../run-options.ts";
import type { RunGate } from "./gates.ts";

/** What belongs to one run, beside its state. */
export interface RunScope<Context> {
  signal: AbortSignal;
  /** Fires `signal`. */
  abort(reason: unknown): void;
  observer: RunObserver;
  storage: RunStorage;
  context: Context;
  principal: string | undefined;
  sessionId: string | undefined;
  memory?: Memory;
  extraTools?: readonly AnyTool<Context>[];
  output?: Schema;
  stopWhen?: StopWhen<Context>;
  parent?: ParentCall;
}

/** How a run is kept: by itself in the stores, inside its parent's state, or by a Temporal workflow. */
export interface RunStorage
  extends Partial<Pick<RunHost, "begin" | "checkpoint" | "remember" | "stop" | "keepsRequests">> {
  /** Records that the run has failed. */
  fail?(error: ToolsureError): Promise<void>;
}

/** What a call hands down, in case its tool starts a sub-agent. */
export interface ParentCall {
  runId: string;
  callId: string;
  sessionId: string | undefined;
  /** The runs above the sub-agent, and their gates. */
  ancestors: readonly RunState[];
  gates: readonly RunGate[];
  /** Their options for money, the nearest first. */
  billings: readonly Billing[];
  /** Their `system` texts. */
  instructions: readonly string[];
  /** Whether the top agent's guard, or any below it, asks where values came from. */
  usesSources: boolean;
  observer: RunObserver;
  checkpoint(): Promise<void>;
  keepsRequests(): boolean;
  /** Where the sub-agent's state is kept. Absent if the call could not be entered again, so that it can't pause. */
  savedCall: OpenCall | undefined;
  /** Set by the sub-agent. */
  used?: boolean;
  /** Set by the sub-agent when it has answered: where the values that it read came from. */
  sources?: string;
}

/** Whether there is a place to keep the run while it waits. */
export function canPause({ parent }: Pick<RunScope<never>, "parent">): boolean {
  return !parent || parent.savedCall !== undefined;
}
