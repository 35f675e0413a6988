import { Anthropic } from "@anthropic-ai/sdk";
import { providerContract } from "@toolsure/testing";
import { describe, it } from "vitest";
import { anthropicApi } from "../test/fake-api.ts";
import { AnthropicProvider } from "./index.ts";

describe("the adapter with a key", () => {
  const create = (options) => new AnthropicProvider(options);
  for (const { name, run } of providerContract({
    api: anthropicApi(),
    create,
    pdfModel: "claude-haiku-4-5",
    keyVariable: "ANTHROPIC_API_KEY",
  })) {
    it(name, run);
  }
});

describe("the adapter with a user's client", () => {
  const create = ({ apiKey, baseUrl: baseURL, fetch, ...options }) =>
    new AnthropicProvider({ ...options, client: new Anthropic({ apiKey, baseURL, fetch }) });
  for (const { name, run } of providerContract({ api: anthropicApi(), create })) it(name, run);
});
