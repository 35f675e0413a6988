import { AsyncLocalStorage } from "node:async_hooks";
import type { Message } from "@toolsure/core";

/** A tool's call that is in progress under a guard which asks where values came from. */
export interface CallingTool {
  principal: string | undefined;
  /** The saved sources of its run. */
  sources(): string;
  /** Told that the tool has started an agent, so that its result may be a model's words. */
  onRun(): void;
}

const current = new AsyncLocalStorage<{ tool: CallingTool | undefined }>();
// Saved sources that can't be read give no source, and count as something read.
const NO_SOURCES = "{}";

/** Runs a tool, so that an agent which it starts with `run` knows whose input it has. */
export async function asCallingTool<T>(tool: CallingTool, work: () => Promise<T>): Promise<T> {
  const slot: { tool: CallingTool | undefined } = { tool };
  try {
    return await current.run(slot, work);
  } finally {
    // A timer or a server that the tool has started keeps this context, and may go on to serve other people.
    slot.tool = undefined;
  }
}

/**
 * A run's input, as its guard should read it. If a tool has started the run, a model may have written the input, so the
 * calling run's sources stand in its place.
 */
export function withCallersSources(
  input: Message[],
  principal: string | undefined,
  usesSources: () => boolean,
): Message[] {
  const tool = current.getStore()?.tool;
  tool?.onRun();
  if (!tool || !usesSources()) return input;
  const sources = principal === undefined || principal === tool.principal ? tool.sources() : NO_SOURCES;
  return input.map((message, at) => (at === input.length - 1 ? { ...message, sources } : message));
}
