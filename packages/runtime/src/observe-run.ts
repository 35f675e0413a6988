import { messageOf, warn } from "@toolsure/base";
import type { AnyTool, RunEvent, RunStart, RunTrace, ToolsureError, TracedWork, Tracer } from "@toolsure/core";
import { filesOf } from "@toolsure/core/adapter";
import { isPiece, type RunState, type Send } from "@toolsure/core/internal";
import type { AgentParts } from "./agent-parts.ts";
import { maskMessages } from "./mask-content.ts";
import { Redaction } from "./redaction.ts";
import type { RunOptions } from "./run-options.ts";

/** Puts a run's callbacks in front of the reader of its events. */
export function withListeners<Context>(options: RunOptions<Context>, send: Send): Send {
  const { onToolCall, onToolResult, onModelOutput, returnTrace } = options;
  return (event) => {
    if (event.type === "tool_call" && onToolCall) notify("callback", () => onToolCall(event.step, event));
    if (event.type === "tool_result" && onToolResult) notify("callback", () => onToolResult(event.step, event));
    if (event.type === "model_output" && onModelOutput) notify("callback", () => onModelOutput(event.step, event.text));
    if (event.type === "done" && returnTrace) event.result.trace ??= [];
    return send(event);
  };
}

/** Who watches a run, and its sub-agents. */
type Audience = Pick<RunObserver, "tracers" | "redaction" | "kept" | "hasReader">;

interface Circumstances extends Pick<RunStart, "principal" | "sessionId" | "resumed"> {
  parent?: { runId: string; callId: string; observer: RunObserver };
  extraTools?: readonly AnyTool<never>[];
  returnTrace?: boolean;
  /** The run is streamed. */
  hasReader?: boolean;
  /** The run only repeats its result, or another process traces it. Sub-agents that start here are still traced. */
  untraced?: boolean;
}

/** The observer of a run that begins or goes on. A sub-agent's run is shown to its ancestors' tracers too. */
export function observe<Context>(
  { options, models, gate, registry }: AgentParts<Context>,
  { runId, metadata, messages, calls, inbox, turnStart, inputEnd }: RunState,
  { principal, sessionId, resumed, parent, returnTrace, hasReader = false, extraTools = [], untraced }: Circumstances,
  passOn: Send,
): RunObserver {
  const above: Audience = parent?.observer ?? {
    tracers: [],
    redaction: new Redaction(),
    kept: returnTrace ? [] : undefined,
    hasReader,
  };
  const { redaction } = above;
  redaction.addAgent(gate.guard, [...registry, ...extraTools]);
  redaction.addWellKnown(gate.guard);
  redaction.learn([metadata, messages, calls, inbox]);
  const tracers = [...new Set([above.tracers, options.tracer ?? []].flat())];
  const [{ name: provider, model }] = models.own;
  const start = (): RunStart => ({
    runId,
    ...(parent && { parentRunId: parent.runId, parentCallId: parent.callId }),
    input: maskMessages(structuredClone(messages.slice(turnStart, inputEnd)), redaction.forRecords),
    metadata: redaction.forRecords.apply(structuredClone(metadata)),
    resumed,
    provider,
    model,
    principal,
    sessionId,
  });
  return new RunObserver(above, tracers, untraced ? undefined : start, passOn);
}

/** Shows one run to its tracers, and passes its events on. */
export class RunObserver {
  readonly tracers: readonly Tracer[];
  readonly redaction: Redaction;
  /** With `returnTrace`: the events so far. */
  readonly kept: RunEvent[] | undefined;
  readonly hasReader: boolean;
  /** Passes an event on, past this run's own traces. */
  readonly passOn: Send;
  #traces: RunTrace[] = [];

  constructor(above: Audience, tracers: readonly Tracer[], start: (() => RunStart) | undefined, passOn: Send) {
    this.tracers = tracers;
    this.redaction = above.redaction;
    this.kept = above.kept;
    this.hasReader = above.hasReader;
    this.passOn = passOn;
    if (start) for (const tracer of tracers) notify("tracer", () => this.#traces.push(tracer.trace(start())));
  }

  /** Whether anyone sees the pieces of a reply that is being written. */
  get showsPieces(): boolean {
    return this.hasReader || this.#tracesPieces;
  }

  // A secret can't be found in text that comes in pieces, so a policy that names secrets keeps pieces from tracers.
  get #tracesPieces(): boolean {
    return this.#traces.length > 0 && !this.redaction.applies;
  }

  send(event: RunEvent): Promise<void> {
    const { redaction } = this;
    // A result's secret may recur in its other fields, in an error, and in later calls.
    if (event.type === "tool_result") redaction.learn([filesOf(event.content), event.output, event.data]);
    if (event.type === "tool_call") redaction.learn(event.args);
    if (event.type === "steer") redaction.learn(event.content);
    const isTraced = isPiece(event) ? this.#tracesPieces : this.#traces.length > 0 || this.kept;
    if (isTraced) this.#trace(redaction.tracedEvent(event));
    if (event.type === "done" && this.kept) event.result.trace = this.kept;
    return this.passOn(redaction.attachTo(event));
  }

  #trace(shown: RunEvent): void {
    for (const trace of this.#traces) notify("tracer", () => trace.event(shown));
    if (shown.type === "done") this.#traces = [];
    const isLeftOut = isPiece(shown) || shown.type === "done" || (shown.type === "paused" && shown.parentRunId);
    if (!isLeftOut) this.kept?.push(shown);
  }

  failed(error: ToolsureError): void {
    for (const trace of this.#traces.splice(0))
      notify("tracer", () => trace.failed?.(this.redaction.tracedError(error)));
  }

  /** Starts `work` exactly once, inside whatever context the traces set up. */
  around<T>(about: TracedWork, work: () => Promise<T>, from = 0): Promise<T> {
    const trace = this.#traces[from];
    if (!trace) return work();
    let started: Promise<T> | undefined;
    const start = (): Promise<T> => (started ??= this.around(about, work, from + 1));
    notify("tracer", () => trace.around?.(about, () => void start()));
    return start();
  }
}

/** Calls a listener, which is not waited for, and whose failure is not the run's. */
export async function notify(kind: string, listener: () => unknown): Promise<void> {
  try {
    await listener();
  } catch (error) {
    warn(`a ${kind} failed, and the run goes on: ${messageOf(error)}`);
  }
}
