import { BudgetExceededError, ToolsureError } from "./errors.ts";
import type { Bounds, RunState } from "./run-state.ts";
import type { Usage } from "./usage.ts";

/** Whatever spends against bounds: a run, or a tracker in a loop of the user's own. */
export interface Budgeted {
  runId?: string;
  bounds: Partial<Bounds>;
  usage: Usage;
}

/** Throws unless each of these runs can pay for a prompt of this size and still get a reply. */
export function checkTokens(budgetedRuns: readonly Budgeted[], promptTokens = 0): void {
  for (const { runId, bounds, usage } of budgetedRuns) {
    if (bounds.tokenBudget !== undefined && usage.tokens + promptTokens >= bounds.tokenBudget) {
      throw new BudgetExceededError("tokens", bounds.tokenBudget, usage.tokens, runId);
    }
  }
}

/** Throws unless all of a step's calls fit, so that a step never runs by halves. */
export function checkToolCalls(budgetedRuns: readonly Budgeted[], wanted: number): void {
  for (const { runId, bounds, usage } of budgetedRuns) {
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
