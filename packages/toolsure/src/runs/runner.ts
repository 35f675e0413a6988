import { isDeepStrictEqual } from "node:util";
import {
  AbortError,
  type Approval,
  applyDecisions,
  type Bounds,
  ConfigError,
  isWaiting,
  type Message,
  RunConflictError,
  type RunResult,
  resultOf,
  type StoredRun,
  startRun,
  toJson,
} from "@toolsure/core";
import { type AgentParts, laidOver } from "../agent-parts.ts";
import { OutputReader } from "../steps/read-output.ts";
import { cancelStored } from "./cancel-stored.ts";
import { driveRun, type Invocation, type Live } from "./drive-run.ts";
import { runNotFound, stateOf } from "./run-archive.ts";
import { CANCELLED } from "./run-keeper.ts";

const NO_DECISIONS: ReadonlyMap<string, Approval> = new Map();

/** Starts, resumes and cancels the runs of one agent. */
export class Runner<Context> {
  readonly #parts: AgentParts<Context>;
  readonly #live = new Map<string, { abort(reason: unknown): void; over: Promise<unknown> }>();

  constructor(parts: AgentParts<Context>) {
    this.#parts = parts;
  }

  start(input: Message[], invocation: Invocation<Context>): Promise<RunResult> {
    const { options } = invocation;
    const { runId = crypto.randomUUID(), principal, maxSteps, parseRetries } = options;
    const sessionId = options.sessionId === null ? undefined : (options.sessionId ?? "default");
    const { archive, bounds } = this.#parts;
    const metadata = options.metadata === undefined ? undefined : toJson(options.metadata);
    const state = startRun({ runId, metadata, bounds: laidOver(bounds, { maxSteps, parseRetries }) }, [], input);

    return this.#alone(runId, invocation, async (live) => {
      const stored = options.runId === undefined ? undefined : await archive.load(runId);
      if (!stored)
        return driveRun(this.#parts, state, { principal, sessionId, createdAt: archive.now(), revision: 0 }, live);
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

  async #alone(
    runId: string,
    invocation: Invocation<Context>,
    work: (live: Live<Context>) => Promise<RunResult>,
  ): Promise<RunResult> {
    if (this.#live.has(runId)) throw new RunConflictError(runId, "it is running already");
    const letGo = (): void => void (this.#live.get(runId) === entry && this.#live.delete(runId));
    const running = work({ ...invocation, letGo }).finally(letGo);
    const entry = { abort: invocation.abort, over: running.catch((error: unknown) => error) };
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
    if (status === "cancelled") throw new RunConflictError(runId, "it has been cancelled");
    const state = stateOf(stored);
    const interrupted = status === "running" || status === "failed";
    applyDecisions(state, decisions, { now: gate.guard.now(), interrupted });

    const stillWaits =
      status === "paused" && decisions.size === 0 && state.calls.every((open) => open.result || isWaiting(open));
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
    state.bounds = laidOver(state.bounds, bounds);
    return driveRun(this.#parts, state, { principal, sessionId, createdAt, revision }, live);
  }
}
