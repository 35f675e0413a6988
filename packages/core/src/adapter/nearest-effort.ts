import type { ReasoningEffort } from "../provider.ts";

/** What may stand in for each effort, the nearest first. A model with none of them is left to its default. */
export const NEAREST_EFFORTS: Readonly<Record<ReasoningEffort, readonly ReasoningEffort[]>> = {
  none: ["none", "minimal", "low"],
  minimal: ["minimal", "low", "none"],
  low: ["low", "medium", "high"],
  medium: ["medium", "high", "low"],
  high: ["high", "medium", "low"],
};

/** The effort among those that a model has which is nearest to the one wanted. */
export function nearestEffort<Offered extends ReasoningEffort>(
  wanted: ReasoningEffort | undefined,
  offered: readonly Offered[],
): Offered | undefined {
  return wanted && NEAREST_EFFORTS[wanted].flatMap((near) => offered.filter((effort) => effort === near))[0];
}
