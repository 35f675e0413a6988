import type { AnyTool, Memory, Schema } from "@toolsure/core";
import type { OpenCall, RunHost, RunState } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import type { RunObserver } from "../observe-run.ts";
import type { RunGate } from "./check-gates.ts";

/** What belongs to one run, beside its state. */
export interface RunScope<Context> {
  signal: AbortSignal;
  /** Fires `signal`. */
  abort(reason: unknown): void;
  observer: RunObserver;
  storage: Pick<RunHost, "checkpoint" | "remember" | "stop" | "keepsRequests">;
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
  keepsRequests(): boolean;
  /** Where the sub-agent's state is kept. Absent if the call could not be entered again, so that it can't pause. */
  keptIn: OpenCall | undefined;
  /** Set by the sub-agent. */
  used?: boolean;
}

/** The key of the `ParentCall` in a tool's context, and of a sub-agent's parts on its `execute`. */
export const SUB_AGENT: unique symbol = Symbol.for("toolsure.subAgent");

/** The parts of the agent that a tool is, if `asTool` made it. */
export function subAgentOf<Context>({ execute }: AnyTool<Context>): AgentParts<Context> | undefined {
  return Reflect.get(execute, SUB_AGENT);
}

/** The tools of the sub-agents among these, at any depth, each once. */
export function toolsBelow<Context>(tools: readonly AnyTool<Context>[]): AnyTool<Context>[] {
  const own = (tool: AnyTool<Context>): AnyTool<Context>[] => [...(subAgentOf(tool)?.registry ?? [])];
  const below = new Set(tools.flatMap(own));
  for (const tool of below) for (const further of own(tool)) below.add(further);
  return [...below];
}
