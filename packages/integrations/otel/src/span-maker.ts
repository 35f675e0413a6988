import {
  type Attributes,
  type Context,
  type Span,
  type SpanOptions,
  SpanStatusCode,
  type Tracer,
} from "@opentelemetry/api";
import type { RunStart } from "@toolsure/core";

/** Why a span's work failed: a code from a short list, and words that may hold content. */
export interface Failure {
  type: string;
  message: string;
}

/** Starts the spans of one run, and is the one gate through which content reaches them. */
export class SpanMaker {
  readonly #tracer: Tracer;
  readonly #captureContent: boolean;
  readonly #shared: Attributes;

  constructor(tracer: Tracer, { runId, sessionId }: RunStart, captureContent: boolean) {
    this.#tracer = tracer;
    this.#captureContent = captureContent;
    // Every principal has a session called "default", so that name identifies no conversation.
    const conversation = sessionId === "default" ? undefined : sessionId;
    this.#shared = { "toolsure.run.id": runId, "gen_ai.conversation.id": conversation };
  }

  start(operation: string, subject: string | undefined, parent: Context, options: SpanOptions): Span {
    const attributes = { "gen_ai.operation.name": operation, ...this.#shared, ...options.attributes };
    return this.#tracer.startSpan(subject ? `${operation} ${subject}` : operation, { ...options, attributes }, parent);
  }

  addContent(span: Span, content: () => Attributes): void {
    if (this.#captureContent && span.isRecording()) span.setAttributes(content());
  }

  addEvent(span: Span, name: string, attributes: Attributes, content: () => Attributes): void {
    span.addEvent(name, { ...attributes, ...(this.#captureContent && content()) });
  }

  markFailed(span: Span, { type, message }: Failure): void {
    span.setAttribute("error.type", type);
    span.setStatus({ code: SpanStatusCode.ERROR, ...(this.#captureContent && { message }) });
  }
}
