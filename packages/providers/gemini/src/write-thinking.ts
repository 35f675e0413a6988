import type { ModelSettings, ReasoningEffort } from "@toolsure/core";
import { nearestEffort } from "@toolsure/core/adapter";

const NEVER_THINKS = /(^|\/)(gemma-[1-3](?!\d)|gemini-(1\.|2\.0))/;
const TAKES_BUDGET = /(^|\/)gemini-2\.5/;

// The least is that of Flash-Lite.
const BUDGETS: Record<ReasoningEffort, number> = { none: 0, minimal: 512, low: 2048, medium: 8192, high: 24_576 };
/** Gemini 2.5 Pro can't stop thinking. */
const LEAST_FOR_PRO = 128;

/** A portable effort as the `thinkingConfig` that one model takes. */
export function writeThinking(
  model: string,
  { reasoning, maxOutputTokens = Infinity }: ModelSettings,
): object | undefined {
  if (!reasoning || NEVER_THINKS.test(model)) return undefined;
  if (!TAKES_BUDGET.test(model)) return { thinkingLevel: nearestEffort(reasoning, levelsOf(model))?.toUpperCase() };
  // Thinking counts toward the cap, and half of that is kept for the answer.
  const budget = Math.min(BUDGETS[reasoning], Math.floor(maxOutputTokens / 2));
  if (model.includes("-pro")) return { thinkingBudget: Math.max(budget, LEAST_FOR_PRO) };
  return { thinkingBudget: budget < BUDGETS.minimal ? 0 : budget };
}

function levelsOf(model: string): ReasoningEffort[] {
  if (model.includes("gemini-3-pro")) return ["low", "high"];
  return model.includes("-pro") ? ["low", "medium", "high"] : ["minimal", "low", "medium", "high"];
}
