import { checkOptions, count } from "@toolsure/base";
import type { Budgeted } from "./budgets.ts";
import { countRepeat } from "./repeats.ts";
import type { RunState } from "./run-state.ts";
import { emptyUsage } from "./usage.ts";

/** An agent's `maxRepeatedCalls`, for a loop of your own. Make one for each run: it remembers every call. */
export class CallSignatureCounter {
  readonly #state: Budgeted & Pick<RunState, "repeats">;

  constructor(options: { maxRepeats?: number } = {}) {
    checkOptions("CallSignatureCounter's options", options, { maxRepeats: count(1) });
    this.#state = { bounds: { maxRepeatedCalls: options.maxRepeats }, usage: emptyUsage(), repeats: {} };
  }

  /**
   * Counts a call, in any key order, and throws a `RepeatedToolCallError` when it has come `maxRepeats` times.
   * The time before that, it returns a warning to show the model. So 1 acts as 2.
   */
  record(toolName: string, args: unknown = {}): string | undefined {
    // Each call is a step of its own, since repeats within one step never throw.
    this.#state.usage.steps += 1;
    return countRepeat(this.#state, toolName, args).warning;
  }
}
