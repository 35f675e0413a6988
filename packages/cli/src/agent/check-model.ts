import { codeOf } from "@toolsure/base";
import type { AgentOptions } from "toolsure";

/** Throws now what every request would throw later, if a model's adapter is missing or refuses its settings. */
export async function checkModel(model: string, connection: Pick<AgentOptions, "apiKey" | "baseUrl">): Promise<void> {
  const { UniversalAgent } = await import("toolsure");
  try {
    // The adapter is loaded, and the aborted signal keeps it from asking a server or fetching weights.
    await new UniversalAgent({ model, ...connection }).model.capabilities({ signal: AbortSignal.abort() });
  } catch (error) {
    if (codeOf(error) === "invalid_config") throw error;
  }
}
