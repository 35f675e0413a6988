import type { Client } from "@temporalio/client";
import {
  ANYTHING,
  checkOptions,
  checkValue,
  messageOf,
  must,
  required,
  TEXT,
  toJson,
  untilAborted,
} from "@toolsure/base";
import {
  AbortError,
  ConfigError,
  type InferSchema,
  type OutputResult,
  type RunInput,
  type RunResult,
  type Schema,
  ToolsureError,
} from "@toolsure/core";
import { type Bounds, checkFiles, DEFAULT_LIMITS, startRun } from "@toolsure/core/internal";
import { compileSchema } from "@toolsure/executor";
import {
  checkRunOptions,
  enclosingLeases,
  namesOf,
  noteOverrides,
  OutputReader,
  RESUME_OPTIONS,
  type RewindOptions,
  type Rewound,
  readDecisions,
  readForgotten,
  readInput,
  readRewind,
  readSteered,
  type SteerInput,
  sessionIdOf,
} from "@toolsure/runtime";
import type { ClearOptions, Decisions } from "toolsure";
import { checkName } from "../check-name.ts";
import { finite } from "../finite.ts";
import type { SavedRun } from "../protocol.ts";
import { largestFileIn } from "./largest-file.ts";
import {
  refuseLocalOptions,
  refuseLocalOverrides,
  type TemporalResumeOptions,
  type TemporalRunOptions,
} from "./read-options.ts";
import { Rewinder } from "./rewinder.ts";
import { RunDriver } from "./run-driver.ts";
import { RunFinder, type TemporalRuns } from "./temporal-runs.ts";

const REPLACES_A_TURN =
  'The input is a chat\'s edit or Regenerate, and a run on workers replaces no turn. Call rewind({ messageId }), and then run [{ role: "user", id, content: structuredClone(input) }].';

/** Where an agent's workers are. */
export interface TemporalAgentOptions {
  client: Client;
  taskQueue: string;
  /** Its name in the workers' `agents`. */
  agent: string;
}

/** A worker replaces them with the agent's before the first step. */
const NO_BOUNDS_YET: Bounds = { maxSteps: 0, parseRetries: 0, callsPerStep: DEFAULT_LIMITS.callsPerStep };

const CLIENT = must("a Client from @temporalio/client", (client) => Boolean(Object(client).workflow));

/** How long an abort waits for the server to take its cancel. */
const CANCEL_WAIT_MS = 5000;

/** An agent that runs on Temporal's workers. Each run is a workflow, whose id is the `runId`. */
export class TemporalAgent {
  /** Its runs, with their pending calls: `agent.runs.list({ status: "paused" })`. */
  readonly runs: TemporalRuns;
  readonly #agent: string;
  readonly #driver: RunDriver;
  readonly #rewinder: Rewinder;

  constructor(options: TemporalAgentOptions) {
    checkOptions("options", options, { client: required(CLIENT), taskQueue: ANYTHING, agent: required(TEXT) });
    const { client, taskQueue, agent } = options;
    checkName(taskQueue, "options.taskQueue");
    const finder = new RunFinder(client, agent, taskQueue);
    this.#agent = agent;
    this.#driver = new RunDriver(client, taskQueue, finder);
    this.#rewinder = new Rewinder({ client, taskQueue, agent, finder, driver: this.#driver });
    this.runs = {
      load: (runId) => withOurErrors(finder.load(runId)),
      list: (filter) => withOurErrors(finder.list(filter)),
    };
  }

  /** Runs until the model answers, or a call has to wait for a person or for its result. The run outlives this process. */
  run<const Output extends Schema>(
    input: RunInput,
    options: TemporalRunOptions & { output: Output },
  ): Promise<OutputResult<InferSchema<Output>>>;
  run(input: RunInput, options?: TemporalRunOptions): Promise<RunResult>;
  async run(input: RunInput, options: TemporalRunOptions = {}): Promise<RunResult> {
    const run = await this.#newRun(input, options);
    return this.#follow(run.identity.runId, options, () => this.#driver.start(run, options.signal));
  }

  /** Starts a run without waiting for it. `resume(runId)` gives its result, in any process. */
  async start(input: RunInput, options: Omit<TemporalRunOptions, "signal"> = {}): Promise<{ runId: string }> {
    const run = await this.#newRun(input, options);
    const { runId } = run.identity;
    await withOurErrors(this.#driver.start(run), runId);
    return { runId };
  }

  /** Decides or answers pending calls, goes on with a run that has failed, or only waits. Calls with no decision go on waiting. */
  resume<const Output extends Schema>(
    runId: string,
    decisions: Decisions,
    options: TemporalResumeOptions & { output: Output },
  ): Promise<OutputResult<InferSchema<Output>>>;
  resume(runId: string, decisions?: Decisions, options?: TemporalResumeOptions): Promise<RunResult>;
  async resume(runId: string, decisions: Decisions = {}, options: TemporalResumeOptions = {}): Promise<RunResult> {
    checkName(runId, "runId");
    refuseLocalOptions(options);
    checkValue("options", options, RESUME_OPTIONS);
    refuseLocalOverrides(options);
    if ("system" in options && options.system !== undefined) {
      throw new ConfigError("options.system can't change on workers. A run keeps the one that it began with.");
    }
    // The driver reads them for good, once it knows the limits of the run's agent.
    readDecisions(decisions);
    const { maxSteps, parseRetries, model, settings, tokenBudget, costBudget, signal } = options;
    const overrides = { model: model === undefined ? undefined : namesOf(model), settings, tokenBudget, costBudget };
    const changes = Object.values(overrides).some((value) => value !== undefined);
    const given = { own: finite({ maxSteps, parseRetries }), overrides: changes ? overrides : undefined };
    return this.#follow(runId, options, () => this.#driver.goOn(runId, decisions, given, signal));
  }

  /** Sends the user's message into a run that is going on or paused, and says whether it took it. A worker must be up. */
  async steer(runId: string, input: SteerInput): Promise<boolean> {
    checkName(runId, "runId");
    return withOurErrors(this.#driver.steer(runId, readSteered(input, Infinity)));
  }

  /** Ends a run for good, and waits until its turn is saved. False if it has ended already, or is unknown. */
  async cancel(runId: string): Promise<boolean> {
    checkName(runId, "runId");
    return withOurErrors(this.#driver.cancel(runId));
  }

  /** Drops a conversation's last turns, by default one, and cancels their runs for good. A worker must be up. */
  async rewind(options?: RewindOptions): Promise<Rewound> {
    return withOurErrors(this.#rewinder.rewind(readRewind(options)));
  }

  /** As in process. It also deletes the histories of those conversations' runs. A worker must be up. */
  async clearMemory(options?: ClearOptions): Promise<void> {
    await withOurErrors(this.#driver.clearMemory({ agent: this.#agent, which: readForgotten(options, "clearMemory") }));
  }

  async #newRun(input: RunInput, options: TemporalRunOptions): Promise<SavedRun> {
    refuseLocalOptions(options);
    checkRunOptions("options", options);
    refuseLocalOverrides(options);
    const { messages, replaces } = readInput(input);
    // As one more turn, it would leave the calls of the old one waiting beside its own.
    if (replaces) throw new ConfigError(REPLACES_A_TURN);
    checkFiles(messages, Infinity);
    const { runId = crypto.randomUUID(), principal, maxSteps, parseRetries } = options;
    checkName(runId, "options.runId");
    const sessionId = sessionIdOf(options);
    const metadata = options.metadata === undefined ? undefined : toJson(options.metadata);
    const output = options.output && (await compileSchema(options.output, "output")).jsonSchema;
    const state = startRun({ runId, metadata, bounds: NO_BOUNDS_YET, output }, messages);
    noteOverrides(state, options);
    return {
      identity: { agent: this.#agent, runId, principal, sessionId, metadata },
      createdAt: Date.now(),
      within: enclosingLeases(),
      largestFile: largestFileIn(messages),
      own: finite({ maxSteps, parseRetries }),
      state,
    };
  }

  async #follow(runId: string, options: TemporalResumeOptions, begin: () => Promise<void>): Promise<RunResult> {
    const { signal = new AbortController().signal } = options;
    if (signal.aborted) throw new AbortError(signal.reason);
    const begun = withOurErrors(begin(), runId);
    const settled = begun.then(() => {
      signal.throwIfAborted();
      return withOurErrors(this.#driver.settled(runId), runId);
    });
    const { result, output } = await untilAborted(settled, signal).catch(async (error: unknown) => {
      if (!signal.aborted) throw error;
      await withOurErrors(this.#cancelOnceBegun(runId, begun), runId);
      throw Object.assign(new AbortError(signal.reason), { runId });
    });
    if (!output) return result;
    try {
      const reader = new OutputReader(options.output ?? output.schema, output.fitting);
      return { ...result, ...(await reader.dataOf(result.content)) };
    } catch (error) {
      const { usage, messages } = result;
      throw Object.defineProperties(error, {
        runId: { value: runId },
        usage: { value: usage },
        messages: { value: messages },
      });
    }
  }

  /** The caller may exit as soon as it hears of the abort, so by then the server must have the cancel. */
  async #cancelOnceBegun(runId: string, begun: Promise<void>): Promise<void> {
    // A run that could not be begun may be someone else's.
    const requested = begun.then(() => this.#driver.requestCancel(runId));
    const limit = AbortSignal.timeout(CANCEL_WAIT_MS);
    await untilAborted(requested, limit).catch((error: unknown) => {
      if (error !== limit.reason) throw error;
      throw new ToolsureError(
        "temporal_failed",
        `Run ${JSON.stringify(runId)} was aborted, but Temporal did not take the cancel within ${CANCEL_WAIT_MS} ms, so it may be going on. Call cancel(error.runId).`,
      );
    });
  }
}

/**
 * Makes an error of ours from a failure to reach Temporal or the payloads' store.
 * Each error names its run, which may well be going on, and whose id the caller may have no other way to learn.
 */
async function withOurErrors<T>(work: Promise<T>, runId?: string): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    const why = cause instanceof Error && cause.cause ? ` (${messageOf(cause.cause)})` : "";
    const error =
      cause instanceof ToolsureError
        ? cause
        : new ToolsureError("temporal_failed", `A request to Temporal failed: ${messageOf(cause)}${why}`, { cause });
    throw runId === undefined || error.runId !== undefined ? error : Object.assign(error, { runId });
  }
}
