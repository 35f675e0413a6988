import { isRecord } from "@toolsure/base";
import { type Provider, ProviderError, type Strategy, type ToolSpec } from "@toolsure/core";
import { DEFAULT_LIMITS } from "@toolsure/core/internal";
import { type Mode, RUNGS } from "./ladder.ts";
import { Planner } from "./planner.ts";

/** On which rungs a model made a right call when it was asked for one. */
export interface ToolSupport extends Record<Strategy, boolean> {
  /** The highest rung that worked, if any did. */
  best: Strategy | undefined;
}

const PROBE_TOOL: ToolSpec = {
  name: "get_weather",
  description: "Get the current weather in a city.",
  parameters: { type: "object", properties: { city: { type: "string" } }, required: ["city"] },
};

/** Asks a model for one simple call on each rung: three small requests at most. A failure of another kind is thrown. */
export async function probeProvider(provider: Provider, signal: AbortSignal): Promise<ToolSupport> {
  const works = async (mode: Mode): Promise<boolean> => {
    const planner = new Planner({ mode, allowParallelEmulated: false, limits: DEFAULT_LIMITS });
    try {
      const reply = await planner.ask(provider, {
        system: undefined,
        messages: [{ role: "user", content: "What is the weather in Paris right now?" }],
        tools: [PROBE_TOOL],
        knownTools: [PROBE_TOOL],
        corrections: [],
        settings: { maxOutputTokens: 1024 },
        signal,
        emit: async () => {},
      });
      const call = reply.kind === "calls" ? reply.calls[0] : undefined;
      return call?.name === PROBE_TOOL.name && isRecord(call.args) && typeof call.args.city === "string";
    } catch (error) {
      if (error instanceof ProviderError && error.reason.endsWith("_unsupported")) return false;
      throw error;
    }
  };
  const can = await provider.capabilities({ signal });
  const support = {
    native: can.nativeTools && (await works("native_only")),
    constrained: can.constrainedDecoding && (await works("constrained")),
    prompted: await works("prompted"),
  };
  return { ...support, best: RUNGS.auto.find((rung) => support[rung]) };
}
