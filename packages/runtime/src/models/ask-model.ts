import { messageOf } from "@toolsure/base";
import type { Provider } from "@toolsure/core";
import type { EventBody, Reply } from "@toolsure/core/internal";
import type { Question } from "@toolsure/planner";
import { withRetry } from "@toolsure/retry";
import type { AgentParts } from "../agent-parts.ts";
import type { RunObserver } from "../observe-run.ts";
import { askWithFallback } from "./fall-back.ts";

/** Gets one run its replies: with retries, and falling back along the agent's models. */
export class ModelAsker<Context> {
  readonly #parts: AgentParts<Context>;
  readonly #observer: RunObserver | undefined;
  /** A run stays with the model that it fell back to, so that each step does not wait on the one that is down. */
  index = 0;

  constructor(parts: AgentParts<Context>, observer?: RunObserver) {
    this.#parts = parts;
    this.#observer = observer;
  }

  async ask(question: Question, chosen?: string | Provider): Promise<Reply> {
    const { models, planner, retry } = this.#parts;
    const tell = (reason: (EventBody & { type: "retry" })["reason"], message: string): Promise<void> =>
      question.emit({ type: "retry", reason, message });
    const attempt = (provider: Provider): Promise<Reply> => {
      const about = { kind: "request", provider: provider.name, model: provider.model } as const;
      const around: Question["around"] = (request) => this.#observer?.around(about, request) ?? request();
      return planner.ask(provider, { ...question, around });
    };
    const ask = (provider: Provider): Promise<Reply> =>
      withRetry(() => attempt(provider), {
        ...retry,
        signal: question.signal,
        onRetry: ({ error }) => tell("request_failed", messageOf(error)),
      });
    if (chosen !== undefined) return ask(models.chosen(chosen));

    const { answer, index } = await askWithFallback(models.own, this.index, ask, (message) =>
      tell("fallback", message),
    );
    this.index = index;
    return answer;
  }
}
