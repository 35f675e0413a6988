import type { ModelEvent, Provider, RequestUsage } from "@toolsure/core";
import type { Question } from "./question.ts";

/** How much of a reply has come. */
export interface Progress {
  /** Bytes of text, reasoning and calls, for when the provider counts no tokens. */
  size: number;
  finish?: ModelEvent & { type: "finish" };
}

/**
 * Makes one request through `read`, and counts it however it ends. A provider charges for a reply that is stopped or that
 * breaks off, and gives no counts for it, so those are estimated. It does not charge for a request that it refuses.
 */
export async function countedRequest<Read>(
  provider: Provider,
  { signal, countRequest = (usage) => usage }: Pick<Question, "signal" | "countRequest">,
  promptTokens: number,
  read: (progress: Progress) => Promise<Read>,
): Promise<{ read: Read; usage: RequestUsage }> {
  const progress: Progress = { size: 0 };
  let counted: RequestUsage | undefined;
  const count = (): RequestUsage => (counted ??= countRequest(usageOf(provider, promptTokens, progress)));
  signal.throwIfAborted();
  // A run that is stopped ends at once, and does not wait for the provider to let go.
  signal.addEventListener("abort", count);
  try {
    return { read: await read(progress), usage: count() };
  } catch (error) {
    if (progress.size > 0 || progress.finish) count();
    throw error;
  } finally {
    signal.removeEventListener("abort", count);
  }
}

function usageOf({ name, model }: Provider, promptTokens: number, { size, finish }: Progress): RequestUsage {
  return {
    ...(finish?.id && { id: finish.id }),
    provider: name,
    model: finish?.model ?? model,
    ...(finish?.usage ?? { inputTokens: promptTokens, outputTokens: Math.ceil(size / 4) }),
    estimated: !finish?.usage,
  };
}
