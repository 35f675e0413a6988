import { providerContract } from "@toolsure/testing";
import { describe, it } from "vitest";
import { compatibleApi } from "../test/chat-api.ts";
import { deepSeekApi, fireworksApi, mistralApi, togetherApi, xaiApi } from "../test/service-apis.ts";
import { CompatibleProvider } from "./index.ts";

describe.each([
  ["deepseek", deepSeekApi, "DEEPSEEK_API_KEY"],
  ["mistral", mistralApi, "MISTRAL_API_KEY"],
  ["xai", xaiApi, "XAI_API_KEY"],
  ["together", togetherApi, "TOGETHER_API_KEY"],
  ["fireworks", fireworksApi, "FIREWORKS_API_KEY"],
  ["lmstudio", compatibleApi, "LM_API_TOKEN"],
  ["vllm", compatibleApi, "VLLM_API_KEY"],
  ["llamacpp", compatibleApi, "LLAMACPP_API_KEY"],
])("the adapter for %s", (service, api, keyVariable) => {
  const create = (options) => new CompatibleProvider({ ...options, service, baseUrl: `${options.baseUrl}/v1` });
  const pdfModel = service === "mistral" ? "mistral-small-latest" : undefined;
  for (const { name, run } of providerContract({ api, create, keyVariable, pdfModel, lacks: ["signatures"] }))
    it(name, run);
});
