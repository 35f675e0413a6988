import { missingSdk } from "@toolsure/core/adapter";

type Sdk = typeof import("@anthropic-ai/sdk");
type SchemaHelper = typeof import("@anthropic-ai/sdk/lib/transform-json-schema");

/** Loads what the adapter uses of the SDK, or says how to install it. */
export async function importSdk(): Promise<Pick<Sdk, "Anthropic"> & SchemaHelper> {
  try {
    const { Anthropic } = await import("@anthropic-ai/sdk");
    return { Anthropic, ...(await import("@anthropic-ai/sdk/lib/transform-json-schema")) };
  } catch (cause) {
    throw missingSdk("@anthropic-ai/sdk", cause);
  }
}
