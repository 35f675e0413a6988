import { BudgetExceededError, ToolsureError } from "./errors.ts";
import type { Bounds, RunState } from "./run-state.ts";
import type { Usage } from "./usage.ts";

/** Whatever spends against bounds: a run, or a tracker in a loop of the user's own. */
export interface Budgeted {
  runId?: string;
  bounds: Partial<Bounds>;
  usage: Usage;
}

/** Throws unless each of these runs can pay for this prompt, in tokens and in money, and still get a reply. */
export function checkSpending(budgetedRuns: readonly Budgeted[], prompt = { tokens: 0, cost: 0 }): void {
  for (const { runId, bounds, usage } of budgetedRuns) {
    if (bounds.tokenBudget !== undefined && usage.tokens + prompt.tokens >= bounds.tokenBudget) {
      throw new BudgetExceededError("tokens", bounds.tokenBudget, usage.tokens, runId);
    }
    if (bounds.costBudget === undefined) continue;
    // A run that was given its budget at a resume may have earlier requests with no price.
    const spent = usage.cost ?? usage.requests.reduce((sum, { cost = 0 }) => sum + cost, 0);
    if (spent + prompt.cost >= bounds.costBudget)
      throw new BudgetExceededError("cost", bounds.costBudget, spent, runId);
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
