import { ANYTHING, checkOptions, checkValue, count, required, withMethods } from "@toolsure/base";
import type { InferSchema, OutputResult, RunInput, RunResult, Schema, TypedEvent } from "@toolsure/core";
import type { ResumeArguments, RunArguments, SteerInput } from "@toolsure/runtime";
import type { UniversalAgent } from "./universal-agent.ts";

/** What every answer of a `StructuredOutputAgent` must fit. */
export interface StructuredOutputOptions<Output extends Schema> {
  outputSchema: Output;
  /** How often an answer that does not fit is asked for again. Default: the agent's `parseRetries`. */
  maxRetries?: number;
}

/** An agent whose every run has the same `output`. */
export class StructuredOutputAgent<const Output extends Schema, Context = unknown> {
  readonly #agent: UniversalAgent<Context>;
  readonly #fixed: { output: Output; parseRetries?: number };

  constructor(agent: UniversalAgent<Context>, options: StructuredOutputOptions<Output>) {
    checkValue("The first argument", agent, withMethods("a UniversalAgent", "run", "stream"));
    checkOptions("StructuredOutputAgent's options", options, {
      outputSchema: required(ANYTHING),
      maxRetries: count(0),
    });
    this.#agent = agent;
    this.#fixed = { output: options.outputSchema, parseRetries: options.maxRetries };
  }

  /** Runs until the model gives an answer that fits, which is `data`. */
  run(input: RunInput, ...options: RunArguments<Context>): Promise<OutputResult<InferSchema<Output>>>;
  run(input: RunInput, ...options: RunArguments<Context>): Promise<RunResult> {
    return this.#agent.run(input, ...this.#withOutput(options));
  }

  /** Like `UniversalAgent.stream`. The `done` event's result has the `data`. */
  stream(
    input: RunInput,
    ...options: RunArguments<Context>
  ): AsyncGenerator<TypedEvent<unknown, Output>, void, undefined>;
  stream(input: RunInput, ...options: RunArguments<Context>): AsyncGenerator<unknown, void, undefined> {
    return this.#agent.stream(input, ...this.#withOutput(options));
  }

  /** Like `UniversalAgent.resume`. */
  resume(runId: string, ...rest: ResumeArguments<Context>): Promise<OutputResult<InferSchema<Output>>>;
  resume(runId: string, ...rest: ResumeArguments<Context>): Promise<RunResult> {
    rest[1] = { ...rest[1], output: this.#fixed.output };
    return this.#agent.resume(runId, ...rest);
  }

  /** Like `UniversalAgent.steer`. The `data` is that of the run's last answer. */
  steer(runId: string, input: SteerInput): Promise<boolean> {
    return this.#agent.steer(runId, input);
  }

  #withOutput(options: RunArguments<Context>): RunArguments<Context> {
    options[0] = { parseRetries: this.#fixed.parseRetries, ...options[0], output: this.#fixed.output };
    return options;
  }
}
