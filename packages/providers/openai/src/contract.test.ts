import { providerContract } from "@toolsure/testing";
import { describe, it } from "vitest";
import { azureApi, responsesApi } from "../test/fake-api.ts";
import { AzureOpenAIProvider, OpenAIProvider } from "./index.ts";

const openai = (options) => new OpenAIProvider({ ...options, baseUrl: `${options.baseUrl}/v1`, api: "responses" });
const azure = (options) => new AzureOpenAIProvider(options);

describe.each([
  ["OpenAI's Responses API", { api: responsesApi, create: openai, keyVariable: "OPENAI_API_KEY" }],
  ["Azure OpenAI", { api: azureApi, create: azure, keyVariable: "AZURE_OPENAI_API_KEY" }],
])("the adapter for %s", (_, options) => {
  for (const { name, run } of providerContract({ ...options, pdfModel: "gpt-5-mini" })) it(name, run);
});
