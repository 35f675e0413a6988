import { ActivityFailure, CancellationScope, proxySinks, workflowInfo } from "@temporalio/workflow";
import { messageOf } from "@toolsure/base";
import { AbortError, ToolsureError } from "@toolsure/core";
import { addRequest, type EventBody, earnLabels, type RunState } from "@toolsure/core/internal";
import type { Effects, Frame, Given, Gives, Place, Steps, TraceSinks } from "../protocol.ts";
import { failedIn, fromWire, toWire } from "../wire-error.ts";
import type { Execution } from "./execution.ts";
import { frameOf, shortTranscript } from "./frame-of.ts";

/** The code of the error for an activity whose worker was lost, each time that it was tried. */
export const WORKER_LOST = "worker_lost";

const { toolsure: sink } = proxySinks<TraceSinks>();

/** The call that a sub-agent runs below. */
export type Above = NonNullable<Frame["via"]> & { channel: RunChannel };

/** Takes the work of one run or sub-agent to the workers, and its events to the tracers. */
export class RunChannel {
  readonly execution: Execution;
  readonly state: RunState;
  /** The runs above this one, and itself. */
  readonly budgetedRuns: readonly RunState[];
  /** As much as had come of a reply whose request failed or was cancelled. */
  said = "";
  readonly #above: Above | undefined;
  /** Whether this worker's tracers know the run. A replay leaves it false, so no command may depend on it. */
  #isFollowed = false;
  #hasEmitted = false;

  constructor(execution: Execution, state: RunState, above?: Above) {
    this.execution = execution;
    this.state = state;
    this.#above = above;
    this.budgetedRuns = [...(above?.channel.budgetedRuns ?? []), state];
  }

  /** Runs an activity, and adds to the run what it spent, even if it failed. `ifUnbegun` answers for a tool that was never entered. */
  async perform<Name extends keyof Steps>(
    name: Name,
    given: Given<Name>,
    {
      ifUnbegun,
      ...options
    }: { once?: boolean; summary?: string; ifUnbegun?: (error: ToolsureError) => Gives<Name> } = {},
  ): Promise<Gives<Name>> {
    const transcript = name === "ask" || name === "shouldStop" ? shortTranscript(this.state) : undefined;
    try {
      const result = await this.execution.perform(name, { ...this.#place(), transcript }, given, options);
      this.#apply(result);
      return result.value;
    } catch (thrown) {
      const failed = failedIn(thrown);
      if (failed?.effects) this.#apply(failed.effects);
      this.said = failed?.said ?? this.said;
      if (failed?.unbegun && ifUnbegun) return ifUnbegun(fromWire(failed.error));
      if (CancellationScope.current().consideredCancelled) throw new AbortError(undefined);
      if (failed) throw fromWire(failed.error);
      if (!(thrown instanceof ActivityFailure)) throw thrown;
      throw new ToolsureError(WORKER_LOST, `No worker finished "${thrown.activityType}": ${messageOf(thrown.cause)}`);
    }
  }

  emit(event: EventBody): void {
    const traces = this.#traces();
    this.#hasEmitted = true;
    const { runId, usage } = this.state;
    const above = this.#above && { parentRunId: this.#above.channel.state.runId, parentCallId: this.#above.callId };
    traces?.event({ ...event, runId, step: usage.steps, ...above });
  }

  /** Has the tracers' redaction note the secrets in a value, before an event holds them as plain text. */
  learn(value: unknown): void {
    this.#traces()?.learn(this.state.runId, value);
  }

  failed(error: ToolsureError): void {
    this.#traces()?.failed(this.state, toWire(error));
  }

  /** This worker's tracers, once they know the run. A replay has none. */
  #traces(): TraceSinks["toolsure"] | undefined {
    if (workflowInfo().unsafe.isReplaying) return undefined;
    if (this.#isFollowed) return sink;
    if (this.#above) this.#above.channel.#traces();
    this.#isFollowed = true;
    sink.follow(this.#place(), [...this.budgetedRuns], this.#hasEmitted || this.state.reply !== undefined);
    return sink;
  }

  #place(): Place {
    const { run, notes } = this.execution;
    return { identity: run.identity, frames: this.#frames(), handed: notes.runs[this.state.runId]?.handed ?? {} };
  }

  #frames(): Place["frames"] {
    if (!this.#above) return [frameOf(this.state, undefined)];
    const { channel, callId, toolName } = this.#above;
    return [...channel.#frames(), frameOf(this.state, { callId, toolName })];
  }

  #apply({ labels, requests = [], toolCalls = 0, retries = [], handed }: Effects): void {
    earnLabels(this.budgetedRuns, labels);
    for (const { usage } of this.budgetedRuns) {
      for (const request of requests) addRequest(usage, request);
      usage.toolCalls += toolCalls;
    }
    for (const retry of retries) this.emit(retry);
    const notes = this.execution.notes.runs[this.state.runId];
    if (notes && handed) notes.handed = handed;
  }
}
