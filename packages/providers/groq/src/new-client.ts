import { type Endpoint, missingSdk, stainlessClientOptions } from "@toolsure/core/adapter";
import type { Groq } from "groq-sdk";

/** A client of Groq's SDK for an address and its key. */
export async function newClient(endpoint: Endpoint): Promise<Groq> {
  const { Groq } = await importSdk();
  // Addresses copied from other clients end in /openai/v1, and the SDK adds its own.
  const baseURL = endpoint.url.origin + endpoint.url.pathname.replace(/\/openai\/v1\/?$/, "");
  return new Groq({ ...stainlessClientOptions(endpoint, "GROQ_CUSTOM_HEADERS"), baseURL });
}

async function importSdk() {
  try {
    return await import("groq-sdk");
  } catch (cause) {
    throw missingSdk("groq-sdk", cause);
  }
}
