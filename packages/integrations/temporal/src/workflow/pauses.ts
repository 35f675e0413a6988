import { condition, defineQuery, defineUpdate, setHandler, upsertMemo, workflowInfo } from "@temporalio/workflow";
import { RunConflictError, type RunResult, ToolsureError } from "@toolsure/core";
import { applyDecisions, pendingOf, type RunState } from "@toolsure/core/internal";
import { DECIDE, type Decided, PAUSED, type RunMemo } from "../protocol.ts";
import { failureOf, toWire } from "../wire-error.ts";

/** Holds a run while it waits for people, and takes their decisions. */
export class Pauses {
  readonly #state: RunState;
  #pause: { result: RunResult; skewMs: number } | undefined;

  constructor(state: RunState) {
    this.#state = state;
    setHandler(defineQuery<RunResult | null>(PAUSED), () => this.#pause?.result ?? null);
    setHandler(defineUpdate<void, [Decided]>(DECIDE), (decided) => this.#goOn(decided), {
      // What a validator refuses leaves no mark in the history.
      validator: (decided) => this.#validate(decided),
    });
  }

  get isPaused(): boolean {
    return this.#pause !== undefined;
  }

  /** Returns when someone has decided a call, a request has expired, or the run is cancelled. */
  async hold(result: RunResult, skewMs: number): Promise<void> {
    this.#pause = { result, skewMs };
    note(Date.now());
    const expiresAt = Math.min(...result.pending.map(({ expiresAt = Infinity }) => expiresAt));
    const isOver = (): boolean => !this.isPaused;
    const over =
      expiresAt === Infinity ? condition(isOver) : condition(isOver, Math.max(expiresAt - skewMs - Date.now(), 1));
    // A cancel is for the loop to find.
    await over.catch(() => {});
    if (this.isPaused) this.#goOn([]);
    note(undefined);
  }

  #validate(decided: Decided): void {
    const { runId } = this.#state;
    try {
      if (!this.#pause) throw new RunConflictError(runId, "it is running, and takes decisions only in a pause");
      const trial: RunState = JSON.parse(JSON.stringify({ ...this.#state, messages: [] }));
      applyDecisions(trial, new Map(decided), { now: Date.now(), interrupted: false });
    } catch (error) {
      throw error instanceof ToolsureError ? failureOf({ error: toWire(error) }) : error;
    }
  }

  #goOn(decided: Decided): void {
    const state = this.#state;
    const pending = pendingOf(state);
    applyDecisions(state, new Map(decided), { now: Date.now() + (this.#pause?.skewMs ?? 0), interrupted: false });
    // Whoever comes after an expiry is told that the call has been decided, and not that its id is wrong.
    const left = new Set(pendingOf(state).map(({ id }) => id));
    const closed = pending.filter(({ id }) => !left.has(id)).map(({ id }) => [id, false]);
    state.decided = { ...Object.fromEntries(closed), ...state.decided };
    this.#pause = undefined;
  }
}

function note(pausedAt: number | undefined): void {
  const { pauses = 0, ...memo }: RunMemo = Object(workflowInfo().memo?.toolsure);
  upsertMemo({ toolsure: { ...memo, pausedAt, pauses: pausedAt === undefined ? pauses : pauses + 1 } });
}
