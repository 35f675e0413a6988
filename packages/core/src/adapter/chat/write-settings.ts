import { isRecord } from "@toolsure/base";
import type { ModelRequest, ReasoningEffort } from "../../provider.ts";
import { nearestEffort } from "../nearest-effort.ts";
import type { ChatRules } from "./quirks.ts";

type Fields = Record<string, unknown>;

const MAX_STOPS = 4;
/** With one of these in `providerOptions`, the user has chosen how the model thinks. */
const THINKING_FIELDS = ["reasoning_effort", "reasoning", "thinking", "enable_thinking"];

const EFFORT_FIELDS: Record<ChatRules["effortField"], (effort: ReasoningEffort, own: Fields) => Fields> = {
  reasoning_effort: (effort) => ({ reasoning_effort: effort }),
  reasoning: (effort) => ({ reasoning: { effort } }),
  thinking: (effort) =>
    effort === "none"
      ? { thinking: { type: "disabled" } }
      : { thinking: { type: "enabled" }, reasoning_effort: effort },
  template: (effort, { chat_template_kwargs: own }) => ({
    chat_template_kwargs: { ...thinkingVariables(effort), ...(isRecord(own) && own) },
  }),
};

/** The fields for `topP`, `stopSequences` and `reasoning`, with the user's own fields laid over them. */
export function withSettings({ settings }: ModelRequest, rules: ChatRules, own: Fields): Fields {
  const { topP, stopSequences = [], reasoning } = settings;
  const effort = THINKING_FIELDS.some((name) => name in own) ? undefined : nearestEffort(reasoning, rules.efforts);
  return {
    ...(topP !== undefined && { top_p: topP }),
    ...(stopSequences.length > 0 && { stop: stopSequences.slice(0, MAX_STOPS) }),
    ...own,
    ...(effort && EFFORT_FIELDS[rules.effortField](effort, own)),
  };
}

/** An effort as the variables that chat templates read: Qwen's switch, and gpt-oss's three levels. */
export function thinkingVariables(effort: ReasoningEffort): Fields {
  return { enable_thinking: effort !== "none", reasoning_effort: nearestEffort(effort, ["low", "medium", "high"]) };
}
