import { checkOptions, SIGNAL, untilAborted } from "@toolsure/base";
import type { Provider } from "@toolsure/core";
import { probeProvider, type ToolSupport } from "@toolsure/planner";
import { CONNECTION_RULES, type ModelConnection, resolveModel } from "./resolve-model.ts";

/** Asks a model for one simple call on each rung, and says on which it made one. Three small requests at most. */
export async function probeToolSupport(
  model: string | Provider,
  options: ModelConnection & { signal?: AbortSignal } = {},
): Promise<ToolSupport> {
  checkOptions("probeToolSupport's options", options, { ...CONNECTION_RULES, signal: SIGNAL });
  const { signal = new AbortController().signal, ...connection } = options;
  return untilAborted(probeProvider(resolveModel(model, connection), signal), signal);
}
