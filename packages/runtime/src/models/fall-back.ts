import { type Provider, ProviderError } from "@toolsure/core";

/**
 * Asks each model in turn, from the one at `first` and round to the one before it, until one is not down.
 * Any other failure, such as a wrong key or a bad request, needs a person, and another model would only hide it.
 */
export async function askWithFallback<T>(
  models: readonly Provider[],
  first: number,
  ask: (provider: Provider) => Promise<T>,
  onFallback: (message: string) => Promise<void>,
): Promise<{ answer: T; index: number }> {
  const failures: { provider: Provider; error: ProviderError }[] = [];
  for (const provider of [...models.slice(first), ...models.slice(0, first)]) {
    const last = failures.at(-1);
    if (last)
      await onFallback(`${nameOf(last.provider)} is down, so ${nameOf(provider)} is asked: ${last.error.message}`);
    try {
      return { answer: await ask(provider), index: models.indexOf(provider) };
    } catch (error) {
      if (models.length === 1 || !isDown(error)) throw error;
      failures.push({ provider, error });
    }
  }
  const lines = failures.map(({ provider, error }) => `${nameOf(provider)}: ${error.message}`);
  const errors = failures.map(({ error }) => error);
  const { reason, status, retryable, retryAfterMs } = errors.find((error) => error.retryable) ?? errors[0] ?? {};
  throw new ProviderError(`Every model is down.\n${lines.join("\n")}`, {
    reason,
    status,
    retryable,
    retryAfterMs,
    cause: new AggregateError(errors),
  });
}

function isDown(error: unknown): error is ProviderError {
  return error instanceof ProviderError && (error.retryable || error.reason === "quota");
}

function nameOf({ name, model }: Provider): string {
  return `${name}/${model}`;
}
