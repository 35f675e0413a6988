import type {
  AnyTool,
  Limits,
  Memory,
  ModelSettings,
  Provider,
  RequestUsage,
  RunStore,
  ToolCache,
  ToolName,
  Tracer,
} from "@toolsure/core";
import type { Approver, Guard, Policy } from "@toolsure/guard";
import type { CustomDialect, Mode, PdfExtractor } from "@toolsure/planner";
import type { RetryConfig } from "@toolsure/retry";
import type {
  BilledRun,
  CompactOptions,
  Prices,
  StepChanges,
  StepInfo,
  StopWhen,
  ToolSearchOption,
} from "@toolsure/runtime";

/** A name in `activeTools`. One that is written out must be a known tool's, and any other `string` is checked when it is used. */
type ActiveName<Given extends string, Known extends string> = Given extends Known
  ? Given
  : Record<never, 0> extends Record<Given, 0>
    ? Given
    : Known;

/** Handoffs are `unknown` if there are none. */
type Offered<Tool, Handoff> = Tool | (unknown extends Handoff ? never : Handoff);

type Prepared<Active extends string, Tool> =
  StepChanges<ActiveName<Active, [Tool] extends [never] ? string : ToolName<Tool>>> | undefined;

/** What a `UniversalAgent` is made of. Only `model` is required. The type parameters after `Context` are inferred. */
export interface AgentOptions<
  Context = unknown,
  Tools extends readonly unknown[] = readonly unknown[],
  Handoffs extends readonly unknown[] = readonly unknown[],
  Active extends string = string,
> {
  /** A prefix and a name, such as `"ollama/gemma3:4b"`, or a `Provider`; or a list, to fall back along. */
  model: string | Provider | readonly (string | Provider | ModelEntry)[];
  /** Default: the provider's usual environment variable. */
  apiKey?: string;
  /** Where the provider's server is. With no prefix, any OpenAI-compatible server. */
  baseUrl?: string;
  settings?: ModelSettings;
  /** How many tokens the model can hold. Requests are made to fit, and Ollama and `local/` load it with this much room. */
  contextWindow?: number;
  /** Whether old steps are summarised when the window fills, and not just left out. Default false. */
  compact?: boolean | CompactOptions;
  /** How failed model requests are tried again; `false` for never. A tool is never run twice. */
  retry?: RetryConfig | false;

  tools?: Tools & readonly AnyTool<Context>[];
  /** The agents that the model may pass the conversation to. Make each with `asHandoff`. */
  handoffs?: Handoffs & readonly AnyTool<Context>[];
  /** Whether the model is offered only the tools that match the request, and one that finds more. Default `"auto"`: when the tools would crowd the window. */
  toolSearch?: ToolSearchOption;
  /** Instructions for the model. */
  system?: string;
  /** Which ways of calling tools may be used. Default `"auto"`: the best that the model has. */
  mode?: Mode;
  /**
   * Whether the model's replies are reviewed, and taken back if they have an invented value, stop early or claim what
   * was not done. Default `"auto"`: where its server or file says that it has fewer than 5 billion parameters.
   */
  assist?: "auto" | boolean;
  /** How often a step's malformed reply is corrected and asked for again. Default 3. */
  parseRetries?: number;
  /** Whether a model without native tools may make several calls in one reply. Default true. */
  allowParallelEmulated?: boolean;
  /** Whether arguments that are nearly right are repaired, where they have only one reading. Default true. */
  repairArguments?: boolean;
  /** More ways in which a model writes calls as text. */
  dialects?: readonly CustomDialect[];
  /** Gives the text of a PDF, for a model that takes no PDFs or refuses this one. */
  extractPdf?: PdfExtractor;
  /** Runs before each step, and may change that step alone. */
  prepareStep?: (
    step: StepInfo<Context>,
  ) =>
    | Prepared<Active, Offered<Tools[number], Handoffs[number]>>
    | Promise<Prepared<Active, Offered<Tools[number], Handoffs[number]>>>;

  /** Is asked after each step that made calls. `true` ends the run there, without an answer. */
  stopWhen?: StopWhen<Context>;
  /** Default 10. */
  maxSteps?: number;
  maxToolCalls?: number;
  /** Input and output tokens, over all the requests of a run. */
  tokenBudget?: number;
  /** What models cost, for `usage.cost` and `costBudget`. */
  prices?: Prices;
  /** The most that a run may cost, by `prices`. */
  costBudget?: number;
  /** Is told of each model request exactly once, whatever becomes of its run. Bill from it. */
  onUsage?: (request: RequestUsage, run: BilledRun) => unknown;
  /**
   * The run stops when the model asks for the same call this many times. It is warned first.
   * Default: it stops when a call that is not `readOnly` has given the same result three times in a row.
   */
  maxRepeatedCalls?: number;
  /** How long a call may take. Default 600,000, which is ten minutes; `Infinity` for no limit. */
  toolTimeoutMs?: number;
  /** How many of a step's calls run at once. Default: all. */
  maxConcurrency?: number;
  limits?: Partial<Limits>;

  /**
   * `"careful"` asks a person where a call may follow a planted instruction, and needs no policy. A policy denies the tools
   * that it does not list, unless it has a `defaultAction`. Without a guard, every tool is allowed.
   */
  guard?: "careful" | Policy | Guard;
  /** Decides the calls that the guard asks about. `true` approves. With `"pause"`, the run stops until `resume`. */
  approve?: Approver | "pause";
  /** The short form of `guard`. */
  executionPolicy?: ExecutionPolicy;
  /** The short form of `approve`, for `confirmTools`. Only `true` approves. */
  confirm?: (toolName: string, args: unknown) => boolean | Promise<boolean>;
  /** Whether the model is told the guard's reason for a denial. Default false. */
  explainDenials?: boolean;

  /** Where conversations are kept. Without it, each run starts afresh. */
  memory?: Memory;
  /** Where tools' results are kept, so that the same call does not run again. */
  cache?: ToolCache;
  /** Where each step of a run is saved, so that it can go on after a crash or in another process. */
  runs?: RunStore;
  /** How long after its last sign of life a run's process counts as dead, and loses its run and its session. Default 10,000. */
  runLeaseMs?: number;
  tracer?: Tracer | readonly Tracer[];
  /** The clock, in milliseconds, for a `guard` policy and for stored runs. */
  now?: () => number;
}

/** A model in a list, with its own key or address. */
export interface ModelEntry {
  model: string | Provider;
  apiKey?: string;
  baseUrl?: string;
}

/** The short form of a guard policy. */
export type ExecutionPolicy =
  | { mode: "allow_all" }
  | { mode: "allow_only"; allowedTools: readonly string[]; confirmTools?: readonly string[] }
  | { mode: "confirm_before"; confirmTools: readonly string[] };

/** How an agent is shown to the model of another. */
export interface SubAgentOptions<Name extends string = string> {
  /** Default `"agent"`. */
  name?: Name;
  /** Tells that model which tasks to hand over. */
  description?: string;
  /** Overrides that agent's `toolTimeoutMs`. */
  timeoutMs?: number;
}

/** How a handoff is shown to the model that may take it. */
export interface HandoffOptions<Name extends string = string> {
  /** Default `"handoff"`. */
  name?: Name;
  /** Tells that model which conversations to pass on. */
  description?: string;
}
