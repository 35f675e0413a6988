import type { Json } from "@toolsure/base";
import type { ToolsureError } from "./errors.ts";
import type { AssistReason, CallOutcome, EventBody, GuardDecision, Repair, Strategy, WrittenCall } from "./events.ts";
import type { Citation, Message, Omissions, OpaqueState, ToolCall, ToolMessage } from "./messages.ts";
import type { ToolSpec } from "./provider.ts";
import type { CallTraits, OpenCall, RunState } from "./run-state.ts";
import type { RequestUsage } from "./usage.ts";

/** A reply that could not be used, and why. The model sees these on its next try; the conversation never does. */
export interface Correction {
  text: string;
  problem: string;
  /** It was an answer, but not one that fits the run's `output`. */
  wasAnswer?: boolean;
  /** It could be read, but `assist` took it back. */
  redirect?: Redirect;
}

/** What `assist` asks for in place of a reply that it has taken back. */
export interface Redirect {
  /** The calls that were taken back. */
  calls: Omit<ToolCall, "id">[];
  /** The tools to choose from, with their parameters narrowed to known values. Empty for an answer; absent for any reply. */
  tools?: ToolSpec[];
  /** The reply may not be an answer. */
  mustCall?: boolean;
  /** The calls that were taken back run after all, if the model can't answer without them. */
  isOnTrial?: boolean;
  /** Something for the model to know. */
  note?: string;
}

/** What a reply turned out to be. */
export type ReplyOutcome =
  /** A call has an `id` if its arguments have been streamed under one. */
  | { kind: "calls"; content: string; calls: (Omit<ToolCall, "id"> & { id?: string })[] }
  /** `gaveUp`: the content is ours, and says that the job was not done. */
  | { kind: "final"; content: string; gaveUp?: boolean }
  /** `problem` says what was wrong, and its last sentence tells the model what to do. */
  | { kind: "malformed"; problem: string; wasAnswer?: boolean };

/** One reply of the model, read. A `"withdrawn"` one was taken back by `assist`. */
export type Reply = (ReplyOutcome | { kind: "withdrawn"; problem: string; redirect: Redirect }) & {
  /** As the model wrote it. */
  text: string;
  cutOff: boolean;
  strategy: Strategy;
  /** The host has counted it already. */
  usage: RequestUsage;
  written?: WrittenCall[];
  citations?: Citation[];
  opaque?: OpaqueState;
  omitted?: Omissions;
  /** With a sub-agent's answer: where the values that it has read came from. */
  sources?: string;
  /** Set if the outcome is not what the model wrote. */
  intervention?: { reason: AssistReason; message: string };
};

/** A call for the guard: a valid one, or one that goes there only to be denied on the record. `args` is what its tool would get. */
export interface ReadyCall {
  id: string;
  name: string;
  args: unknown;
  /** It may be entered again after a crash: its tool is idempotent, or is a sub-agent, which goes on where it was. */
  repeatable?: boolean;
  traits?: CallTraits;
}

/** A call that is ready for the guard, or the reason that it is not. */
export type Preparation = ({ ready: ReadyCall } | { refused: CallOutcome }) & { repairs?: Repair[] };

/** What came of a call that ran. */
export type CallExecution = CallOutcome & Pick<ToolMessage, "subAgentSources" | "rest" | "secretsInContent">;

/** The guard's word on a call. */
export interface GuardAnswer {
  decision: GuardDecision;
  /** What the model is told if the call is denied. */
  denial: string;
  /** Set if the call is neither allowed nor denied, but waits for a person. */
  asked?: OpenCall["asked"];
  resultDue?: OpenCall["resultDue"];
}

/** Everything outside the loop: the model, the tools, the guard, storage and chance. */
export interface RunHost {
  /** For a sub-agent, the runs above it. Their budgets bound it, and their usage includes its own. */
  readonly ancestors: readonly RunState[];
  /** Does what comes before the first step, such as waiting for the session and loading the conversation. */
  begin(): Promise<void>;
  /** Gets the model's next reply, and adds each request to the usage. Like `prepare`, `check` and `execute`, it rejects on an abort. */
  ask(state: RunState, corrections: Correction[]): Promise<Reply>;
  /** What has come of the reply that `ask` did not finish. Undefined if the turn is to be kept with no mark of the failure. */
  interruptedReply(): string | undefined;
  /** Repairs and validates a call. One that is taken up again has `judged`, whose defaults stay as they were. */
  prepare(call: ToolCall, judged?: Json): Promise<Preparation>;
  /** Has the guard judge a call. */
  check(call: ReadyCall, open: OpenCall): Promise<GuardAnswer>;
  /** Runs a call's tool. A tool's failure is an outcome too. A sub-agent that has paused gives no outcome. */
  execute(call: ReadyCall, open: OpenCall): Promise<CallExecution | undefined>;
  /** Whether `stopWhen` ends the run after `state.endedCalls`. */
  shouldStop?(state: RunState): Promise<boolean>;
  /** The answer as the run's `output` parses it, if it has one. */
  dataOf(answer: string): Promise<{ data: unknown } | undefined>;
  /** Saves the state, if the agent has a `runs` store. Rejects if the run is no longer ours. It works after an abort, as the next two do. */
  checkpoint(): Promise<void>;
  /** Stores a turn. `index` counts this run's turns, so that one that is stored again after a crash can be known. */
  remember(turn: Message[], index: number): Promise<void>;
  /** Saves the run as stopped, and lets go of it and of its session. */
  stop(status: "done" | "paused"): Promise<void>;
  /** Records that the run has failed. Gives the error that its caller may see. */
  fail(error: ToolsureError): Promise<ToolsureError>;
  /** Settles when the reader is ready for more. */
  emit(event: EventBody): Promise<void>;
  newCallId(): string;
  /** Fires the run's signal, so that whatever is still running stops. */
  abort(reason: unknown): void;
  throwIfAborted(): void;
  /** Whether requests for approval stay open if the run fails. They don't if it has been cancelled. */
  keepsRequests(): boolean;
}
