import { toJson } from "@toolsure/base";
import {
  type AnyTool,
  type Content,
  type FilePart,
  ParseError,
  type RunEvent,
  type StoredRun,
  type ToolMessage,
  ToolsureError,
  textOf,
} from "@toolsure/core";
import { textBeforeCut } from "@toolsure/core/internal";
import type { Guard, Redactor } from "@toolsure/guard";
import { fileTextsIn, maskContent } from "./mask-content.ts";
import { maskEvent } from "./mask-event.ts";
import { readState } from "./runs/read-state.ts";
import { agentBehind, subAgentOf, toolsBelow } from "./sub-agent-tools.ts";

// An ordinary property, so that it stays with an event that the app copies before it passes it on.
const REDACTION = Symbol.for("toolsure.redaction");

/**
 * The secrets of one run and its sub-agents. What the policies' `audit.redact` names is kept out of errors and records.
 * Well-known secrets are kept out of records alone: traces and audit logs.
 */
export class Redaction implements Redactor {
  readonly #listed = new Map<Guard, NonNullable<ReturnType<Guard["redactor"]>>>();
  readonly #wellKnown = new Map<Guard, Redactor>();
  /** Searched for well-known secrets only when a record is made, so that a run with no records pays nothing. */
  readonly #unsearched: unknown[] = [];
  readonly #subAgents = new Set<string>();
  readonly #learnedFiles = new WeakSet<FilePart>();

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

  /** Adds the policy of an agent, and those of the sub-agents among its tools, at any depth. */
  addAgent(own: Guard, tools: readonly AnyTool<never>[]): void {
    const all = [...tools, ...toolsBelow(tools)];
    for (const { name } of all.filter(subAgentOf)) this.#subAgents.add(name);
    const below = all.flatMap((tool) => agentBehind(tool)?.gate.guard ?? []);
    for (const guard of [own, ...below]) {
      const redactor = this.#listed.get(guard) ?? guard.redactor();
      if (redactor) this.#listed.set(guard, redactor);
    }
  }

  /** Has `forRecords` mask the well-known secrets that this guard's policy does not reveal. */
  addWellKnown(guard: Guard): void {
    if (!this.#wellKnown.has(guard)) this.#wellKnown.set(guard, guard.wellKnownRedactor());
  }

  /** Notes the secrets in a value, and in the files of its messages, so that they are known where they recur as plain text. */
  learn(value: unknown): void {
    learnAll(this.#listed, value);
    if (this.#wellKnown.size > 0) this.#unsearched.push(value);
  }

  /** Notes the secrets in a file that each step may give again. */
  learnFile(file: FilePart): void {
    if (!this.#learnedFiles.has(file)) this.learn(file);
    this.#learnedFiles.add(file);
  }

  /** Masks what `audit.redact` names. */
  apply<T>(value: T): T;
  apply(value: unknown): unknown {
    if (typeof value !== "string" || !this.applies) return applyAll(this.#listed, value);
    // A result that was cut to its limit may have been cut within a secret.
    const kept = textBeforeCut(value);
    if (kept === undefined) return applyAll(this.#listed, value);
    return applyAll(this.#listed, this.withoutHalfSecret(kept)) + applyAll(this.#listed, value.slice(kept.length));
  }

  /** What `audit.redact` masks in a result's content. The key that shows it to be secret may be in `data`, which is not stored. */
  secretsIn({ content, data }: { content: Content; data?: unknown }): string[] {
    if (!this.applies) return [];
    learnAll(this.#listed, data);
    const text = [textOf(content), ...fileTextsIn(content)].join("\n");
    return [...new Set([...this.#listed.values()].flatMap((redactor) => redactor.foundIn(text)))];
  }

  /** A text that has broken off, without an end that may be the start of a secret. What is left has yet to be masked. */
  withoutHalfSecret(text: string): string {
    learnAll(this.#listed, text);
    return [...this.#listed.values()].reduce((left, redactor) => redactor.withoutHalfSecret(left), text);
  }

  /**
   * Whether none of a stored result may be shown. A sub-agent's calls are not stored, so if its answer was never searched,
   * the secrets of theirs that it repeats are unknown.
   */
  hidesWhole(result: ToolMessage): boolean {
    return this.#subAgents.has(result.toolName) && !result.isError && !result.secretsInContent;
  }

  /** Notes the secrets in a stored run. One of an earlier step may recur under any key. */
  learnStored(run: StoredRun): void {
    const { messages, calls } = readState(run);
    this.learn([messages, calls]);
  }

  /** An event without what `audit.redact` names. */
  event(event: RunEvent): RunEvent {
    // Progress is shown as JSON, and what its `toJSON` gives has to be masked too.
    return maskEvent(event.type === "tool_progress" ? { ...event, progress: toJson(event.progress) } : event, this);
  }

  /** A message's or a result's content without what `audit.redact` names. */
  content(content: Content): Content {
    return maskContent(content, this);
  }

  /** The event as it is, but with the means for `redactedEvent` to mask it later. */
  attachTo(event: RunEvent): RunEvent {
    return this.applies ? Object.assign({ [REDACTION]: this }, event) : event;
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
    const { inspect } = process.getBuiltinModule("node:util");
    for (const key of ["message", "stack", "cause", ...(error instanceof ParseError ? ["text"] : [])]) {
      const whole: unknown = Reflect.get(error, key);
      // A cause that holds no secret keeps its identity, as an abort's reason must.
      const changes = key !== "cause" || this.apply(inspect(whole)) !== inspect(whole);
      if (whole !== undefined && changes) Reflect.set(error, key, this.apply(whole));
    }
  }
}

/** A new redactor for all that `audit.redact` names in an agent's policy and its sub-agents'. None if nothing is named. */
export function redactorOf(agent: { guard: Guard; registry: Iterable<AnyTool<never>> }): Redaction | undefined {
  const redaction = new Redaction();
  redaction.addAgent(agent.guard, [...agent.registry]);
  return redaction.applies ? redaction : undefined;
}

/** The redaction of the run that an event came from, if any of its policies has `audit.redact`. */
export function redactionOf(event: RunEvent): Redaction | undefined {
  return Reflect.get(event, REDACTION);
}

/**
 * An event as the run's user may see it, in the terminal, over HTTP or in a browser: without what `audit.redact` names.
 * The model's answer stays as it is, in `delta` and in the result, since it was written for that user.
 */
export function redactedEvent(event: RunEvent): RunEvent {
  const shown = redactionOf(event)?.event(event) ?? event;
  if (shown === event || shown.type !== "done" || event.type !== "done") return shown;
  const { content, data } = event.result;
  return { ...shown, result: { ...shown.result, content, data } };
}

function learnAll(redactors: Map<Guard, Redactor>, value: unknown): void {
  for (const redactor of redactors.values()) {
    redactor.learn(value);
    for (const text of fileTextsIn(value)) redactor.learn(text);
  }
}

function applyAll<T>(redactors: Map<Guard, Redactor>, value: T): T {
  let shown = value;
  for (const redactor of redactors.values()) shown = redactor.apply(shown);
  return shown;
}
