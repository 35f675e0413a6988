import { providerContract } from "@toolsure/testing";
import { describe, it } from "vitest";
import { compatibleApi, openRouterApi } from "../test/chat-api.ts";
import { OpenAIProvider, OpenRouterProvider } from "./index.ts";

describe.each([
  ["a compatible server", OpenAIProvider, compatibleApi, "/v1", "OPENAI_API_KEY"],
  ["OpenRouter", OpenRouterProvider, openRouterApi, "/api/v1", "OPENROUTER_API_KEY"],
])("the adapter for %s", (_, Provider, api, path, keyVariable) => {
  const create = (options) => new Provider({ ...options, baseUrl: options.baseUrl + path });
  for (const { name, run } of providerContract({ api, create, keyVariable, pdfModel: "gpt-4o" })) it(name, run);
});
