import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { providerContract } from "@toolsure/testing";
import { createAnthropic as createAnthropicV2 } from "anthropic-v2";
import { createAnthropic as createAnthropicV3 } from "anthropic-v3";
import { wrapProvider } from "toolsure";
import { describe, it } from "vitest";
import { anthropicApi } from "../../../../providers/anthropic/test/fake-api.ts";
import { compatibleApi } from "../../../../providers/openai/test/chat-api.ts";
import { responsesApi } from "../../../../providers/openai/test/fake-api.ts";
import { fromAiSdkModel } from "../index.ts";

// The fake knows our own adapter's spelling. The AI SDK sends system text as an item, and a function call without
// its item id, and it insists on `created_at`.
const widerResponsesApi = {
  ...responsesApi,
  read({ body, ...request }) {
    const instructions = body.input.find(({ role }) => role === "system")?.content;
    const input = body.input
      .filter(({ role }) => role !== "system")
      .map((item, at) => (item.type === "function_call" ? { id: `fc_${at}`, ...item } : item));
    return responsesApi.read({ ...request, body: { ...body, instructions, input } });
  },
  write(...given) {
    const { frames, ...reply } = responsesApi.write(...given);
    return { ...reply, frames: frames.map((frame) => frame.replace('"object":"response"', '$&,"created_at":1')) };
  },
};

// The providers go by a model's name, and know nothing of the contract's.
const ANTHROPIC = { anthropic: { structuredOutputMode: "outputFormat" } };
const RESPONSES = { openai: { store: false, include: ["reasoning.encrypted_content"] } };

// There is no `keyVariable`: the AI SDK's provider reads the environment, and decides where its key goes.
describe.each([
  ["Anthropic, v4", anthropicApi(), createAnthropic, ANTHROPIC, []],
  ["Anthropic, v3", anthropicApi(), createAnthropicV3, ANTHROPIC, []],
  // This version passes on no citation of a web page.
  [
    "Anthropic, v2",
    { ...anthropicApi(), streams: ["arguments", "search"] },
    createAnthropicV2,
    ANTHROPIC,
    ["reasoningUsage"],
  ],
  ["OpenAI Responses, v4", widerResponsesApi, createOpenAI, RESPONSES, []],
  ["OpenAI Chat, v4", compatibleApi, (settings) => createOpenAI(settings).chat, {}, ["reasoning", "signatures"]],
])("the AI SDK's provider for %s", (_, api, createProvider, providerOptions, lacks) => {
  const create = ({ model, apiKey, baseUrl, fetch, stallTimeoutMs }) => {
    const theirs = createProvider({ apiKey, baseURL: `${baseUrl}/v1`, fetch })(model);
    return wrapProvider(fromAiSdkModel(theirs, { stallTimeoutMs }), ({ settings, ...request }, next) =>
      next({
        ...request,
        settings: { ...settings, providerOptions: { ...providerOptions, ...settings.providerOptions } },
      }),
    );
  };
  for (const { name, run } of providerContract({ api, create, lacks, pdfModel: "contract-model" })) it(name, run);
});
