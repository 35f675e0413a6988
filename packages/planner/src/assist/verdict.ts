import type { AssistReason, ToolSpec } from "@toolsure/core";
import type { NextCall } from "./next-calls.ts";
import type { ProposedCall } from "./turn.ts";

/** What is wrong with a reply. `message` names tools and parameters but no values, since those may be secret. */
export interface Objection {
  reason: AssistReason;
  message: string;
}

/** A reason to ask the model again. */
export interface Doubt extends Objection {
  /** The calls to choose from. Empty to ask for an answer, and absent to leave the model free. */
  next?: NextCall[];
  /** The tool that finds more tools, as one more choice. */
  finder?: ToolSpec;
  /** Something for the model to know. */
  note?: string;
  /** The call can't be right, so it does not run however often the model sends it. */
  isCertain?: boolean;
  /** The calls run after all, if the model can't answer without them. */
  isOnTrial?: boolean;
}

/** What to do in place of a reply: ask again, go on with other calls, or end the run with words of ours. */
export type Verdict = Doubt | (Objection & { calls: ProposedCall[] }) | (Objection & { giveUp: string });
