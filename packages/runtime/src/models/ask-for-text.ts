import type { Provider } from "@toolsure/core";
import { addRequest, checkTokens, type RunState } from "@toolsure/core/internal";
import type { Question } from "@toolsure/planner";
import type { ModelAsker } from "./ask-model.ts";

/** Asks a model for some text, outside the conversation. */
export type AskForText = (prompt: { system: string; text: string }, model?: string | Provider) => Promise<string>;

/** Makes requests that count against the budgets of these runs, and that no event shows. */
export function askerForText<Context>(
  asker: ModelAsker<Context>,
  budgetedRuns: readonly RunState[],
  { settings, signal }: Pick<Question, "settings" | "signal">,
): AskForText {
  return async ({ system, text }, model) => {
    const question: Question = {
      system,
      messages: [{ role: "user", content: text }],
      tools: [],
      knownTools: [],
      corrections: [],
      settings,
      signal,
      emit: async () => {},
      beforeRequest: (tokens) => checkTokens(budgetedRuns, tokens),
    };
    const reply = await asker.ask(question, model);
    for (const { usage } of budgetedRuns) addRequest(usage, reply.usage);
    return reply.kind === "final" ? reply.content : reply.text;
  };
}
