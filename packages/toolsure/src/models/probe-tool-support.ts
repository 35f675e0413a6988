import { type Provider, untilAborted } from "@toolsure/core";
import { probeProvider, type ToolSupport } from "@toolsure/planner";
import { type Connection, resolveModel } from "./resolve-model.ts";

/** Asks a model for one simple call on each rung, and says on which it made one. Three small requests at most. */
export async function probeToolSupport(
  model: string | Provider,
  { signal = new AbortController().signal, ...connection }: Connection & { signal?: AbortSignal } = {},
): Promise<ToolSupport> {
  return untilAborted(probeProvider(resolveModel(model, connection), signal), signal);
}
