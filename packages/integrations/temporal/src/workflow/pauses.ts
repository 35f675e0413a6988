import { condition, defineQuery, defineUpdate, setHandler, upsertMemo, workflowInfo } from "@temporalio/workflow";
import { mergeSettings } from "@toolsure/base";
import { RunConflictError, type RunResult, ToolsureError } from "@toolsure/core";
import { applyDecisions, pendingOf, type RunState } from "@toolsure/core/internal";
import { bytesOf, MAX_RUN_BYTES, tooLarge } from "../payload-limit.ts";
import { type ChangedOptions, DECIDE, type Decided, PAUSED, type RunMemo } from "../protocol.ts";
import { failureOf, toWire } from "../wire-error.ts";
import type { Execution } from "./execution.ts";

/** Holds a run while it waits, and takes people's decisions and calls' results. */
export class Pauses {
  readonly #execution: Execution;
  readonly #state: RunState;
  #pause: { result: RunResult; skewMs: number } | undefined;

  constructor(execution: Execution) {
    this.#execution = execution;
    this.#state = execution.run.state;
    setHandler(defineQuery<RunResult | null>(PAUSED), () => this.#pause?.result ?? null);
    const decide = defineUpdate<void, [Decided, ChangedOptions?]>(DECIDE);
    setHandler(decide, (decided: Decided, changed?: ChangedOptions) => this.#goOn(decided, changed), {
      // What a validator refuses leaves no mark in the history.
      validator: (decided: Decided, _changed?: ChangedOptions) => this.#validate(decided),
    });
  }

  get isPaused(): boolean {
    return this.#pause !== undefined;
  }

  /** Returns when someone has decided or answered a call, one has waited too long, or the run is cancelled. */
  async hold(result: RunResult): Promise<void> {
    const { skewMs = 0, resultLimits } = this.#execution.setup ?? {};
    this.#pause = { result, skewMs };
    note({ pausedAt: Date.now(), resultLimits });
    const expiresAt = Math.min(...result.pending.map(({ expiresAt = Infinity }) => expiresAt));
    const isOver = (): boolean => !this.isPaused;
    const over =
      expiresAt === Infinity ? condition(isOver) : condition(isOver, Math.max(expiresAt - skewMs - Date.now(), 1));
    // A cancel is for the loop to find.
    await over.catch(() => {});
    if (this.isPaused) this.#goOn([]);
    note({ pausedAt: undefined });
  }

  #validate(decided: Decided): void {
    const { runId } = this.#state;
    try {
      if (!this.#pause) throw new RunConflictError(runId, "it is running, and takes decisions only in a pause");
      const trial: RunState = JSON.parse(JSON.stringify({ ...this.#state, messages: [] }));
      applyDecisions(trial, new Map(decided), { now: Date.now(), interrupted: false });
      const { run } = this.#execution;
      const bringsResult = decided.some(([, decision]) => "content" in decision);
      if (bringsResult && !run.storesPayloads && bytesOf([run, decided]) > MAX_RUN_BYTES) {
        throw tooLarge("The conversation with this result");
      }
    } catch (error) {
      throw error instanceof ToolsureError ? failureOf({ error: toWire(error) }) : error;
    }
  }

  #goOn(decided: Decided, changed?: ChangedOptions): void {
    const state = this.#state;
    if (changed) {
      const settings = changed.settings && { ...state.overrides?.settings, ...changed.settings };
      state.overrides = mergeSettings(state.overrides ?? {}, { ...changed, settings });
    }
    const pending = pendingOf(state);
    applyDecisions(state, new Map(decided), { now: Date.now() + (this.#pause?.skewMs ?? 0), interrupted: false });
    // Whoever comes after an expiry is told that the call has been decided, and not that its id is wrong.
    const left = new Set(pendingOf(state).map(({ id }) => id));
    const closed = pending.filter(({ id }) => !left.has(id)).map(({ id }) => [id, false]);
    state.decided = { ...Object.fromEntries(closed), ...state.decided };
    this.#pause = undefined;
  }
}

function note(news: Pick<RunMemo, "pausedAt" | "resultLimits">): void {
  const { pauses = 0, ...memo }: RunMemo = Object(workflowInfo().memo?.toolsure);
  upsertMemo({ toolsure: { ...memo, ...news, pauses: news.pausedAt === undefined ? pauses : pauses + 1 } });
}
