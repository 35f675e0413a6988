import type { Json } from "@toolsure/base";
import type { Citation, Content, DatedApproval, Message } from "./messages.ts";
import type { HostedToolUse } from "./provider.ts";
import type { RequestUsage, Usage } from "./usage.ts";

/** How tools reach the model: its own tool API, a grammar over our protocol, or the protocol in the prompt alone. */
export type Strategy = "native" | "constrained" | "prompted";

/** The guard's word on one call. */
export interface GuardDecision {
  allowed: boolean;
  action: string;
  code: string;
  reason: string;
  tool: string;
  rule?: string;
  wouldAllow?: boolean;
  dryRun?: boolean;
  /** Why `sources` or `careful` had a person asked. */
  why?: string;
  /** The arguments whose values a person can approve for the rest of the session. */
  unsourced?: string[];
  /** What an allowed call earns its conversation, or one that waits for a person would. */
  labels?: string[];
  /** Set if a person decided the call. */
  approval?: DatedApproval;
}

/** A call that waits for a person's approval, or for its result. */
export interface PendingCall {
  /** The key of its decision in `resume`. */
  id: string;
  /** `"result"`: the tool has no `execute`, and the call waits for `{ output }` or `{ error }`. Absent if it waits for approval. */
  kind?: "result";
  tool: string;
  /** What the guard judged, and the tool will get. */
  args: Json;
  /** Why `sources` or `careful` asks, such as "`to` appears only in the text returned by `read_inbox`". */
  reason?: string;
  /** The arguments whose values `{ approved: true, remember: true }` approves for the rest of the session. */
  unsourced?: string[];
  /** In milliseconds since 1970. After it, the call is denied or has timed out, whatever the decision. */
  expiresAt?: number;
}

/** A call that has ended, as `stopWhen` sees it. */
export interface EndedCall {
  id: string;
  name: string;
  /** What the guard judged or, if they were not valid, what the model sent. */
  args: Json;
  /** The text that the model is told. */
  output: string;
  /** It failed, was denied or did not run. */
  isError: boolean;
  /** Why, such as `tool_call_denied`, `invalid_arguments` or `tool_failed`. */
  errorCode?: string;
}

/** What a run gives. */
export interface RunResult {
  /**
   * `"incomplete"`: the answer was cut off at the model's token limit, or `assist` found that the job was not done.
   * `"paused"`: calls wait for a person, or for their results.
   */
  status: "done" | "incomplete" | "paused";
  /** What a paused run waits for. Empty when it is done. */
  pending: PendingCall[];
  /** The model's answer or, in a pause or after `stopWhen`, what it said with its calls. */
  content: string;
  /** With `output`: the answer, parsed and validated. */
  data?: unknown;
  /** `"length"`: the answer was cut off by `maxOutputTokens`. `"stop_when"`: `stopWhen` ended the run. */
  finishReason: "stop" | "length" | "stop_when";
  stepsTaken: number;
  usage: Usage;
  /** The whole conversation, without the agent's `system` text. It can be the start of another run's input. */
  messages: Message[];
  /** The rung that gave the answer. */
  strategy: Strategy;
  runId: string;
  /** The name of the handoff that the run last took, if it took one. */
  handedTo?: string;
  /** The run's `metadata` option. */
  metadata?: Json;
  /** With `returnTrace`: the run's events, without `done` and those that bring a reply in pieces. */
  trace?: RunEvent[];
}

/** What a run with an `output` gives. A paused one has no `data`, so check `status` first if the agent can pause. */
export type OutputResult<Data> = Omit<RunResult, "status" | "data"> &
  ({ status: "done"; data: Data } | { status: "paused"; data: never });

/** What came of one call. */
export interface CallOutcome {
  /** What the model is told. */
  content: Content;
  /** The `data` of `toolResult()`. */
  data?: unknown;
  /** Why the call failed, such as `tool_not_found`, `invalid_arguments`, `tool_call_denied` or `tool_timeout`. */
  errorCode?: string;
  /** What was thrown. */
  error?: unknown;
  /** How long the tool ran, if it did. */
  durationMs?: number;
  /** The result came from the cache, or from an identical call that was in flight. */
  cached?: boolean;
}

/** One change that argument repair made. */
export interface Repair {
  /** Which rule acted. More may be added. */
  kind: string;
  /** Where in the arguments, such as `when.date`. Empty for the whole. */
  path: string;
  message: string;
}

/** Why `assist` did not take a reply as it was. More may be added. */
export type AssistReason =
  | "unsourced_value"
  | "wrong_id"
  | "wrong_value"
  | "repeated_call"
  | "unasked_call"
  | "early_answer"
  | "unmade_call"
  | "failed_call"
  | "false_claim"
  | "small_model";

/** What requests no longer show of the conversation. */
export interface LeftOut {
  /** It does not fit the window, the provider has refused it, or `compact` has put a summary in its place. */
  reason: "window" | "refused" | "compacted";
  /** Says what and how much, in a sentence that quotes none of it. */
  message: string;
  /** The calls whose arguments or results are newly cut or left out. */
  callIds: string[];
}

/** A native call as the provider sent it. */
export interface WrittenCall {
  name: string;
  /** The text of its arguments, before any repair. */
  arguments: string;
}

// An interface would have to be exported, or an app's declarations could not name the type of a stream.
type AboutCall = { callId: string; toolName: string };

/** An event before it is stamped with its run and step. */
export type EventBody =
  /** A step begins: one reply of the model, and the calls in it. */
  | { type: "step" }
  /** The model is about to see a message that `steer` sent. If it has just answered, that answer is not the last. */
  | { type: "steer"; content: Content; text: string }
  /** Text for the user, as it arrives. Never protocol. */
  | { type: "delta"; text: string }
  /** The model's thinking, as it arrives. */
  | { type: "reasoning"; text: string }
  /** More of a call's arguments, as the model writes them. Nothing has checked them, and the call may never be made. */
  | ({ type: "tool_call_delta"; text: string } & AboutCall)
  /** With `output`: the answer so far, read as far as it goes, and not validated. */
  | { type: "partial_output"; data: unknown }
  /** The reply draws on this page. */
  | ({ type: "source" } & Citation)
  /** The provider runs a tool of its own, such as a web search. */
  | ({ type: "hosted_tool" } & HostedToolUse)
  /** A whole reply, as the model wrote it. `calls` are its native calls. `cutOff`: it reached the token limit. */
  | {
      type: "model_output";
      text: string;
      calls?: WrittenCall[];
      strategy: Strategy;
      usage: RequestUsage;
      cutOff?: boolean;
    }
  /** From the next step on, the agent of this handoff has the conversation. */
  | { type: "handoff"; to: string }
  /** The model is asked again, or `assist` has changed its reply: discard the text of this step so far. */
  | {
      type: "retry";
      reason: "request_failed" | "malformed_reply" | "step_down" | "fallback" | "context_overflow" | AssistReason;
      message: string;
    }
  /** From here on, requests leave out part of the conversation, which is stored whole all the same. */
  | ({ type: "left_out" } & LeftOut)
  /** The model asked for a tool. `args` is a copy of what the guard will judge, after any `repairs`. `unchecked`: the tool's schema has not passed them. */
  | ({ type: "tool_call"; args: Json; repairs?: Repair[]; unchecked?: true } & AboutCall)
  | ({ type: "decision"; decision: GuardDecision } & AboutCall)
  | ({ type: "tool_progress"; progress: unknown } & AboutCall)
  /** Results come in call order. `output` is the text of `content`. */
  | ({ type: "tool_result"; output: string; isError: boolean } & AboutCall & CallOutcome)
  /** The run has been saved, and waits for these calls to be decided. `done` follows. */
  | { type: "paused"; pending: PendingCall[] }
  | { type: "done"; result: RunResult };

/** One thing that happened in a run. More types may be added, so ignore those that you don't know. */
export type RunEvent = EventBody & {
  runId: string;
  step: number;
  /** On a sub-agent's event: the run, and the call in it, that started the sub-agent. */
  parentRunId?: string;
  parentCallId?: string;
};

/** Whether an event is a piece of a reply that is still being written. A later event has the whole. */
export function isPiece({ type }: Pick<EventBody, "type">): boolean {
  return type === "delta" || type === "reasoning" || type === "tool_call_delta" || type === "partial_output";
}
