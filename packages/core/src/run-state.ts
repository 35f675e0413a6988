import type { Json, JsonSchema } from "@toolsure/base";
import type { EndedCall, PendingCall, Strategy } from "./events.ts";
import type { Approval, DatedApproval, Message, ToolCall, ToolMessage, UserMessage } from "./messages.ts";
import { NOT_RUN } from "./not-run.ts";
import type { ModelSettings } from "./provider.ts";
import { emptyUsage, type Usage } from "./usage.ts";

/** What ends a run early. A bound that is left out does not apply. */
export interface Bounds {
  maxSteps: number;
  parseRetries: number;
  callsPerStep: number;
  maxToolCalls?: number;
  tokenBudget?: number;
  costBudget?: number;
  maxRepeatedCalls?: number;
  /** How often one call may give the same result in a row. `maxRepeatedCalls` replaces it. */
  maxSameResults?: number;
  maxConcurrency?: number;
}

/** What the loop has to know of a call's tool, to put the calls of a step in order. */
export interface CallTraits {
  /** By the user's word, or else by its source's hints. */
  access: "reads" | "writes" | "unknown";
  /** The user said that it writes. */
  declaredWrite?: boolean;
  /** Its arguments are plain JSON, so `judged` is the whole of them. Known only for a declared write. */
  plainArgs?: boolean;
  /** The policy has a person decide it in a pause. */
  needsApproval?: boolean;
  isSubAgent?: boolean;
  /** It has no `execute`, so its result comes with a resume. */
  isOutside?: boolean;
  /** It passes the conversation to another agent. */
  isHandoff?: boolean;
  /** It is one of toolsure's own tools, which read only the conversation and the list of tools. */
  isBuiltIn?: boolean;
  /** A rule with `after` covers it or, for a sub-agent, one of the tools below. */
  dependsOnLabels?: boolean;
}

/** A decision as its call keeps it. An `automatic` refusal is toolsure's own, and no person's. */
export type KeptApproval = Approval & { at?: number; automatic?: true };

/** The result that a call has been given from outside. */
export type OutsideAnswer = Pick<ToolMessage, "content" | "rest"> & { errorCode?: string };

/** A call of the step in progress. */
export interface OpenCall {
  call: ToolCall;
  /** Set once the call is known to be valid. */
  traits?: CallTraits;
  /** Set when the call has been counted among the repeats. `warning` is for the model, and goes after the result. */
  repeat?: { warning?: string; tooMany?: boolean };
  /** The validated arguments, for the guard. Once the call is put to a person, allowed or started, it may use no others. */
  judged?: Json;
  /** A person was asked, and `approval` will be their answer. Both times are on the guard's clock. */
  asked?: { at?: number } & Pick<PendingCall, "expiresAt" | "reason" | "unsourced">;
  approval?: KeptApproval;
  /** What a person decided, in a pause or through an approver. */
  decided?: DatedApproval;
  /** For a call that is answered from outside: when its result comes too late, on the guard's clock. */
  resultDue?: number;
  /** It has passed the guard, and now waits for its result from outside. That will be `answer`. */
  isOut?: boolean;
  answer?: OutsideAnswer;
  /** A person has since approved some values for the session, so the guard may no longer ask about this call. */
  recheck?: boolean;
  /** The labels under which it was allowed. If it is entered again, those that it earned itself don't count against it. */
  labels?: string[];
  /** The guard has allowed it, so its quota is spent. */
  allowed?: boolean;
  /** The ids of the earlier calls that have to end first, and that wait for a person. */
  behind?: string[];
  /** Set just before the tool runs. From then on, it may have had its effect. */
  started?: boolean;
  /** The run of the sub-agent that this call started. */
  child?: RunState;
  result?: ToolMessage;
  /** Why the result is an error. */
  errorCode?: string;
}

/** A message that `steer` has sent into a run. */
export type SteeredMessage = UserMessage & Required<Pick<UserMessage, "steered">>;

/** All that a run knows, as plain JSON. */
export interface RunState {
  version: 1;
  runId: string;
  metadata?: Json;
  /** When the run began, on its guard's clock. */
  startedAt?: number;
  bounds: Bounds;
  /** What the answer must fit. */
  output?: JsonSchema;
  /** The conversation. While `calls` is not empty, it ends with the message that made them. */
  messages: Message[];
  /** Where this run's own messages begin; those before came from memory. */
  turnStart: number;
  /** Where its input ends. */
  inputEnd: number;
  calls: OpenCall[];
  /** The latest step's calls, from when they have all ended until `stopWhen` has given its word on them. */
  endedCalls?: EndedCall[];
  /** The messages that wait for the next step. Absent if there are none. */
  inbox?: SteeredMessage[];
  /** How many have been sent through the store. By it, the run's keeper tells which of them it lacks. */
  postedToStore?: number;
  /** The run is ending, and takes no more of them. */
  inboxClosed?: boolean;
  /** The guard's labels that the conversation has earned, sub-agents' too. */
  labels?: string[];
  /** The latest usable reply. */
  reply?: { step: number; content: string; isAnswer: boolean; cutOff: boolean; gaveUp?: boolean; strategy: Strategy };
  /** `stopWhen` has ended the run. */
  stopped?: boolean;
  /** How much of the turn has gone to the outbox, after a pause or a failure, and which calls are there as waiting. */
  remembered?: { turns: number; upTo: number; waiting: string[] };
  /** Turns that memory may not have yet. They are saved with the run first, so that a crash neither loses nor changes one. */
  outbox?: { index: number; turn: Message[] }[];
  /** Whether each pending call that has been decided was approved or answered, sub-agents' calls too. */
  decided?: Record<string, boolean>;
  /** What the run was given that can't be stored, and that it must be given again to go on. The loop does not read it. */
  needs?: { context?: boolean; extraTools?: string[]; stopWhen?: boolean; model?: boolean; providerOptions?: boolean };
  /** The options that the run was given in place of its agent's. The loop does not read them. */
  overrides?: {
    system?: string;
    model?: string[];
    settings?: ModelSettings;
    tokenBudget?: number;
    costBudget?: number;
  };
  /** The names of the handoffs that the run has taken, in order. */
  handoffs?: string[];
  /** Which keeper of the run stored this state. The loop does not read it. */
  savedBy?: string;
  /** How often each call was asked for, by its name and arguments. */
  repeats: Record<string, { count: number; warnedAtStep?: number }>;
  /** The signatures of the last call of the step before, if it is a declared write that has just succeeded. */
  lastWrite?: string[];
  /** `usage.steps` is also the number of the step in progress. */
  usage: Usage;
}

/** The state of a run that has not begun. */
export function startRun(
  run: Pick<RunState, "runId" | "metadata" | "startedAt" | "bounds" | "output">,
  input: Message[],
): RunState {
  return {
    version: 1,
    ...run,
    messages: [...input],
    turnStart: 0,
    inputEnd: input.length,
    calls: [],
    repeats: {},
    usage: emptyUsage(),
  };
}

/** Puts the stored conversation in front of a new run's input. */
export function prependHistory(state: RunState, history: Message[]): void {
  state.messages = [...history, ...state.messages];
  state.turnStart += history.length;
  state.inputEnd += history.length;
}

/** A call's result if the run goes no further. */
export function resultAtStop(open: OpenCall): ToolMessage {
  const { call, started, result } = open;
  const content = started ? OUTCOME_UNKNOWN : `${NOT_RUN.stopped}. It did not run.`;
  return result ?? { role: "tool", callId: call.id, toolName: call.name, content, isError: true, ...decisionsOn(open) };
}

/** What people have decided about a call and its sub-agent's calls, as fields of its result. */
export function decisionsOn({ decided, child }: OpenCall): Pick<ToolMessage, "approval" | "approvedBelow"> {
  const approvedBelow = child ? approvalsIn(child) : [];
  return { ...(decided && { approval: decided }), ...(approvedBelow.length > 0 && { approvedBelow }) };
}

/** The approvals that people have given for a call that has ended, at any depth. */
export function approvalsOf({
  approval,
  approvedBelow = [],
}: Pick<ToolMessage, "approval" | "approvedBelow">): DatedApproval[] {
  return approval?.approved ? [approval, ...approvedBelow] : approvedBelow;
}

/** The approvals that people have given in a run, whether or not they have been carried out. */
export function approvalsIn({ messages, inputEnd, calls }: RunState): DatedApproval[] {
  const ended = messages.slice(inputEnd).filter((message) => message.role === "tool");
  const open = calls.map(({ approval: given, ...call }) => {
    const unspent = given?.at === undefined ? undefined : { ...given, at: given.at };
    return call.result ?? { approval: unspent, ...decisionsOn(call) };
  });
  return [...ended, ...open].flatMap(approvalsOf);
}

/** What the model is told of a call that began, and was not seen to end. */
export const OUTCOME_UNKNOWN = "The run stopped while this call was in progress. Its outcome is unknown.";
