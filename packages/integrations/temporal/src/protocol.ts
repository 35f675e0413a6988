// What the client, the workflow and the activities say to each other. Stored histories hold these shapes, so a field
// may be added, and none may change its meaning.

import type { JsonObject } from "@toolsure/base";
import type {
  EndedCall,
  Json,
  JsonSchema,
  Limits,
  Message,
  Repair,
  RequestUsage,
  RunEvent,
  RunResult,
  ToolCall,
} from "@toolsure/core";
import type {
  Bounds,
  CallDecision,
  CallOutcome,
  CallTraits,
  Correction,
  GuardAnswer,
  OpenCall,
  Reply,
  RunState,
} from "@toolsure/core/internal";
import type { Fitting, Forgotten, HandOver } from "@toolsure/runtime";
import type { KeptOutcome } from "./payload-limit.ts";

/** The workflow of one run. */
export const WORKFLOW = "toolsureAgent";
/** The workflow that starts a failed run again. */
export const RESTART = "toolsureRestart";
/** The workflow that clears conversations. */
export const CLEAR = "toolsureClear";
/** An update that ends when the run has paused, ended or moved to a new history. */
export const WAIT = "toolsure.wait";
/** An update that takes `Decided`, and then any `ChangedOptions`. */
export const DECIDE = "toolsure.decide";
/** An update that takes a `SteeredMessage` and the size of its largest file, and says whether the run took it. */
export const STEER = "toolsure.steer";
/** A query for the result of a run that is paused. */
export const PAUSED = "toolsure.paused";
/** A query for the part of a `Transcript` between two `Length`s. */
export const TRANSCRIPT = "toolsure.transcript";

/** Whose run it is. A worker makes the run's `context` from this. */
export interface RunIdentity {
  /** The agent's name in the worker's `agents`. */
  agent: string;
  runId: string;
  principal?: string;
  /** Absent if the run was given `null`. */
  sessionId?: string;
  metadata?: Json;
}

/** The workflow's memo, which is read without a worker. */
export interface RunMemo extends RunIdentity {
  /** A hash of the run's input. */
  input: string;
  createdAt: number;
  /** Set while it waits for a person. */
  pausedAt?: number;
  /** How often it has paused. */
  pauses?: number;
  /** Those of its latest pause. The client cuts a result to them, so that no more of it travels than is kept. */
  resultLimits?: ResultLimits;
}

/** How much of a call's result an agent shows its model, and keeps. */
type ResultLimits = Pick<Limits, "toolResultChars" | "keptResultChars" | "fileBytes">;

/** People's decisions and calls' results, by the call's id. */
export type Decided = [id: string, decision: CallDecision][];

/** The run's own options that come anew with decisions. */
export type ChangedOptions = Omit<NonNullable<RunState["overrides"]>, "system">;

/** The workflow's argument: a run that is new, that has failed, or that goes on in a new history. */
export interface SavedRun {
  identity: RunIdentity;
  createdAt: number;
  /** The run's own bounds, which the agent's don't replace. */
  own: Partial<Bounds>;
  state: RunState;
  /** The size of the largest file in the input. Only a worker knows the agent's limit. */
  largestFile?: number;
  /** The holders of sessions that started this run, and may be waiting for it. */
  within?: string[];
  /** Its conversation has been loaded from memory. */
  loaded?: boolean;
  /** Payloads of any size can travel. The client says so first, and then each worker that begins the run. */
  storesPayloads?: boolean;
  /** The state's outbox while it travels. A number stands for that one of the state's messages. */
  outbox?: { index: number; turn: (Message | number)[] }[];
  /** Only from one history to the next. */
  notes?: Notes;
}

/** The argument of the workflow that clears conversations. */
export interface Clearing {
  agent: string;
  which: Forgotten;
  /** The runs that were ended for it, and may still have their sessions. */
  stopped: RunIdentity[];
}

/** What hosts know beside the loop's state, from a start or a resume until the run stops. */
export interface Notes {
  /** By the id of the run or of a sub-agent's. */
  runs: Record<string, { setup: Setup; handed: HandOver }>;
  /** The calls that have been allowed and have no result yet, by id. */
  admitted: Record<string, { sealed: SealedCall; verdict: GuardAnswer; labels?: string[]; deadline?: number }>;
}

/** What the workflow must know of an agent and its workers. */
export interface Setup {
  bounds: Bounds;
  fitting: Fitting;
  leaseMs: number;
  remembers: boolean;
  /** The run has its session's lease, and must give it back. */
  takesTurns?: boolean;
  redacts: boolean;
  /** The agent, or one that it may hand the run to, has a `stopWhen`. Each step with calls ends with an activity that asks it. */
  hasStopWhen?: boolean;
  /** A cancelled request reports what it spent and said, so the workflow waits for that. In older histories it did not. */
  reportsStops?: boolean;
  resultLimits?: ResultLimits;
  /** How far the guard's clock is ahead of the worker's. */
  skewMs: number;
  storesPayloads: boolean;
  continueAsNewAfter?: number;
}

/** What the workflow gives. The client makes `data`, since only it has the schema's transforms. */
export interface Finished {
  result: RunResult;
  output?: { schema: JsonSchema; fitting: Fitting };
}

/** The details of a failure. A run's has the run, from which it can go on; an activity's has what it spent. */
export interface Failed {
  error: WireError;
  run?: SavedRun;
  effects?: Effects;
  /** The activity was to run a tool, which neither this try nor an earlier one has entered. */
  unbegun?: boolean;
  /** As much as had come of the reply that the failure cut short. */
  said?: string;
}

/** The bulk of a state. Within one history, its lists only grow. */
export interface Transcript {
  /** The run's own, which comes with the first messages. */
  system?: string;
  messages: Message[];
  requests: RequestUsage[];
}

/** How far each part of a transcript reaches. */
export type Length = Record<"messages" | "requests", number>;

/** A run or a sub-agent's run, without its bulk. */
export interface Frame {
  /** Its lists are empty, but for `calls`, which has one if any is open. */
  state: RunState;
  length: Length;
  /** For a sub-agent: the call above that started it. */
  via?: { callId: string; toolName: string };
}

/** Where an activity acts: in the last of `frames`, each of which is a sub-agent of the one before. */
export interface Place {
  identity: RunIdentity;
  frames: [Frame, ...Frame[]];
  handed: HandOver;
  /** That of the last frame, if it is short. Otherwise the worker asks for what it does not have. */
  transcript?: Transcript;
}

/** What an activity added to its run, and so to those above. */
export interface Effects {
  labels?: string[];
  requests?: RequestUsage[];
  toolCalls?: number;
  /** Those that no trace on the activity's worker has been given. */
  retries?: (RunEvent & { type: "retry" })[];
  handed?: HandOver;
}

/** A call whose arguments have been parsed, once, in a form that any worker can open. */
export interface SealedCall {
  id: string;
  name: string;
  /** The parsed arguments, as JSON shows them. */
  args: Json;
  /** Where JSON is not the whole of them. */
  exact?: string;
  /** The model's own arguments, where parts of the parsed ones have to be made anew from them. */
  source?: Json;
  /** Stands for the tool's definition. Without it, the call can't run. */
  pin?: string;
  repeatable?: boolean;
  traits?: CallTraits;
  /** Its tool's `needsApproval` is a function, which gets the run's context. */
  checksContext?: boolean;
  subAgent?: { timeoutMs?: number; maxChars: number };
}

/** What the guard and the cache need to know of a call. */
export type Standing = Pick<OpenCall, "approval" | "decided" | "asked" | "allowed" | "started" | "labels">;

/** What each activity takes beside its place, and gives beside its effects. */
export interface Steps {
  /** `load`: the run is new, and gets its history. Otherwise it goes on, and earns the labels of its conversation. With `turn`, it first takes its session. */
  begin(given: {
    load?: boolean;
    own?: Partial<Bounds>;
    largestFile?: number;
    pin?: string;
    turn?: Pick<SavedRun, "within">;
  }): { setup: Setup; history: Message[] } | { sessionIsTaken: true };
  /** Gives the session back. */
  leave(given: null): null;
  /** Only finds out whether the run's context can be made. */
  context(given: null): null;
  /**
   * `isCounted`: its usage is among the effects. In version 1 of the history it is not.
   * `secretsInContent`: those that it repeats. One may be from a PDF whose text only that worker has.
   */
  ask(given: {
    corrections: Correction[];
    output?: JsonSchema;
  }): Reply & { isCounted?: true; secretsInContent?: string[] };
  prepare(given: {
    call: ToolCall;
    judged?: Json;
  }): ({ sealed: SealedCall } | { refused: CallOutcome }) & { repairs?: Repair[] };
  check(given: { sealed: SealedCall; standing: Standing }): GuardAnswer;
  execute(given: { sealed: SealedCall; standing: Standing }): KeptOutcome;
  shouldStop(given: { calls: EndedCall[] | undefined }): boolean;
  remember(given: { turn: Message[]; index: number; createdAt: number }): null;
  redact(given: { error: WireError }): WireError;
  /** The secrets of a sub-agent's run that are in its answer. */
  secretsIn(given: Pick<CallOutcome, "content">): string[];
}

/** What an activity takes. */
export type Given<Name extends keyof Steps> = Parameters<Steps[Name]>[0];
/** What an activity gives. */
export type Gives<Name extends keyof Steps> = ReturnType<Steps[Name]>;

/** An activity's value, and its effects on the run. */
export interface StepResult<Name extends keyof Steps> extends Effects {
  value: Gives<Name>;
}

/** How the workflow reaches the tracers of the worker that it is on. Nothing of it is in the history. */
export type TraceSinks = {
  toolsure: {
    /** `states` are those of `place.frames`, whole. */
    follow(place: Place, states: RunState[], resumed: boolean): void;
    learn(runId: string, value: unknown): void;
    event(event: RunEvent): void;
    failed(state: RunState, error: WireError): void;
  };
};

/** One of our errors as JSON. Of its cause, only the message travels. */
export interface WireError {
  code: string;
  message: string;
  cause?: string;
  fields: JsonObject;
}
