import { checkOptions, count } from "@toolsure/base";
import { type Budgeted, checkSpending, checkToolCalls } from "./budgets.ts";
import { ConfigError } from "./errors.ts";
import { approxTokens, emptyUsage, type Usage } from "./usage.ts";

/** An agent's `maxToolCalls` and `tokenBudget`, for a loop of your own. Tokens are counted by `approxTokens`. */
export class UsageTracker {
  readonly #budgeted: Budgeted;

  constructor(bounds: { maxToolCalls?: number; tokenBudget?: number } = {}) {
    checkOptions("UsageTracker's options", bounds, { maxToolCalls: count(0), tokenBudget: count(1) });
    this.#budgeted = { bounds: { ...bounds }, usage: emptyUsage() };
  }

  /** How many steps were added. */
  get steps(): number {
    return this.#budgeted.usage.steps;
  }

  /** How many calls were added, without those that were refused. */
  get toolCalls(): number {
    return this.#budgeted.usage.toolCalls;
  }

  /** The tokens of all the text that was added. */
  get tokens(): number {
    return this.#budgeted.usage.tokens;
  }

  /** Counts a step. */
  addStep(): void {
    this.#budgeted.usage.steps += 1;
  }

  /** Counts a reply's tokens, and throws a `BudgetExceededError` once none are left. */
  addModelOutput(text: string): void {
    this.#budgeted.usage.tokens += tokensOf(text, "addModelOutput");
    checkSpending([this.#budgeted]);
  }

  /** Counts a call and its result's tokens. Throws a `BudgetExceededError` for a call too many, or once no tokens are left. */
  addToolCall(output = ""): void {
    const tokens = tokensOf(output, "addToolCall");
    checkToolCalls([this.#budgeted], 1);
    this.#budgeted.usage.toolCalls += 1;
    this.#budgeted.usage.tokens += tokens;
    checkSpending([this.#budgeted]);
  }

  /** The three counts, as plain data. */
  toJSON(): Pick<Usage, "steps" | "toolCalls" | "tokens"> {
    return { steps: this.steps, toolCalls: this.toolCalls, tokens: this.tokens };
  }
}

function tokensOf(text: string, method: string): number {
  if (typeof text !== "string")
    throw new ConfigError(`${method} takes text. Pass other values through JSON.stringify.`);
  return approxTokens(text);
}
