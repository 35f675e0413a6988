import { BudgetExceededError, RepeatedToolCallError, ToolsureError } from "./errors.ts";
import { toJsonText } from "./json.ts";
import type { Bounds, RunState } from "./run-state.ts";
import type { Usage } from "./usage.ts";

/** Whatever spends against bounds: a run, or a tracker in a loop of the user's own. */
export interface Payer {
  runId?: string;
  bounds: Partial<Bounds>;
  usage: Usage;
}

/** Throws unless each of these runs can pay for a prompt of this size and still get a reply. */
export function checkTokens(payers: readonly Payer[], promptTokens = 0): void {
  for (const { runId, bounds, usage } of payers) {
    if (bounds.tokenBudget !== undefined && usage.tokens + promptTokens >= bounds.tokenBudget) {
      throw new BudgetExceededError("tokens", bounds.tokenBudget, usage.tokens, runId);
    }
  }
}

/** Throws unless all of a step's calls fit, so that a step never runs by halves. */
export function checkToolCalls(payers: readonly Payer[], wanted: number): void {
  for (const { runId, bounds, usage } of payers) {
    if (bounds.maxToolCalls !== undefined && usage.toolCalls + wanted > bounds.maxToolCalls) {
      throw new BudgetExceededError("tool_calls", bounds.maxToolCalls, usage.toolCalls, runId);
    }
  }
}

/** Throws if one reply has more calls than a step may hold. */
export function checkCallsPerStep({ bounds }: RunState, calls: number): void {
  if (calls <= bounds.callsPerStep) return;
  throw new ToolsureError(
    "limit_exceeded",
    `The model's reply has more calls than limits.callsPerStep (${bounds.callsPerStep}). Raise that limit if such replies are expected.`,
  );
}

const WARNING =
  "Warning: calling this tool again with the same arguments will stop the run. Use the results that you have, or try something else.";

/**
 * Counts one call, as the model wrote it: defaults and transforms can make equal calls differ, or different ones equal.
 * The last repeat that may run carries a warning, and the next stops the run.
 * Repeats within one step come before the model can read a warning, so those are only refused.
 */
export function countRepeat(
  state: Payer & Pick<RunState, "repeats">,
  name: string,
  args: unknown,
): { warning?: string; tooMany?: boolean } {
  if (state.bounds.maxRepeatedCalls === undefined) return {};
  const limit = Math.max(state.bounds.maxRepeatedCalls, 2);
  const signature = toJsonText([name, args], { sortKeys: true });
  const seen = state.repeats[signature] ?? { count: 0 };
  state.repeats[signature] = seen;
  seen.count += 1;
  if (seen.count < limit - 1) return {};

  seen.warnedAtStep ??= state.usage.steps;
  if (seen.warnedAtStep < state.usage.steps) throw new RepeatedToolCallError(name, seen.count);
  return { warning: WARNING, tooMany: seen.count >= limit };
}
