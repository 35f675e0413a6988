// The names are those of semantic-conventions-genai v0.1.0. They are still in development, and no package exports them all.
import type { Attributes } from "@opentelemetry/api";
import type { GuardDecision, ModelSettings, RequestUsage } from "@toolsure/core";

// The conventions' names for the providers whose prefix differs.
const PROVIDER_NAMES = new Map([
  ["azure", "azure.ai.openai"],
  ["gemini", "gcp.gemini"],
]);

/** Which model is asked. */
export function modelAttributes({ provider, model }: { provider: string; model: string }): Attributes {
  return { "gen_ai.provider.name": PROVIDER_NAMES.get(provider) ?? provider, "gen_ai.request.model": model };
}

/** How the model is asked to generate. */
export function settingsAttributes(settings: ModelSettings): Attributes {
  const { temperature, maxOutputTokens, seed, topP, stopSequences } = settings;
  return {
    "gen_ai.request.temperature": temperature,
    "gen_ai.request.max_tokens": maxOutputTokens,
    "gen_ai.request.seed": seed,
    "gen_ai.request.top_p": topP,
    "gen_ai.request.stop_sequences": stopSequences && [...stopSequences],
  };
}

/** What these requests cost together. A kind of token that none of them reports is left out. */
export function usageAttributes(requests: readonly RequestUsage[]): Attributes {
  const sum = (kind: keyof RequestUsage & (`${string}Tokens` | "cost")): number | undefined => {
    const counts = requests.flatMap((request) => request[kind] ?? []);
    return counts.length > 0 ? counts.reduce((total, count) => total + count) : undefined;
  };
  return {
    "gen_ai.usage.input_tokens": sum("inputTokens"),
    "gen_ai.usage.output_tokens": sum("outputTokens"),
    "gen_ai.usage.cache_read.input_tokens": sum("cachedInputTokens"),
    "gen_ai.usage.cache_write.input_tokens": sum("cacheWriteTokens"),
    "gen_ai.usage.reasoning.output_tokens": sum("reasoningTokens"),
    "toolsure.usage.cost": requests.every(({ cost }) => cost !== undefined) ? sum("cost") : undefined,
    "toolsure.usage.estimated": requests.some(({ estimated }) => estimated) || undefined,
  };
}

/** The guard's word on a call, without its reason, which may quote the arguments. */
export function decisionAttributes({ allowed, action, code, rule, wouldAllow }: GuardDecision): Attributes {
  return {
    "toolsure.guard.allowed": allowed,
    "toolsure.guard.action": action,
    "toolsure.guard.code": code,
    "toolsure.guard.rule": rule,
    "toolsure.guard.would_allow": wouldAllow,
  };
}
