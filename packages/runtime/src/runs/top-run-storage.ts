import { untilAborted } from "@toolsure/base";
import type { Message, ToolsureError } from "@toolsure/core";
import { hasOpenRequests, type RunControls, type RunState } from "@toolsure/core/internal";
import { compileSchema } from "@toolsure/executor";
import type { AgentParts } from "../agent-parts.ts";
import type { Redaction } from "../redaction.ts";
import type { RunOptions } from "../run-options.ts";
import type { RunStorage } from "../steps/run-scope.ts";
import { CANCELLED, type RunHead, RunKeeper } from "./run-keeper.ts";
import { appendTurn, type Conversation, catchUpOnLabels, conversationOf, loadHistory } from "./run-memory.ts";
import { SessionTurn } from "./session-lock.ts";

/** One call of `run`, `resume` or their streaming forms. */
export interface Invocation<Context> extends RunControls {
  options: RunOptions<Context>;
  /** Lets this agent take the run's id again. */
  release(): void;
}

/** Keeps a run that is no sub-agent's: its turn in the session, its messages in memory, and its state in the run store. */
export class TopRunStorage<Context> implements RunStorage {
  readonly conversation: Conversation | undefined;
  readonly sessionTurn: SessionTurn | undefined;
  readonly #parts: AgentParts<Context>;
  readonly #state: RunState;
  readonly #head: RunHead;
  readonly #invocation: Invocation<Context>;
  readonly #redaction: Redaction;
  readonly #keeper: RunKeeper;
  readonly #isNew: boolean;
  #hasBegun = false;

  constructor(
    parts: AgentParts<Context>,
    state: RunState,
    head: RunHead,
    invocation: Invocation<Context>,
    redaction: Redaction,
  ) {
    this.conversation = conversationOf(parts.options.memory, head);
    this.sessionTurn = this.conversation && new SessionTurn(this.conversation, state.runId, parts.archive.leaseMs);
    this.#parts = parts;
    this.#state = state;
    this.#head = head;
    this.#invocation = invocation;
    this.#redaction = redaction;
    this.#keeper = new RunKeeper(parts.archive, state, head, invocation.abort);
    this.#isNew = head.revision === 0;
  }

  /** Waits for the session, loads the conversation, and claims the run in the store. */
  async begin(): Promise<void> {
    const { conversation } = this;
    const { signal, options } = this.#invocation;
    const state = this.#state;
    if (this.sessionTurn) await this.sessionTurn.take(signal);
    if (options.output) state.output = (await compileSchema(options.output, "output")).jsonSchema;
    if (conversation && this.#isNew) {
      await loadHistory(this.#parts, conversation, state, signal);
      // A secret of an earlier turn may recur in this one, under any key.
      this.#redaction.learn(state.messages.slice(0, state.turnStart));
    } else if (conversation) await untilAborted(catchUpOnLabels(conversation, state), signal);
    signal.throwIfAborted();
    if (this.#parts.archive.durable || !this.#isNew || options.runId !== undefined) await this.#keeper.claim();
    this.#hasBegun = true;
  }

  checkpoint(): Promise<void> {
    return this.#keeper.checkpoint();
  }

  remember(messages: Message[], index: number): Promise<void> {
    const late = !this.#isNew || !this.sessionTurn?.isAlone();
    const { runId, messages: all, turnStart } = this.#state;
    const history = late ? undefined : all.slice(0, turnStart);
    return appendTurn(this.#parts, this.conversation, messages, [runId, this.#head.createdAt, index], history);
  }

  keepsRequests(): boolean {
    return this.#invocation.signal.reason !== CANCELLED;
  }

  async stop(status: "done" | "paused"): Promise<void> {
    await this.#keeper.stop(status);
    await Promise.all([this.sessionTurn?.letGo(), status === "done" && this.#endInGuard()]);
    this.#invocation.release();
  }

  async fail(error: ToolsureError): Promise<void> {
    await this.sessionTurn?.letGo();
    const stillWaits = !this.#isNew && hasOpenRequests(this.#state);
    const status = !this.keepsRequests() ? "cancelled" : stillWaits ? "paused" : "failed";
    // A new run that is cancelled before it begins is stored all the same, or it would run when it is repeated.
    // So are the approvals that came with a resume.
    if (!this.#hasBegun && status !== (this.#isNew ? "cancelled" : "paused")) return;
    // If the store is down as well, the run's lease runs out, and it can be resumed as after a crash.
    await this.#keeper.stop(status, error).catch(() => {});
    const canResume = status !== "cancelled" && (this.#keeper.isStored || this.#parts.archive.durable);
    if (!canResume) await this.#endInGuard();
  }

  #endInGuard(): Promise<void> {
    return this.#parts.gate.guard.endRun({ principal: this.#head.principal, runId: this.#state.runId });
  }
}
