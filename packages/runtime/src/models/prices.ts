import { ANYTHING, byForm, fields, isRecord, must, type Rule, required } from "@toolsure/base";
import type { Json, RequestUsage } from "@toolsure/core";

/** What a million tokens of a model cost, in any one currency. */
export interface ModelPrice {
  input: number;
  /** Reasoning included. */
  output: number;
  /** Input that is read from the provider's cache. Default: `input`. */
  cachedInput?: number;
  /** Input that is written to that cache. Default: `input`. */
  cacheWrite?: number;
}

/** Prices by `"provider/model"` or by the model's name alone, or a function that gives one request's cost. */
export type Prices = Readonly<Record<string, ModelPrice>> | ((request: RequestUsage) => number | undefined);

/** Whose request it was. For a sub-agent's, this is the run that the app started. */
export interface BilledRun {
  runId: string;
  principal: string | undefined;
  sessionId: string | undefined;
  metadata: Json | undefined;
}

/** An agent's options for money. */
export interface Billing {
  prices?: Prices;
  onUsage?: (request: RequestUsage, run: BilledRun) => unknown;
}

const AMOUNT = must("a number that is not negative", isAmount);

const MODEL_PRICE = fields<ModelPrice>({
  input: required(AMOUNT),
  output: required(AMOUNT),
  cachedInput: AMOUNT,
  cacheWrite: AMOUNT,
});

/** The rule for the `prices` option. */
export const PRICES: Rule = byForm((prices) => {
  if (typeof prices === "function") return ANYTHING;
  if (!isRecord(prices))
    return must('a function, or a table such as { "openai/gpt-5": { input: 1, output: 8 } }', isRecord);
  return fields(Object.fromEntries(Object.keys(prices).map((model) => [model, required(MODEL_PRICE)])));
});

/** What a request costs. Undefined if its model has no price. */
export function costOf(request: RequestUsage, prices: Prices): number | undefined {
  if (typeof prices === "function") {
    const cost = prices({ ...request });
    return isAmount(cost) ? cost : undefined;
  }
  const { provider, model, inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 } = request;
  const name = [`${provider}/${model}`, model].find((key) => Object.hasOwn(prices, key));
  const price = name === undefined ? undefined : prices[name];
  if (!price) return undefined;
  const { input, output, cachedInput = input, cacheWrite = input } = price;
  const uncached = Math.max(inputTokens - cachedInputTokens - cacheWriteTokens, 0);
  return (
    (uncached * input + cachedInputTokens * cachedInput + cacheWriteTokens * cacheWrite + outputTokens * output) / 1e6
  );
}

function isAmount(value: unknown): value is number {
  return typeof value === "number" && Number.isFinite(value) && value >= 0;
}
