import { untilAborted } from "@toolsure/base";
import { AbortError, type Message, RunConflictError, type ToolsureError } from "@toolsure/core";
import {
  hasOpenRequests,
  newCallId,
  postToInbox,
  queueTurn,
  type RunControls,
  type RunState,
  rememberTurns,
  STOPPED,
  type SteeredMessage,
  withdrawFromInbox,
} from "@toolsure/core/internal";
import { compileSchema } from "@toolsure/executor";
import type { AgentParts } from "../agent-parts.ts";
import { endInGuards } from "../handoff.ts";
import type { Redaction } from "../redaction.ts";
import type { RunOptions } from "../run-options.ts";
import type { RunStorage } from "../steps/run-scope.ts";
import { messagesOf } from "../turns/group-turns.ts";
import type { LiveInbox } from "./live-inbox.ts";
import type { Rewinding } from "./rewind/rewind.ts";
import { noteOfStandingCalls } from "./rewind/standing-calls.ts";
import { CANCELLED, type RunHead, RunKeeper } from "./run-keeper.ts";
import { appendTurn, type Conversation, catchUpOnLabels, conversationOf, loadHistory } from "./run-memory.ts";
import { SessionTurn } from "./session-lock.ts";

/** One call of `run`, `resume` or their streaming forms. */
export interface Invocation<Context> extends RunControls {
  options: RunOptions<Context>;
  /** Where `steer` finds the run. */
  inbox: LiveInbox;
  /** Lets this agent take the run's id again. */
  release(): void;
  /** For a new run whose input replaces earlier turns: what drops them. */
  rewinding?: Rewinding<Context>;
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
  readonly #wasStoppedAtStart: boolean;
  #hasBegun = false;
  #hasDroppedTurns = false;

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
    this.#wasStoppedAtStart = invocation.signal.aborted;
    // A run that is kept in a store can't save a message until it has claimed its place there.
    if (this.#isNew && !parts.archive.durable) void this.#openInbox();
  }

  /** Waits for the session, loads the conversation, and claims the run in the store. */
  async begin(): Promise<void> {
    const { conversation } = this;
    const { signal, options, rewinding } = this.#invocation;
    const state = this.#state;
    if (rewinding) await this.#replaceTurns(rewinding);
    else if (this.sessionTurn) await this.sessionTurn.take(signal);
    if (options.output) state.output = (await compileSchema(options.output, "output")).jsonSchema;
    if (conversation && this.#isNew) {
      await loadHistory(this.#parts, conversation, state, signal);
      // A secret of an earlier turn may recur in this one, under any key.
      this.#redaction.learn(state.messages.slice(0, state.turnStart));
    } else if (conversation) await untilAborted(catchUpOnLabels(conversation, state), signal);
    signal.throwIfAborted();
    if (this.#parts.archive.durable || !this.#isNew || options.runId !== undefined) await this.#keeper.claim();
    this.#hasBegun = true;
    await this.#openInbox();
  }

  checkpoint(): Promise<void> {
    return this.#keeper.checkpoint();
  }

  remember(messages: Message[], index: number): Promise<void> {
    const late = !this.#isNew || !this.#hasBegun || !this.sessionTurn?.isAlone();
    const { runId, messages: all, turnStart } = this.#state;
    const history = late ? undefined : all.slice(0, turnStart);
    return appendTurn(this.#parts, this.conversation, messages, [runId, this.#head.createdAt, index], history);
  }

  keepsRequests(): boolean {
    return this.#invocation.signal.reason !== CANCELLED;
  }

  async stop(status: "done" | "paused"): Promise<void> {
    if (status === "paused") this.#invocation.inbox.hold();
    await this.#keeper.stop(status);
    await Promise.all([this.sessionTurn?.letGo(), status === "done" && this.#endInGuard()]);
    this.#invocation.release();
  }

  async fail(error: ToolsureError): Promise<void> {
    const wasStopped = error instanceof AbortError && !this.#wasStoppedAtStart && this.keepsRequests();
    const owesTurn = this.#isNew && !this.#hasBegun && (this.#state.inbox || wasStopped || this.#hasDroppedTurns);
    if (owesTurn && (this.#state.inbox || !(await this.#hasTwin()))) {
      // The loop keeps the turn of a run that has begun. This one was stopped, or took a message, while it waited for its
      // session. Or its question stands for turns that are gone.
      const failed = this.#hasDroppedTurns ? { ...STOPPED, how: "failed" as const } : undefined;
      queueTurn(this.#state, { newCallId }, wasStopped ? STOPPED : failed);
      await rememberTurns(this.#state, this).catch(() => {});
    }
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

  /** Takes the session, drops the turns that the input replaces, and begins the input with a note of what they did. */
  async #replaceTurns(rewinding: Rewinding<Context>): Promise<void> {
    const { signal, options } = this.#invocation;
    signal.throwIfAborted();
    const turns = await rewinding.carryOut(this.sessionTurn?.take(signal));
    this.#hasDroppedTurns = turns.length > 0;
    const note = noteOfStandingCalls(this.#parts, turns, options.extraTools);
    if (!note) return;
    this.#redaction.learn(turns.flatMap(messagesOf));
    this.#state.messages = [note, ...this.#state.messages];
    this.#state.inputEnd += 1;
  }

  /** Whether another process has begun a run with this id meanwhile, and so keeps its question. */
  async #hasTwin(): Promise<boolean> {
    if (this.#invocation.options.runId === undefined || this.#keeper.isStored) return false;
    return (await this.#parts.archive.load(this.#state.runId).catch(() => undefined)) !== undefined;
  }

  #openInbox(): Promise<void> {
    const catchUp = this.#parts.archive.durable ? () => this.#catchUp() : undefined;
    return this.#invocation.inbox.open({ catchUp, post: (message) => this.#post(message) });
  }

  async #catchUp(): Promise<void> {
    await this.checkpoint().catch((error: unknown) => {
      // A run that is cancelled or lost has been aborted, and refuses the message.
      if (!this.#invocation.signal.aborted) throw error;
    });
  }

  async #post(message: SteeredMessage): Promise<boolean> {
    if (this.#invocation.signal.aborted || !postToInbox(this.#state, message)) return false;
    this.#redaction.learn(message);
    try {
      await this.checkpoint();
      return true;
    } catch (error) {
      const isWithdrawn = withdrawFromInbox(this.#state, message);
      // Another process has cancelled the run.
      if (error instanceof AbortError) return false;
      // The conversation has it and the next save keeps it, so a caller who was told to send it again would double it.
      if (!isWithdrawn && !(error instanceof RunConflictError)) return true;
      throw error;
    }
  }

  #endInGuard(): Promise<void> {
    return endInGuards(this.#parts, this.#state, this.#head.principal);
  }
}
