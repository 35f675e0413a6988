import { logError, messageOf } from "@toolsure/base";
import type { GuardOptions } from "../options.ts";
import { Recent } from "../recent.ts";
import { copyOf } from "../snapshot.ts";
import { type Coroutine, consult, inBackground, isThenable } from "../steps.ts";
import type { AuditEvent, AuditSink } from "./audit-event.ts";
import { linked } from "./audit-line.ts";

/** The latest events, and the sinks that get all of them. */
export class AuditTrail {
  readonly #log: Recent<number, AuditEvent>;
  readonly #sinks: AuditSink[];
  readonly #onError: (error: unknown) => unknown;
  readonly #chain: boolean;
  #head: string | null = null;
  #count = 0;

  constructor({ maxAuditEvents = 1000, onAudit = [], onAuditError = printError }: GuardOptions, chain = false) {
    this.#chain = chain;
    this.#log = new Recent(maxAuditEvents);
    this.#sinks = [onAudit].flat();
    this.#onError = onAuditError;
  }

  get hasSink(): boolean {
    return this.#sinks.length > 0;
  }

  /** Copies, newest last. */
  get events(): AuditEvent[] {
    return this.#log.values().map(copyOf);
  }

  /** Keeps an event, and hands it to the sinks without waiting for them. */
  record(given: AuditEvent, argsSize: number): void {
    const event = this.#link(given);
    this.#keep(event, argsSize);
    for (const sink of this.#sinks) this.#deliver(sink, event);
  }

  /** Like `record`, but throws a `Denial` unless all the sinks take the event. */
  *recordOrDeny(given: AuditEvent, argsSize: number): Coroutine<void> {
    const event = this.#link(given);
    // All at once: a sink that was skipped or kept waiting would get a chain with a gap, or out of order.
    const replies = this.#sinks.map((sink) => this.#deliver(sink, event));
    for (const reply of replies) yield* consult("audit_failed", "the audit event could not be written", reply);
    this.#keep(event, argsSize);
  }

  clear(): void {
    this.#log.clear();
  }

  #link(event: AuditEvent): AuditEvent {
    if (!this.#chain) return event;
    const link = linked(event, this.#head);
    this.#head = link.hash;
    return link;
  }

  #keep(event: AuditEvent, argsSize: number): void {
    this.#log.set(this.#count++, event, event.tool.length + event.reason.length + ("args" in event ? argsSize : 0));
  }

  /** Hands an event to a sink, and reports a failure. The result gives the sink's reply, or throws what the sink threw. */
  #deliver(sink: AuditSink, event: AuditEvent): () => unknown {
    const report = (error: unknown): void => inBackground(() => this.#onError(error), printError);
    try {
      const result = sink(copyOf(event));
      // A query builder runs again on each `then`; a promise doesn't.
      const reply = isThenable(result) ? Promise.resolve(result) : undefined;
      inBackground(() => reply, report);
      return () => reply;
    } catch (error) {
      report(error);
      return () => {
        throw error;
      };
    }
  }
}

function printError(error: unknown): void {
  logError(`an audit event was not written: ${JSON.stringify(messageOf(error))}`);
}
