import { inspect } from "node:util";
import { ParseError, type PendingCall, type RunEvent, ToolsureError } from "@toolsure/core";
import type { Guard, Redactor } from "@toolsure/guard";

// The fields of events that hold what a user, a model or a tool said. A policy's pattern may match our own keys too.
const SAID = ["args", "repairs", "text", "message", "content", "output", "data", "error", "progress", "messages"];

/**
 * The secrets of one run and its sub-agents. What the policies' `audit.redact` names is kept out of errors and records.
 * Well-known secrets are kept out of records alone: traces and audit logs.
 */
export class Redaction implements Redactor {
  readonly #listed = new Map<Guard, Redactor>();
  readonly #wellKnown = new Map<Guard, Redactor>();
  /** Searched for well-known secrets only when a record is made, so that a run with no records pays nothing. */
  readonly #unsearched: unknown[] = [];

  /** Masks both kinds of secret. */
  readonly forRecords: Redactor = {
    learn: (value) => this.learn(value),
    apply: (value) => {
      for (const earlier of this.#unsearched.splice(0)) learnAll(this.#wellKnown, earlier);
      return applyAll(this.#wellKnown, this.apply(value));
    },
  };

  /** Whether a policy has `audit.redact`. */
  get applies(): boolean {
    return this.#listed.size > 0;
  }

  add(guard: Guard): void {
    const redactor = this.#listed.get(guard) ?? guard.redactor();
    if (redactor) this.#listed.set(guard, redactor);
  }

  /** Has `forRecords` mask the well-known secrets that this guard's policy does not reveal. */
  addWellKnown(guard: Guard): void {
    if (!this.#wellKnown.has(guard)) this.#wellKnown.set(guard, guard.wellKnownRedactor());
  }

  /** Notes the secrets in a value, so that they are known where they recur as plain text. */
  learn(value: unknown): void {
    learnAll(this.#listed, value);
    if (this.#wellKnown.size > 0) this.#unsearched.push(value);
  }

  /** Masks what `audit.redact` names. */
  apply<T>(value: T): T {
    return applyAll(this.#listed, value);
  }

  /** An event without what `audit.redact` names. */
  event(event: RunEvent): RunEvent {
    return this.applies ? maskEvent(event, this) : event;
  }

  /** An event for a trace, with neither kind of secret. */
  tracedEvent(event: RunEvent): RunEvent {
    return maskEvent(event, this.forRecords);
  }

  /** An error for a trace. It is a copy if it holds a secret, since the app gets the error itself. */
  tracedError(error: ToolsureError): ToolsureError {
    const shown: unknown = this.forRecords.apply(error);
    // A cause that can't be read makes the whole a mask.
    return shown instanceof ToolsureError ? shown : new ToolsureError(error.code, this.forRecords.apply(error.message));
  }

  /** Changes the error itself. Its `messages` stay whole, since they are the conversation, and no logger prints them. */
  scrub(error: ToolsureError): void {
    if (!this.applies) return;
    for (const key of ["message", "stack", "cause", ...(error instanceof ParseError ? ["text"] : [])]) {
      const whole: unknown = Reflect.get(error, key);
      // A cause that holds no secret keeps its identity, as an abort's reason must.
      const changes = key !== "cause" || this.apply(inspect(whole)) !== inspect(whole);
      if (whole !== undefined && changes) Reflect.set(error, key, this.apply(whole));
    }
  }
}

function learnAll(redactors: Map<Guard, Redactor>, value: unknown): void {
  for (const redactor of redactors.values()) redactor.learn(value);
}

function applyAll<T>(redactors: Map<Guard, Redactor>, value: T): T {
  let shown = value;
  for (const redactor of redactors.values()) shown = redactor.apply(shown);
  return shown;
}

function maskEvent(event: RunEvent, redactor: Redactor): RunEvent {
  const fields = <T extends object>(whole: T): T => {
    const said = Object.entries(whole).filter(([key]) => SAID.includes(key));
    return { ...whole, ...Object.fromEntries(said.map(([key, value]) => [key, redactor.apply(value)])) };
  };
  const pending = (calls: PendingCall[]): PendingCall[] => calls.map(fields);
  switch (event.type) {
    case "paused":
      return { ...event, pending: pending(event.pending) };
    case "decision":
      return { ...event, decision: { ...event.decision, reason: redactor.apply(event.decision.reason) } };
    case "done": {
      const { result } = event;
      const metadata = redactor.apply(result.metadata);
      return { ...event, result: { ...fields(result), pending: pending(result.pending), metadata } };
    }
    default:
      return fields(event);
  }
}
