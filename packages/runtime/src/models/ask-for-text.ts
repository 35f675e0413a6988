import type { Provider } from "@toolsure/core";
import type { Question } from "@toolsure/planner";
import type { ModelAsker } from "./ask-model.ts";

/** Asks a model for some text, outside the conversation. */
export type AskForText = (prompt: { system: string; text: string }, model?: string | Provider) => Promise<string>;

/** Makes requests that count toward the asker's run, and that no event shows. */
export function askerForText<Context>(
  asker: ModelAsker<Context>,
  { settings, signal }: Pick<Question, "settings" | "signal">,
): AskForText {
  return async ({ system, text }, model) => {
    const question: Question = {
      system,
      messages: [{ role: "user", content: text }],
      tools: [],
      knownTools: [],
      corrections: [],
      // They are meant for answers, and would cut a summary short.
      settings: { ...settings, stopSequences: undefined },
      signal,
      emit: async () => {},
    };
    const reply = await asker.ask(question, model);
    return reply.kind === "final" ? reply.content : reply.text;
  };
}
