import type { Anthropic } from "@anthropic-ai/sdk";
import type { ReasoningEffort } from "@toolsure/core";
import { nearestEffort } from "@toolsure/core/adapter";

const NEVER_THINKS = /claude-3-(?!7)/;
// From 4.6 on. Older models, and other makers' behind the same API, take a budget.
const TAKES_EFFORT = /claude-[a-z]+-(4[-.][6-9]|[5-9])\b/;
const ALWAYS_THINKS = /claude-(fable|mythos|(opus|sonnet)-5[-.][5-9]\b|[a-z]+-[6-9]\b)/;

const BUDGETS = { minimal: 1024, low: 4096, medium: 10_000, high: 16_000 };

/** A portable effort as one model takes it, in a reply of `maxTokens` at most. */
export function writeThinking(
  model: string,
  wanted: ReasoningEffort | undefined,
  maxTokens: number,
): { thinking?: Anthropic.ThinkingConfigParam; effort?: "low" | "medium" | "high" } {
  if (!wanted || NEVER_THINKS.test(model)) return {};
  if (wanted === "none" && !ALWAYS_THINKS.test(model)) return { thinking: { type: "disabled" } };
  if (wanted === "none" || TAKES_EFFORT.test(model) || ALWAYS_THINKS.test(model)) {
    return { thinking: { type: "adaptive" }, effort: nearestEffort(wanted, ["low", "medium", "high"]) };
  }
  // Thinking counts toward the cap, and half of that is kept for the answer. The API takes no less than the least budget.
  const budget = Math.min(BUDGETS[wanted], Math.floor(maxTokens / 2));
  return { thinking: budget < BUDGETS.minimal ? { type: "disabled" } : { type: "enabled", budget_tokens: budget } };
}
