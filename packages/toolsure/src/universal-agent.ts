import { checkValue } from "@toolsure/base";
import type { ChatArguments, ChatOptions } from "@toolsure/chat";
import type {
  AnyTool,
  InferSchema,
  Memory,
  NamedTool,
  OutputResult,
  Provider,
  RunInput,
  RunResult,
  RunStore,
  Schema,
  ToolCache,
  TypedEvent,
} from "@toolsure/core";
import type { ToolRegistry } from "@toolsure/executor";
import type { Guard } from "@toolsure/guard";
import type { Mode } from "@toolsure/planner";
import type {
  ClearOptions,
  Decisions,
  ResumeArguments,
  RewindOptions,
  Rewound,
  RunArguments,
  RunOptions,
  SteerInput,
} from "@toolsure/runtime";
import { type AgentParts, handoffTool, PARTS, Runner, readForgotten, subAgentTool } from "@toolsure/runtime";
import type { AgentOptions, HandoffOptions, SubAgentOptions } from "./agent-options.ts";
import { assembleParts } from "./assemble-parts.ts";
import { HANDOFF_OPTIONS, SUB_AGENT_OPTIONS } from "./check-options.ts";

// The methods take the tools as a type parameter of their own, so that agents with different tools have one type.
// Their last overloads have none, since only those can be called on a union of agents.
type Events<Tool = unknown, Output = never> = AsyncGenerator<TypedEvent<Tool, Output>, void, undefined>;

/** A model, its tools and the guard between them. Each run has its own state, so one agent serves many at once. */
export class UniversalAgent<
  Context = unknown,
  const Tools extends readonly unknown[] = readonly unknown[],
  Handoffs extends readonly unknown[] = readonly unknown[],
  Active extends string = string,
> {
  /** The agent's model, or the first of its list. */
  readonly model: Provider;
  /** The `mode` option. */
  readonly mode: Mode;
  /** The agent's tools. A change applies from the next step of each run. */
  readonly registry: ToolRegistry<Context>;
  /** The gate that every call passes. */
  readonly guard: Guard;
  /** The `memory` option. */
  readonly memory: Memory | undefined;
  /** The `cache` option. */
  readonly cache: ToolCache | undefined;
  /** Where runs are kept: `agent.runs.list({ status: "paused" })`. */
  readonly runs: RunStore;
  readonly #parts: AgentParts<Context>;
  readonly #runner: Runner<Context>;

  constructor(options: AgentOptions<Context, Tools, Handoffs, Active>) {
    this.#parts = assembleParts(options);
    this.#runner = new Runner(this.#parts);
    [this.model] = this.#parts.models.own;
    this.mode = options.mode ?? "auto";
    this.registry = this.#parts.registry;
    this.guard = this.#parts.gate.guard;
    this.memory = options.memory;
    this.cache = options.cache;
    this.runs = this.#parts.archive.store;
    Object.defineProperty(this, PARTS, { value: this.#parts });
  }

  /** Runs until the model answers, or a call has to wait for a person. */
  run<const Output extends Schema>(
    input: RunInput,
    options: RunArguments<Context>[0] & { output: Output },
  ): Promise<OutputResult<InferSchema<Output>>>;
  run(input: RunInput, ...options: RunArguments<Context>): Promise<RunResult>;
  run(input: RunInput, options?: RunOptions<Context>): Promise<RunResult> {
    return this.#runner.run(input, options);
  }

  /** Runs, and yields each event as it happens. The last is `done`; a failure is thrown. Leaving the loop aborts. */
  stream<const Output extends Schema, Tool = Tools[number]>(
    input: RunInput,
    options: RunArguments<Context>[0] & { output: Output },
  ): Events<Tool, Output>;
  stream<Tool = Tools[number]>(input: RunInput, ...options: RunArguments<Context>): Events<Tool>;
  stream(input: RunInput, ...options: RunArguments<Context>): Events;
  stream(input: RunInput, options?: RunOptions<Context>): AsyncGenerator<unknown, void, undefined> {
    return this.#runner.stream(input, options);
  }

  /** Goes on with a run that has paused, failed or crashed. Pending calls that get no decision go on waiting. */
  resume<const Output extends Schema>(
    runId: string,
    decisions: Decisions,
    options: ResumeArguments<Context>[1] & { output: Output },
  ): Promise<OutputResult<InferSchema<Output>>>;
  resume(runId: string, ...rest: ResumeArguments<Context>): Promise<RunResult>;
  resume(runId: string, decisions?: Decisions, options?: RunOptions<Context>): Promise<RunResult> {
    return this.#runner.resume(runId, decisions, options);
  }

  /** `resume`, with the events of `stream`. */
  resumeStream<const Output extends Schema, Tool = Tools[number]>(
    runId: string,
    decisions: Decisions,
    options: ResumeArguments<Context>[1] & { output: Output },
  ): Events<Tool, Output>;
  resumeStream<Tool = Tools[number]>(runId: string, ...rest: ResumeArguments<Context>): Events<Tool>;
  resumeStream(runId: string, ...rest: ResumeArguments<Context>): Events;
  resumeStream(
    runId: string,
    decisions?: Decisions,
    options?: RunOptions<Context>,
  ): AsyncGenerator<unknown, void, undefined> {
    return this.#runner.resumeStream(runId, decisions, options);
  }

  /**
   * Sends the user's message into a run that is going on or paused. The model sees it at the next step, and it is stored
   * with the turn. False if the run has ended, is in its last allowed step, or is unknown: send it as a new turn then.
   */
  steer(runId: string, input: SteerInput): Promise<boolean> {
    return this.#runner.steer(runId, input);
  }

  /** Ends a run for good, whether it is live, paused or interrupted. False if it has ended already, or is unknown. */
  cancel(runId: string): Promise<boolean> {
    return this.#runner.cancel(runId);
  }

  /** Talks with the user in the terminal until they leave, and asks them about calls that need approval. */
  chat(options: ChatArguments<Context>[0] & { prompt: string }): Promise<RunResult>;
  chat(...options: ChatArguments<Context>): Promise<void>;
  async chat(options: ChatOptions<Context> = {}): Promise<unknown> {
    const { chat } = await import("@toolsure/chat");
    return chat(this.#parts, options);
  }

  /** This agent as a tool for another, whose guard, budgets and signal then hold for it too. It takes `{ input }`. */
  asTool<Name extends string = "agent">(
    options: SubAgentOptions<Name> = {},
  ): NamedTool<Name, { input: string }, Context, Promise<string>> {
    checkValue("asTool's options", options, SUB_AGENT_OPTIONS);
    return subAgentTool(this.#parts, options);
  }

  /** This agent as one that another may pass its conversation to. Its calls then pass the guards of both. */
  asHandoff<Name extends string = "handoff">(
    options: HandoffOptions<Name> = {},
  ): NamedTool<Name, Record<string, never>, Context, string> {
    checkValue("asHandoff's options", options, HANDOFF_OPTIONS);
    return handoffTool(this.#parts, options);
  }

  /** Adds a tool for all later steps and runs. */
  addTool(tool: AnyTool<Context>): this {
    this.registry.register(tool);
    return this;
  }

  /** Drops a conversation's last turns, by default one, and cancels their runs for good. It undoes no call. */
  rewind(options?: RewindOptions): Promise<Rewound> {
    return this.#runner.rewind(options);
  }

  /**
   * Forgets a conversation, by default the default one, with its runs. `{ principal }` forgets all of one person's, and
   * `{ all: true }` everybody's.
   */
  async clearMemory(options?: ClearOptions): Promise<void> {
    await this.#runner.forget(readForgotten(options, "clearMemory"));
  }

  /** Does what `clearMemory` does, and empties the cache. The guard's quotas stay. */
  async reset(options?: ClearOptions): Promise<void> {
    await Promise.all([this.#runner.forget(readForgotten(options, "reset")), this.cache?.clear()]);
  }
}
