import { expect, it } from "vitest";
import { proxy, toolOf } from "../../test/proxy-clients.ts";

const messages = [{ role: "user", content: "Hi" }];
const SEND = {
  chat: ({ chat }, body) => chat.create({ messages, ...body }),
  responses: ({ openai }, body) => openai.responses.create({ input: "Hi", ...body }),
  messages: ({ anthropic }, body) => anthropic.messages.create({ messages, max_tokens: 9, ...body }),
};
const tools = [{ type: "function", function: toolOf("book") }];

it.each([
  ["chat", { top_p: 0.5, reasoning_effort: "xhigh" }, { topP: 0.5, reasoning: "high" }],
  ["chat", { top_p: null, reasoning_effort: "ultra" }, {}],
  ["chat", { stop: ["\n", "a", "b", "c", "d", "e"] }, { stopSequences: ["a", "b", "c", "d"] }],
  ["chat", { stop: "END", tools }, {}],
  ["chat", { stop: "}", response_format: { type: "json_object" } }, {}],
  ["responses", { top_p: 0, reasoning: { effort: "low", summary: "auto" } }, { topP: 0, reasoning: "low" }],
  ["messages", { top_p: 0.5, stop_sequences: ["END"], output_config: { effort: "low" } }, { topP: 0.5 }],
  ["messages", { thinking: { type: "disabled" }, output_config: { effort: "high" } }, { reasoning: "none" }],
  ["messages", { thinking: { type: "enabled", budget_tokens: 10_000 } }, { reasoning: "medium" }],
  ["messages", { thinking: { type: "adaptive" }, output_config: { effort: "max" } }, { reasoning: "high" }],
])("%s with %j gives the model %j", async (api, body, settings) => {
  const served = await proxy({ replies: ['{"ok":true}'], native: true });
  await SEND[api](served, body);
  expect({ ...served.model.requests[0].settings, maxOutputTokens: undefined }).toEqual(settings);
});

it.each(Object.keys(SEND))("%s refuses a top_p above 1", async (api) => {
  await expect(SEND[api](await proxy({}), { top_p: 2 })).rejects.toThrow(/400.*body\.top_p/);
});
