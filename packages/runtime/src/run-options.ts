import type {
  AnyTool,
  Approval,
  ChatMessage,
  EndedCall,
  Json,
  Message,
  ModelSettings,
  Provider,
  RunEvent,
  Schema,
  Usage,
} from "@toolsure/core";

/** What `prepareStep` is told. */
export interface StepInfo<Context = unknown> {
  /** The first is 1. */
  step: number;
  messages: Message[];
  context: Context;
  usage: Usage;
}

/** What `prepareStep` may change. The stored conversation stays as it is. */
export interface StepChanges<Name extends string = string> {
  system?: string;
  /** Only these tools are offered, and a call to any other is refused. */
  activeTools?: readonly Name[];
  /** With `"required"`, the model must call one of the tools on offer, and an answer is asked for again. */
  toolChoice?: "auto" | "required";
  messages?: readonly (Message | ChatMessage)[];
  /** A name with the prefix of one of the agent's models keeps its `apiKey` and `baseUrl`; no other does. */
  model?: string | Provider;
  /** Laid over the agent's settings. */
  settings?: ModelSettings;
}

/** What applies to one run. */
export interface RunOptions<Context = unknown> {
  /** Ends the run at once, with an `AbortError`. */
  signal?: AbortSignal;
  /** Which conversation in `memory` this run goes on with. Default `"default"`; `null` uses no memory. `undefined` needs a `principal`. */
  sessionId?: string | null;
  /** On whose behalf the run acts. Principals share no conversation. */
  principal?: string;
  /** Handed to tools and to `prepareStep`. Never stored, and never sent to the model. */
  context?: Context;
  /** Any JSON, kept with the run and given back in its result. */
  metadata?: Json;
  /** Default: a new UUID. With an id of your own, the run can be repeated: it goes on, or gives its result again. */
  runId?: string;
  /** Takes the place of the agent's `system`. */
  system?: string;
  /** Takes the place of the agent's models. Names are stored with the run, and a `Provider` must be given to `resume` again. */
  model?: string | Provider | readonly (string | Provider)[];
  /** Laid over the agent's settings. `providerOptions` are not stored, so give them to `resume` again. */
  settings?: ModelSettings;
  tokenBudget?: number;
  costBudget?: number;
  maxSteps?: number;
  parseRetries?: number;
  /** Takes the place of the agent's `stopWhen`. It is not stored, so give it to `resume` again. */
  stopWhen?: StopWhen<Context>;
  /** What the answer must fit. The result's `data` is then that answer, parsed and typed. */
  output?: Schema;
  /** Tools for this run alone. They pass the guard like any other. */
  extraTools?: readonly AnyTool<Context>[];
  /** Puts the run's events in `result.trace`. */
  returnTrace?: boolean;
  onToolCall?: (step: number, call: RunEvent & { type: "tool_call" }) => unknown;
  onToolResult?: (step: number, result: RunEvent & { type: "tool_result" }) => unknown;
  onModelOutput?: (step: number, text: string) => unknown;
}

/** The options of `run` and `stream`, in which `context` is required if a tool needs one. */
export type RunArguments<Context> = undefined extends Context
  ? [options?: RunOptions<Context>]
  : [options: RunOptions<Context> & { context: Context }];

/** What a resumed run takes anew. Its session, principal and metadata stay its own. */
export type ResumeOptions<Context = unknown> = Omit<
  RunOptions<Context>,
  "sessionId" | "principal" | "metadata" | "runId"
>;

/** The result of a call whose tool has no `execute`: what such a function would have returned, or thrown. */
export type CallAnswer = { output: unknown } | { error: string | Error };

/** What people have decided and what calls have given, by the `id` of each pending call. */
export type Decisions = Readonly<Record<string, boolean | Approval | CallAnswer>>;

/** What follows the run's id in `resume` and `resumeStream`. */
export type ResumeArguments<Context> = undefined extends Context
  ? [decisions?: Decisions, options?: ResumeOptions<Context>]
  : [decisions: Decisions, options: ResumeOptions<Context> & { context: Context }];

/** What `clearMemory` and `reset` forget. With none of these, it is the default conversation. */
export interface ClearOptions {
  /** One conversation. */
  sessionId?: string;
  /** Whose it is. Without a `sessionId`, all of that person's go. */
  principal?: string;
  /** Everybody's conversations. */
  all?: boolean;
}

/** What `stopWhen` is told. */
export interface EndedStep<Context = unknown> {
  /** The first is 1. */
  step: number;
  /** This step's calls, in order. */
  calls: EndedCall[];
  /** The whole run's, so far. */
  usage: Usage;
  context: Context;
}

/** Says whether a run ends after a step. */
export type StopWhen<Context = unknown> = (step: EndedStep<Context>) => boolean | Promise<boolean>;
