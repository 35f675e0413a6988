import type { AnyTool, Memory, OpenCall, RunHost, RunState, Schema } from "@toolsure/core";
import type { RunObserver } from "../observe-run.ts";
import type { RunGate } from "./check-gates.ts";

/** What belongs to one run, beside its state. */
export interface RunScope<Context> {
  signal: AbortSignal;
  /** Fires `signal`. */
  abort(reason: unknown): void;
  observer: RunObserver;
  storage: Pick<RunHost, "checkpoint" | "remember" | "stop">;
  context: Context;
  principal: string | undefined;
  sessionId: string | undefined;
  memory?: Memory;
  extraTools?: readonly AnyTool<Context>[];
  output?: Schema;
  parent?: ParentCall;
}

/** What a call hands down, in case its tool starts a sub-agent. */
export interface ParentCall {
  runId: string;
  callId: string;
  sessionId: string | undefined;
  /** The runs above the sub-agent, and their gates. */
  ancestors: readonly RunState[];
  gates: readonly RunGate[];
  observer: RunObserver;
  checkpoint(): Promise<void>;
  /** Where the sub-agent's state is kept. Absent if the call could not be entered again, so that it can't pause. */
  keptIn: OpenCall | undefined;
  /** Set by the sub-agent. */
  used?: boolean;
}

/** The key of the `ParentCall` in a tool's context, and of a sub-agent's parts on its `execute`. */
export const SUB_AGENT: unique symbol = Symbol.for("toolsure.subAgent");
