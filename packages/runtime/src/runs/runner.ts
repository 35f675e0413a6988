import { isDeepStrictEqual } from "node:util";
import { mergeSettings, toJson } from "@toolsure/base";
import {
  AbortError,
  type Approval,
  ConfigError,
  type Message,
  RunConflictError,
  type RunResult,
  type StoredRun,
} from "@toolsure/core";
import { applyDecisions, type Bounds, isWaiting, resultOf, startRun } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import { OutputReader } from "../steps/read-output.ts";
import { cancelStored } from "./cancel-stored.ts";
import { driveRun, type Invocation, type Live } from "./drive-run.ts";
import { hasExpired, PauseSweeper } from "./expired-pauses.ts";
import { type Forgotten, forgetConversations, forgetRun, isDefaultOnly, isForgotten, runsToForget } from "./forget.ts";
import { runNotFound, stateOf } from "./run-archive.ts";
import { CANCELLED, type RunHead } from "./run-keeper.ts";
import { conversationOf } from "./run-memory.ts";
import { checkNeeds } from "./run-needs.ts";
import { isInsideRun } from "./session-lock.ts";

const NO_DECISIONS: ReadonlyMap<string, Approval> = new Map();

interface LiveRun {
  abort(reason: unknown): void;
  /** The result or the error. */
  over?: Promise<unknown>;
  head?: RunHead;
}

/** Starts, resumes, cancels and forgets the runs of one agent. */
export class Runner<Context> {
  readonly #parts: AgentParts<Context>;
  readonly #live = new Map<string, LiveRun>();
  readonly #sweeper: PauseSweeper;

  constructor(parts: AgentParts<Context>) {
    this.#parts = parts;
    this.#sweeper = new PauseSweeper(parts.archive, () => parts.gate.guard.now());
  }

  start(input: Message[], invocation: Invocation<Context>): Promise<RunResult> {
    const { options } = invocation;
    const { runId = crypto.randomUUID(), principal, maxSteps, parseRetries } = options;
    const sessionId = options.sessionId === null ? undefined : (options.sessionId ?? "default");
    const { archive, bounds, gate } = this.#parts;
    const metadata = options.metadata === undefined ? undefined : toJson(options.metadata);
    const own = mergeSettings(bounds, { maxSteps, parseRetries });
    const state = startRun({ runId, metadata, startedAt: gate.guard.now(), bounds: own }, [], input);
    const head = { principal, sessionId, createdAt: archive.now(), revision: 0 };

    return this.#alone(runId, invocation, async (live) => {
      const stored = options.runId === undefined ? undefined : await archive.load(runId);
      if (!stored) {
        const sweep = this.#sweeper.sweepIfDue();
        return driveRun(this.#parts, state, head, live).finally(() => sweep);
      }
      const { messages, turnStart, inputEnd } = stateOf(stored);
      const first = [stored.principal, stored.sessionId, messages.slice(turnStart, inputEnd)];
      if (!isDeepStrictEqual(first, [principal, sessionId, input])) {
        throw new ConfigError(
          `runId ${JSON.stringify(runId)} belongs to a run with another input, principal or session.`,
        );
      }
      return this.#goOn(stored, NO_DECISIONS, state.bounds, live);
    });
  }

  resume(runId: string, decisions: ReadonlyMap<string, Approval>, invocation: Invocation<Context>): Promise<RunResult> {
    return this.#alone(runId, invocation, async (live) => {
      const stored = await this.#parts.archive.load(runId);
      if (!stored) throw runNotFound(runId);
      // These two may be the run's own, so the agent's don't replace them.
      const { maxSteps, parseRetries } = live.options;
      return this.#goOn(stored, decisions, { ...this.#parts.bounds, maxSteps, parseRetries }, live);
    });
  }

  /** Whether there was a run to cancel. One that is live in another process finds out at its next save. */
  async cancel(runId: string): Promise<boolean> {
    const live = this.#live.get(runId);
    live?.abort(CANCELLED);
    const ended = await live?.over;
    return (await cancelStored(this.#parts, runId)) || ended instanceof AbortError;
  }

  /** Clears conversations, and the runs that hold copies of them. */
  async forget(which: Forgotten): Promise<void> {
    const { archive, options, gate } = this.#parts;
    // First, so that no run can load them from here on.
    await forgetConversations(options.memory, which);
    // With no memory, "default" is only the session of runs that named none, and `reset()` is how to empty the cache.
    if (!options.memory && isDefaultOnly(which)) return;
    const stopping: unknown[] = [];
    const goingOn = new Set<string>();
    for (const [runId, { head, abort, over }] of this.#live) {
      if (!head || !isForgotten(which, head)) continue;
      // A run that has loaded the conversation would go on sending it. One that asks for this itself may finish.
      if (conversationOf(options.memory, head) && !isInsideRun(runId)) {
        abort(CANCELLED);
        stopping.push(over);
      } else {
        goingOn.add(runId);
        void over?.then(() => forgetRun(archive, runId)).catch(() => {});
      }
    }
    await Promise.all(stopping);
    const stored = await runsToForget(archive, which);
    for (const { runId, principal, status } of stored) {
      if (goingOn.has(runId)) continue;
      await forgetRun(archive, runId);
      if (status !== "done") await gate.guard.endRun({ principal, runId });
    }
    // A run that is stopped saves its turn so far.
    if (stopping.length > 0 || stored.some(({ status }) => status === "running")) {
      await forgetConversations(options.memory, which);
    }
  }

  async #alone(
    runId: string,
    invocation: Invocation<Context>,
    work: (live: Live<Context>) => Promise<RunResult>,
  ): Promise<RunResult> {
    if (this.#live.has(runId)) throw new RunConflictError(runId, "it is running already");
    const entry: LiveRun = { abort: invocation.abort };
    const letGo = (): void => void (this.#live.get(runId) === entry && this.#live.delete(runId));
    const identify = (head: RunHead): void => {
      entry.head = head;
    };
    const running = work({ ...invocation, identify, letGo }).finally(letGo);
    entry.over = running.catch((error: unknown) => error);
    this.#live.set(runId, entry);
    return running;
  }

  async #goOn(
    found: StoredRun,
    decisions: ReadonlyMap<string, Approval>,
    bounds: Partial<Bounds>,
    live: Live<Context>,
  ): Promise<RunResult> {
    const { archive, fitting, gate } = this.#parts;
    const stored = await archive.whenFree(found, live.signal).catch((error: unknown) => {
      throw live.signal.aborted ? new AbortError(live.signal.reason) : error;
    });
    const { runId, status, principal, sessionId, createdAt, revision } = stored;
    if (status === "cancelled" && !hasExpired(stored)) throw new RunConflictError(runId, "it has been cancelled");
    const state = stateOf(stored);
    const interrupted = status === "running" || status === "failed" || stored.error !== undefined;
    applyDecisions(state, decisions, { now: gate.guard.now(), interrupted });

    const stillWaits =
      status === "paused" &&
      !interrupted &&
      decisions.size === 0 &&
      state.calls.every((open) => open.result || isWaiting(open));
    if (state.reply && (status === "done" || stillWaits)) {
      const schema = status === "done" ? (live.options.output ?? state.output) : undefined;
      const result = resultOf(
        state,
        state.reply,
        schema && (await new OutputReader(schema, fitting).dataOf(state.reply.content)),
      );
      const at = { runId, step: result.stepsTaken };
      live.letGo();
      if (stillWaits) await live.send({ type: "paused", pending: result.pending, ...at });
      await live.send({ type: "done", result, ...at });
      return result;
    }
    checkNeeds(state, live.options);
    state.bounds = mergeSettings(state.bounds, bounds);
    return driveRun(this.#parts, state, { principal, sessionId, createdAt, revision }, live);
  }
}
