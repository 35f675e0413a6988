import { providerContract } from "@toolsure/testing";
import { Ollama } from "ollama";
import { describe, it } from "vitest";
import { ollamaApi } from "../test/fake-api.ts";
import { OllamaProvider } from "./index.ts";

const lacks = ["imageUrls", "signatures", "refusal", "cachedUsage", "cacheWriteUsage", "reasoningUsage", "retryAfter"];

describe("the Ollama adapter", () => {
  const create = (options) => new OllamaProvider(options);
  for (const { name, run } of providerContract({ api: ollamaApi, create, lacks, keyVariable: "OLLAMA_API_KEY" }))
    it(name, run);
});

describe("the Ollama adapter with a user's client", () => {
  const create = ({ apiKey, baseUrl: host, fetch, ...options }) =>
    new OllamaProvider({
      ...options,
      client: new Ollama({ host, fetch, headers: { authorization: `Bearer ${apiKey}` } }),
    });
  // The SDK can't close the socket of a reply that has not begun.
  const cases = providerContract({ api: ollamaApi, create, lacks }).filter(
    ({ name }) => !/never begins|before the reply/.test(name),
  );
  for (const { name, run } of cases) it(name, run);
});
