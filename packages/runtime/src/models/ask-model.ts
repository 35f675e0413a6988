import { messageOf } from "@toolsure/base";
import { type Provider, ProviderError } from "@toolsure/core";
import type { EventBody, Reply } from "@toolsure/core/internal";
import type { Question } from "@toolsure/planner";
import type { AgentParts } from "../agent-parts.ts";
import type { RunObserver } from "../observe-run.ts";
import { type SendInTurn, withPacedRetry } from "./paced-retry.ts";
import type { UsageMeter } from "./usage-meter.ts";

/** Gets one run its replies: with retries, and falling back along the agent's models. */
export class ModelAsker<Context> {
  readonly #parts: AgentParts<Context>;
  readonly #meter: UsageMeter;
  readonly #observer: RunObserver | undefined;
  /** A run stays with the model that it fell back to, so that each step does not wait on the one that is down. */
  index = 0;

  constructor(parts: AgentParts<Context>, meter: UsageMeter, observer?: RunObserver) {
    this.#meter = meter;
    this.#parts = parts;
    this.#observer = observer;
  }

  async ask(question: Question, chosen?: string | Provider): Promise<Reply> {
    const { models, options, planner, retry } = this.#parts;
    const tell = (reason: (EventBody & { type: "retry" })["reason"], message: string): Promise<void> =>
      question.emit({ type: "retry", reason, message });
    // A provider's own options may hold a key, so tracers are not shown them.
    const { providerOptions: _own, ...settings } = question.settings;
    const attempt = (provider: Provider, send: SendInTurn): Promise<Reply> => {
      const about = { kind: "request", provider: provider.name, model: provider.model, settings } as const;
      // The span is inside, so that it holds no time in the queue.
      const around: Question["around"] = (request) => send(() => this.#observer?.around(about, request) ?? request());
      return planner.ask(provider, { ...question, ...this.#meter.hooksFor(provider), around });
    };
    const ask = (provider: Provider, hasFallback = false): Promise<Reply> =>
      withPacedRetry(provider, (send) => attempt(provider, send), {
        retry,
        countsEveryTry: options.retry === false || options.retry?.maxAttempts !== undefined,
        hasFallback,
        signal: question.signal,
        onRetry: (error) => tell("request_failed", messageOf(error)),
      });
    if (chosen !== undefined) return ask(models.chosen(chosen));
    return this.#askWithFallback(ask, (message) => tell("fallback", message));
  }

  /**
   * Asks each model in turn, from the run's current one and round to the one before it, until one is up and takes the input's files.
   * Any other failure, such as a wrong key or a bad request, needs a person, and another model would only hide it.
   */
  async #askWithFallback(
    ask: (provider: Provider, hasFallback: boolean) => Promise<Reply>,
    tell: (message: string) => Promise<void>,
  ): Promise<Reply> {
    const models = this.#parts.models.own;
    const failures: { provider: Provider; error: ProviderError }[] = [];
    for (const provider of [...models.slice(this.index), ...models.slice(0, this.index)]) {
      const last = failures.at(-1);
      if (last) {
        const why = isDown(last.error) ? "is down" : "can't read a file";
        await tell(`${nameOf(last.provider)} ${why}, so ${nameOf(provider)} is asked: ${last.error.message}`);
      }
      try {
        const reply = await ask(provider, failures.length < models.length - 1);
        this.index = models.indexOf(provider);
        return reply;
      } catch (error) {
        const passesOn = error instanceof ProviderError && (error.reason === "unreadable_file" || isDown(error));
        if (models.length === 1 || !passesOn) throw error;
        failures.push({ provider, error });
      }
    }
    const lines = failures.map(({ provider, error }) => `${nameOf(provider)}: ${error.message}`);
    const errors = failures.map(({ error }) => error);
    const { reason, status, retryable, retryAfterMs } =
      errors.find((error) => error.retryable) ?? errors.find(isDown) ?? errors[0] ?? {};
    const summary = errors.every(isDown) ? "Every model is down." : "No model that is up can read the input's files.";
    throw new ProviderError(`${summary}\n${lines.join("\n")}`, {
      reason,
      status,
      retryable,
      retryAfterMs,
      cause: new AggregateError(errors),
    });
  }
}

function isDown({ retryable, reason }: ProviderError): boolean {
  return retryable || reason === "quota";
}

function nameOf({ name, model }: Provider): string {
  return `${name}/${model}`;
}
