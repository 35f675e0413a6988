import { type TracerProvider, trace } from "@opentelemetry/api";
import { checkOptions, FLAG } from "@toolsure/base";
import { ConfigError, type RunStart, type RunTrace, type Tracer } from "@toolsure/core";
import { RunSpans } from "./run-spans.ts";
import { SpanMaker } from "./span-maker.ts";

/** What an `OpenTelemetryTracer` records. */
export interface OpenTelemetryTracerOptions {
  /** Adds prompts, replies, arguments, results, error messages, the guard's reasons and the principal. Default false. */
  captureContent?: boolean;
}

/** Makes a span for each run, model request and tool call, by OpenTelemetry's GenAI conventions. */
export class OpenTelemetryTracer implements Tracer {
  readonly #provider: TracerProvider | undefined;
  readonly #captureContent: boolean;
  readonly #live = new Map<string, RunSpans>();

  /** With no `tracerProvider` it uses the global one, which may be registered later. */
  constructor(tracerProvider?: TracerProvider, options: OpenTelemetryTracerOptions = {}) {
    if (tracerProvider !== undefined && typeof tracerProvider?.getTracer !== "function")
      throw new ConfigError(
        "OpenTelemetryTracer takes a TracerProvider first, or undefined for the global one. Options come second.",
      );
    checkOptions("OpenTelemetryTracer's options", options, { captureContent: FLAG });
    this.#provider = tracerProvider;
    this.#captureContent = options.captureContent ?? false;
  }

  trace(run: RunStart): RunTrace {
    // Looked up by id, so that a sub-agent nests even where no context manager is registered.
    const caller = this.#live.get(run.parentRunId ?? "")?.callOf(run.parentCallId ?? "");
    const tracer = (this.#provider ?? trace.getTracerProvider()).getTracer("@toolsure/otel");
    const maker = new SpanMaker(tracer, run, this.#captureContent);
    const spans = new RunSpans(run, maker, caller, () => this.#live.delete(run.runId));
    this.#live.set(run.runId, spans);
    return spans;
  }
}
