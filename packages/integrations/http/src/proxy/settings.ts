// How a client's request tunes the model, in the settings that every provider takes.
import type { ModelSettings } from "@toolsure/core";
import { z } from "zod";
import { type Optional, optional } from "./fields.ts";

type Reasoning = ModelSettings["reasoning"];

const EFFORTS = new Map<unknown, Reasoning>([
  ["none", "none"],
  ["minimal", "minimal"],
  ["low", "low"],
  ["medium", "medium"],
  ["high", "high"],
  ["xhigh", "high"],
  ["max", "high"],
]);

// OpenAI's API takes no more.
const MAX_STOPS = 4;

/** `top_p`. Clients send 1 to mean no limit, and some models refuse the field whatever its value. */
export const TOP_P: Optional<number> = optional(
  z
    .number()
    .min(0)
    .max(1)
    .transform((value) => (value < 1 ? value : undefined)),
);

/** A reasoning effort, as our nearest. Vendors add new ones, so one that we don't know is passed over. */
export const EFFORT: Optional<Reasoning> = optional(z.unknown().transform((effort) => EFFORTS.get(effort)));

/** The effort that Anthropic's `thinking` asks for, if it names a budget or turns thinking off. */
export function effortOfThinking({
  type,
  budget_tokens: budget,
}: {
  type: string;
  budget_tokens?: number | undefined;
}): Reasoning {
  if (type === "disabled") return "none";
  if (budget === undefined) return undefined;
  return budget <= 4096 ? "low" : budget <= 16_384 ? "medium" : "high";
}

/**
 * The stop sequences at which the model's server may end a plain answer, which saves the tokens after them. `StopText`
 * still cuts at them all. Whitespace would end a model's thinking before its answer, and some servers refuse it.
 */
export function stopsForServer(stops: readonly string[]): string[] | undefined {
  const passed = stops.filter((stop) => stop.trim() !== "").slice(0, MAX_STOPS);
  return passed.length > 0 ? passed : undefined;
}
