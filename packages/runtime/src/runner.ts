import { checkValue, mergeSettings, TEXT, toJson, untilAborted } from "@toolsure/base";
import { deepEqual } from "@toolsure/base/node";
import {
  AbortError,
  ConfigError,
  type Message,
  RunConflictError,
  type RunEvent,
  type RunInput,
  type RunResult,
  type StoredRun,
} from "@toolsure/core";
import {
  applyDecisions,
  type Bounds,
  type CallDecision,
  checkFiles,
  isPiece,
  isStandingNote,
  isWaiting,
  type RunControls,
  type RunState,
  resultOf,
  runLoop,
  runWithoutStream,
  type SteeredMessage,
  startRun,
  streamEvents,
} from "@toolsure/core/internal";
import type { AgentParts } from "./agent-parts.ts";
import { checkRunOptions, RESUME_OPTIONS } from "./check-run-options.ts";
import { agentsInCharge } from "./handoff.ts";
import { observe, withListeners } from "./observe-run.ts";
import { readDecisions } from "./read-decisions.ts";
import { readSteered, type SteerInput } from "./read-steered.ts";
import type { Decisions, RunOptions } from "./run-options.ts";
import { cancelStored } from "./runs/cancel-stored.ts";
import { hasExpired, PauseSweeper } from "./runs/expired-pauses.ts";
import { type ActiveRun, type Forgotten, forget } from "./runs/forget.ts";
import { LiveInbox } from "./runs/live-inbox.ts";
import { readState } from "./runs/read-state.ts";
import { readInput } from "./runs/rewind/chat-mark.ts";
import type { TurnChoice } from "./runs/rewind/choose-turns.ts";
import type { RewindOptions, Rewound } from "./runs/rewind/read-rewind.ts";
import { Rewinding, rewind } from "./runs/rewind/rewind.ts";
import { runNotFound } from "./runs/run-archive.ts";
import { CANCELLED, type RunHead } from "./runs/run-keeper.ts";
import { sessionIdOf } from "./runs/run-memory.ts";
import { checkNeeds, noteNeeds } from "./runs/run-needs.ts";
import { noteOverrides, withOverrides } from "./runs/run-overrides.ts";
import { StoredInboxes } from "./runs/steer-stored.ts";
import { type Invocation, TopRunStorage } from "./runs/top-run-storage.ts";
import { AgentHost } from "./steps/agent-host.ts";
import { withCallersSources } from "./steps/calling-tool.ts";
import { usesSources } from "./steps/conversation-reader.ts";
import { OutputReader } from "./steps/read-output.ts";

type Events = AsyncGenerator<RunEvent, void, undefined>;
/** A run whose arguments have been checked. It begins when it is given its controls. */
type PreparedRun = (controls: RunControls) => Promise<RunResult>;

/** Starts, resumes, steers, cancels, rewinds and forgets the runs of one agent. Every run reaches the loop through `#drive`. */
export class Runner<Context> {
  readonly #parts: AgentParts<Context>;
  readonly #active = new Map<string, ActiveRun & { inbox: LiveInbox }>();
  readonly #storedInboxes: StoredInboxes;
  readonly #sweeper: PauseSweeper;

  constructor(parts: AgentParts<Context>) {
    this.#parts = parts;
    this.#storedInboxes = new StoredInboxes(parts.archive);
    // Nobody may ever resume an expired pause, so a cancel takes the messages that wait in it to memory.
    const keepMessages = (run: StoredRun): unknown => readState(run).inbox && cancelStored(parts, run.runId);
    this.#sweeper = new PauseSweeper(parts.archive, () => parts.gate.guard.now(), keepMessages);
  }

  async run(input: RunInput, options: RunOptions<Context> = {}): Promise<RunResult> {
    return runWithoutStream(this.#prepareStart(input, options), options.signal);
  }

  stream(input: RunInput, options: RunOptions<Context> = {}): Events {
    return streamEvents(this.#prepareStart(input, options), options.signal);
  }

  async resume(runId: string, decisions: Decisions = {}, options: RunOptions<Context> = {}): Promise<RunResult> {
    return runWithoutStream(this.#prepareResume(runId, decisions, options), options.signal);
  }

  resumeStream(runId: string, decisions: Decisions = {}, options: RunOptions<Context> = {}): Events {
    return streamEvents(this.#prepareResume(runId, decisions, options), options.signal);
  }

  /** Whether the run took the message, which it then sees at its next step or keeps with its turn. */
  async steer(runId: string, input: SteerInput): Promise<boolean> {
    checkValue("runId", runId, TEXT);
    return this.#post(runId, readSteered(input, this.#parts.limits.fileBytes));
  }

  /** Whether there was a run to cancel. One that is going on in another process finds out at its next save. */
  async cancel(runId: string): Promise<boolean> {
    checkValue("runId", runId, TEXT);
    const active = this.#active.get(runId);
    active?.abort(CANCELLED);
    const ending = await active?.ended;
    return (await cancelStored(this.#parts, runId)) || ending instanceof AbortError;
  }

  rewind(options?: RewindOptions): Promise<Rewound> {
    return rewind(this.#parts, this.#active, options);
  }

  forget(which: Forgotten): Promise<void> {
    return forget(this.#parts, this.#active, which);
  }

  async #post(runId: string, message: SteeredMessage): Promise<boolean> {
    const active = this.#active.get(runId);
    if (!active) return this.#storedInboxes.post(runId, message);
    return (await active.inbox.post(message)) ?? this.#post(runId, message);
  }

  async #load(runId: string): Promise<StoredRun | undefined> {
    await this.#storedInboxes.pending(runId);
    return this.#parts.archive.load(runId);
  }

  #prepareStart(input: RunInput, options: RunOptions<Context>): PreparedRun {
    checkRunOptions("options", options);
    const { messages: given, replaces } = readInput(input);
    const messages = withCallersSources(given, options.principal, () => usesSources(this.#parts));
    checkFiles(messages, this.#parts.limits.fileBytes);
    const { runId = crypto.randomUUID() } = options;
    return this.#withExclusiveRunId(runId, options, (invocation) => this.#start(runId, messages, replaces, invocation));
  }

  #prepareResume(runId: string, given: Decisions, options: RunOptions<Context>): PreparedRun {
    checkValue("runId", runId, TEXT);
    checkValue("options", options, RESUME_OPTIONS);
    const decisions = readDecisions(given, this.#parts.limits);
    return this.#withExclusiveRunId(runId, options, async (invocation) => {
      const stored = await this.#load(runId);
      if (!stored) throw runNotFound(runId);
      // These two may be the run's own, so the agent's don't replace them.
      const { maxSteps, parseRetries } = options;
      return this.#continueStored(stored, decisions, { ...this.#parts.bounds, maxSteps, parseRetries }, invocation);
    });
  }

  /** Starts a new run. If the caller chose the id and the store has it, that run goes on instead. */
  async #start(
    runId: string,
    input: Message[],
    replaces: TurnChoice | undefined,
    invocation: Invocation<Context>,
  ): Promise<RunResult> {
    const { archive, gate } = this.#parts;
    const { options } = invocation;
    const { principal, maxSteps, parseRetries } = options;
    const sessionId = sessionIdOf(options);
    const bounds = mergeSettings(this.#parts.bounds, { maxSteps, parseRetries });
    const stored = options.runId === undefined ? undefined : await this.#load(runId);
    if (!stored) {
      const metadata = options.metadata === undefined ? undefined : toJson(options.metadata);
      const state = startRun({ runId, metadata, startedAt: gate.guard.now(), bounds }, input);
      const head = { principal, sessionId, createdAt: archive.now(), revision: 0 };
      const sweep = this.#sweeper.sweepIfDue();
      const rewinding =
        replaces && sessionId !== undefined
          ? new Rewinding(this.#parts, this.#active, { sessionId, principal }, replaces)
          : undefined;
      return this.#drive(state, head, { ...invocation, rewinding }).finally(() => sweep);
    }
    const { messages, turnStart, inputEnd } = readState(stored);
    const storedInput = messages.slice(turnStart, inputEnd).filter((message) => !(replaces && isStandingNote(message)));
    const storedStart = [stored.principal, stored.sessionId, storedInput];
    if (!deepEqual(storedStart, [principal, sessionId, input])) {
      throw new ConfigError(
        `runId ${JSON.stringify(runId)} belongs to a run with another input, principal or session.`,
      );
    }
    return this.#continueStored(stored, new Map(), bounds, invocation);
  }

  /** Connects a run to its tracers, its stores and a host, and hands it to the loop. */
  #drive(state: RunState, head: RunHead, invocation: Invocation<Context>): Promise<RunResult> {
    const { options, send, hasReader, signal, abort } = invocation;
    const { extraTools, stopWhen, returnTrace, output = state.output } = options;
    const { principal, sessionId } = head;
    const active = this.#active.get(state.runId);
    if (active) Object.assign(active, { head, state });
    noteNeeds(state, options);
    noteOverrides(state, options);
    const parts = withOverrides(this.#parts, state, options);

    const about = { principal, sessionId, resumed: head.revision > 0, returnTrace, extraTools, hasReader };
    const observer = observe(parts, state, about, send);
    const storage = new TopRunStorage(parts, state, head, invocation, observer.redaction);
    // RunArguments requires a context unless `undefined` is one.
    const given = { context: options.context as Context, extraTools, output, stopWhen, principal, sessionId };
    const scope = { ...given, signal, abort, observer, storage, memory: storage.conversation?.memory };
    const host = new AgentHost(parts, scope, state);
    return storage.sessionTurn ? storage.sessionTurn.enclose(() => runLoop(state, host)) : runLoop(state, host);
  }

  /** Applies people's decisions to a stored run, and drives it on. If it has nothing to do, it gives its result again. */
  async #continueStored(
    found: StoredRun,
    decisions: ReadonlyMap<string, CallDecision>,
    bounds: Partial<Bounds>,
    invocation: Invocation<Context>,
  ): Promise<RunResult> {
    const { archive, fitting, gate } = this.#parts;
    const { options, signal } = invocation;
    const stored = await archive.whenFree(found, signal).catch((error: unknown) => {
      throw signal.aborted ? new AbortError(signal.reason) : error;
    });
    const { runId, status, principal, sessionId, createdAt, revision } = stored;
    if (status === "cancelled" && !hasExpired(stored)) throw new RunConflictError(runId, "it has been cancelled");
    const state = readState(stored);
    const interrupted = status === "running" || status === "failed" || stored.error !== undefined;
    applyDecisions(state, decisions, { now: gate.guard.now(), interrupted });

    const isUnchangedPause = status === "paused" && !interrupted && decisions.size === 0;
    const stillWaits = isUnchangedPause && state.calls.every((open) => open.result || isWaiting(open));
    if (!state.reply || !(status === "done" || stillWaits)) {
      checkNeeds(state, options);
      // This throws if a handoff is gone, while the decisions are still unspent.
      agentsInCharge(this.#parts, state, options.extraTools);
      state.bounds = mergeSettings(state.bounds, bounds);
      return this.#drive(state, { principal, sessionId, createdAt, revision }, invocation);
    }
    const schema = status === "done" && !state.stopped ? (options.output ?? state.output) : undefined;
    const data = schema && (await new OutputReader(schema, fitting).dataOf(state.reply.content));
    const result = resultOf(state, state.reply, data);
    const about = { resumed: true, untraced: true, extraTools: options.extraTools };
    const observer = observe(this.#parts, state, about, invocation.send);
    const at = { runId, step: result.stepsTaken };
    invocation.release();
    if (stillWaits) await observer.send({ type: "paused", pending: result.pending, ...at });
    await observer.send({ type: "done", result, ...at });
    return result;
  }

  /** Lets `work` have a run's id to itself in this agent, and lets `steer`, `cancel` and `forget` find it. */
  #withExclusiveRunId(
    runId: string,
    options: RunOptions<Context>,
    work: (invocation: Invocation<Context>) => Promise<RunResult>,
  ): PreparedRun {
    return async ({ send, hasReader, signal, abort }) => {
      if (this.#active.has(runId)) throw new RunConflictError(runId, "it is running already");
      const inbox = new LiveInbox();
      const active: ActiveRun & { inbox: LiveInbox } = { abort, inbox };
      const release = (): void => {
        if (this.#active.get(runId) === active) this.#active.delete(runId);
        inbox.leave();
      };
      this.#active.set(runId, active);
      const tell = withListeners(options, send);
      // Listeners are not awaited. One that steers at the model's answer must still be in time.
      const tellAndWait = (event: RunEvent): Promise<void> => {
        const told = tell(event);
        return isPiece(event) ? told : told.then(async () => void (await inbox.arriving));
      };
      const running = work({ options, send: tellAndWait, hasReader, signal, abort, inbox, release }).finally(release);
      // While this waits, the signal keeps its one listener, which the run's many short waits then need not add again.
      untilAborted(running, signal).catch(() => {});
      active.ended = running.catch((error: unknown) => error);
      return running;
    };
  }
}
