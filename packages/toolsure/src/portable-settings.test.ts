import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { AzureOpenAIProvider, CompatibleProvider } from "@toolsure/openai";
import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { agentWith, callOf, eventsOf, weather } from "../test/scripted-agent.ts";
import { spied } from "../test/spied-tool.ts";
import {
  AbortError,
  ConversationBuffer,
  MockProvider,
  ProviderError,
  setLogger,
  UniversalAgent,
  wrapProvider,
} from "./index.ts";

const warn = vi.fn();
let lastBody;
const server = createServer(async (request, response) => {
  lastBody = await json(request);
  const isLookup = request.url === "/api/show";
  const capabilities = lastBody.model === "gemma3" ? ["tools"] : ["tools", "thinking"];
  response.writeHead(isLookup ? 200 : 401, { "content-type": "application/json" });
  response.end(JSON.stringify(isLookup ? { capabilities, parameters: 'stop   "<|end|>"' } : { error: "No." }));
});
beforeAll(async () => {
  setLogger({ warn, error: warn });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
});
afterAll(() => {
  setLogger();
  server.close();
});

const compatible = (service) => [service, (options) => new CompatibleProvider({ ...options, service })];
const CLASSES = {
  // It speaks the Responses API at any address.
  azure: (options) => new AzureOpenAIProvider(options),
  ...Object.fromEntries(["deepseek", "mistral", "vllm", "llamacpp"].map(compatible)),
};

/** The body that a model's server gets. */
async function bodyFor(model, settings, tools = []) {
  const connection = { apiKey: "key", baseUrl: `http://127.0.0.1:${server.address().port}` };
  // Beside a baseUrl, these prefixes would be taken for a part of the name.
  const [prefix, name] = model.split(/\/(.*)/);
  const chosen =
    prefix in CLASSES ? { model: CLASSES[prefix]({ model: name, ...connection }) } : { model, ...connection };
  await expect(new UniversalAgent({ ...chosen, settings, tools }).run("Hi")).rejects.toMatchObject({ reason: "auth" });
  return lastBody.generationConfig ?? lastBody;
}

const fieldsOf = (body, expected) => Object.fromEntries(Object.keys(expected).map((name) => [name, body[name]]));
const budget = (budget_tokens) => ({ type: "enabled", budget_tokens });
const thinkingConfig = (config) => ({ thinkingConfig: { includeThoughts: true, ...config } });
const SIX = ["\n", "a", "b", "c", "d", "e"];

test.each([
  ["azure/gpt-5-mini", "none", { reasoning: { effort: "minimal" } }],
  ["azure/gpt-5.4", "minimal", { reasoning: { effort: "low" } }],
  ["azure/gpt-4o", "high", { reasoning: undefined }],
  ["openai/o3", "none", { reasoning_effort: "low" }],
  ["openrouter/openai/gpt-5-mini", "none", { reasoning: { effort: "none" }, reasoning_effort: undefined }],
  ["deepseek/deepseek-v4-pro", "none", { thinking: { type: "disabled" }, reasoning_effort: undefined }],
  ["deepseek/deepseek-v4-pro", "medium", { thinking: { type: "enabled" }, reasoning_effort: "high" }],
  ["mistral/mistral-small-latest", "low", { reasoning_effort: "high" }],
  ["vllm/qwen3", "none", { chat_template_kwargs: { enable_thinking: false, reasoning_effort: "low" } }],
  ["groq/openai/gpt-oss-120b", "none", { reasoning_effort: "low" }],
  ["anthropic/claude-haiku-4-5", "medium", { thinking: budget(10_000), output_config: undefined }],
  ["anthropic/claude-sonnet-4-20250514", "low", { thinking: budget(4096) }],
  ["anthropic/claude-sonnet-5", "none", { thinking: { type: "disabled" } }],
  ["anthropic/claude-opus-4-6", "minimal", { thinking: { type: "adaptive" }, output_config: { effort: "low" } }],
  ["anthropic/claude-opus-5-5", "none", { thinking: { type: "adaptive" }, output_config: { effort: "low" } }],
  ["gemini/gemini-2.5-flash", "none", { thinkingConfig: { thinkingBudget: 0 } }],
  ["gemini/gemini-2.5-pro", "none", thinkingConfig({ thinkingBudget: 128 })],
  ["gemini/gemini-3.1-pro-preview", "minimal", thinkingConfig({ thinkingLevel: "LOW" })],
  ["gemini/gemini-2.0-flash", "high", { thinkingConfig: undefined }],
  ["cohere/command-a-reasoning-08-2025", "low", { thinking: { type: "enabled", token_budget: 2048 } }],
  ["cohere/command-a-03-2025", "low", { thinking: undefined }],
  ["ollama/qwen3", "none", { think: false }],
  ["ollama/gpt-oss", "none", { think: "low" }],
  ["ollama/gemma3", "high", { think: undefined }],
])("%s gets the reasoning %s as %j", async (model, reasoning, expected) => {
  expect(fieldsOf(await bodyFor(model, { reasoning }), expected)).toEqual(expected);
});

test.each([
  ["azure/gpt-4o", { top_p: 1, stop: undefined }],
  ["openai/gpt-4o", { top_p: 1, stop: SIX.slice(0, 4) }],
  ["groq/llama", { top_p: 1, stop: SIX.slice(0, 4) }],
  ["anthropic/claude-haiku-4-5", { top_p: 1, stop_sequences: SIX.slice(1) }],
  ["gemini/gemini-2.5-flash", { topP: 1, stopSequences: SIX.slice(0, 5) }],
  ["cohere/command-a-03-2025", { p: 0.99, stop_sequences: SIX.slice(0, 5) }],
  ["ollama/qwen3", { options: expect.objectContaining({ top_p: 1, stop: ["<|end|>", ...SIX] }) }],
])("%s gets topP and the stop sequences that it takes", async (model, expected) => {
  expect(fieldsOf(await bodyFor(model, { topP: 1, stopSequences: SIX }), expected)).toEqual(expected);
});

test.each([
  [
    { reasoning: "high", maxOutputTokens: 4000, temperature: 0, topP: 0.5 },
    { thinking: budget(2000), temperature: undefined, top_p: undefined },
  ],
  [
    { reasoning: "high", maxOutputTokens: 1000, temperature: 0, topP: 0.5 },
    { thinking: { type: "disabled" }, temperature: 0, top_p: undefined },
  ],
])("Anthropic gets a request that it takes for %j", async (settings, expected) => {
  expect(fieldsOf(await bodyFor("anthropic/claude-haiku-4-5", settings), expected)).toEqual(expected);
});

test.each([
  ["azure/gpt-5", { reasoning: { summary: "auto" } }, { reasoning: { effort: "high", summary: "auto" } }],
  ["openai/gpt-5", { reasoning_effort: "low", top_p: 0.1 }, { reasoning_effort: "low", top_p: 0.1 }],
  ["anthropic/claude-opus-4-6", { thinking: budget(2000) }, { thinking: budget(2000), output_config: undefined }],
  ["gemini/gemini-3-flash", { thinkingConfig: { thinkingBudget: 9 } }, thinkingConfig({ thinkingBudget: 9 })],
  ["ollama/qwen3", { think: false }, { think: false }],
])("providerOptions win for %s", async (model, own, expected) => {
  const settings = { reasoning: "high", topP: 0.5, providerOptions: { [model.split("/")[0]]: own } };
  expect(fieldsOf(await bodyFor(model, settings), expected)).toEqual(expected);
});

test.each(["llamacpp/qwen3", "openai/gpt-4o", "anthropic/claude-haiku-4-5", "ollama/qwen3"])(
  "%s gets no stop sequence beside tools, since it could cut a call",
  async (model) => {
    expect(JSON.stringify(await bodyFor(model, { stopSequences: ["THE END"] }, [weather]))).not.toContain("THE END");
  },
);

describe("a setting that the server refuses", () => {
  const refusal = (message) => new ProviderError(message, { status: 400 });

  test.each([
    [{ reasoning: "none" }, { reasoning: "minimal" }, "Unsupported value: 'reasoning_effort' does not support 'none'."],
    [
      { reasoning: "minimal" },
      { reasoning: "low" },
      "Unsupported value: 'minimal'. Supported values are: 'low' and 'high'.",
    ],
    [
      { reasoning: "none" },
      { reasoning: "minimal" },
      "Reasoning is mandatory for this endpoint and cannot be disabled.",
    ],
    [{ reasoning: "minimal" }, { reasoning: "low" }, "Thinking level MINIMAL is not supported for this model."],
    [{ reasoning: "high" }, {}, "Model grok-4 does not support parameter reasoningEffort."],
    [{ topP: 0.5, seed: 1 }, { seed: 1 }, "Unsupported parameter: 'top_p' is not supported with this model."],
    [{ stopSequences: ["END"] }, {}, "Argument not supported on this model: stop"],
  ])("%j gives way to %j, and is not sent again", async (settings, taken, said) => {
    const { agent, model } = agentWith([refusal(said), "One.", "Two."], { settings, tools: [] });
    await agent.run("Hi");
    await agent.run("Hi");
    expect(model.requests.map((request) => request.settings)).toEqual([settings, taken, taken]);
  });

  test("is sent again if leaving it out did not help", async () => {
    const replies = [refusal("Bad body: top_p"), refusal("Bad body."), "One."];
    const { agent, model } = agentWith(replies, { settings: { topP: 0.5 } });
    await expect(agent.run("Hi")).rejects.toThrow("Bad body.");
    await agent.run("Hi");
    expect(model.requests.at(-1).settings).toEqual({ topP: 0.5 });
  });
});

describe("stop sequences, on a model that ignores them", () => {
  test("end the answer and its stream at the first, however the reply is split", async () => {
    const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom("a", "b", "."), minLength, maxLength });
    const stopsIn = fc.array(word(1, 3), { minLength: 1, maxLength: 3 });
    const holds = fc.asyncProperty(
      word(0, 12),
      stopsIn,
      fc.integer({ min: 1, max: 4 }),
      async (tail, stops, chunkSize) => {
        const text = `So ${tail}!`;
        const expected = text.slice(0, Math.min(...stops.map((stop) => (text + stop).indexOf(stop))));
        const { agent } = agentWith([text], { settings: { stopSequences: stops }, mock: { chunkSize } });
        const events = await eventsOf(agent.stream("Hi"));
        expect(events.flatMap((event) => (event.type === "delta" ? event.text : [])).join("")).toBe(expected);
        expect(events.at(-1).result.content).toBe(expected);
      },
    );
    await fc.assert(holds, { seed: 19, numRuns: 150 });
  });

  test.each([
    ["plain text", (text) => text, {}],
    ["an emulated rung's answer", (content) => JSON.stringify({ type: "final", content }), { native: false }],
  ])("end the request if %s runs on, and count what had come", async (_, written, mock) => {
    const usage = { inputTokens: 7, outputTokens: 9000 };
    const replies = [1, 5000].map((times) => ({ text: written(`One.END${" More.".repeat(times)}`), usage }));
    const { agent } = agentWith(replies, { settings: { stopSequences: ["END"] }, mock });
    const [short, long] = [await agent.run("Hi"), await agent.run("Hi")];
    expect(short).toMatchObject({
      status: "done",
      content: "One.",
      usage: { requests: [{ ...usage, estimated: false }] },
    });
    expect(long).toMatchObject({ status: "done", content: "One.", usage: { requests: [{ estimated: true }] } });
    expect(long.usage.outputTokens).toBeGreaterThan(250);
    expect(long.usage.outputTokens).toBeLessThan(300);
  });

  test("are not sent again after the provider has stopped inside a thought", async () => {
    const settings = { stopSequences: ["\n"] };
    const { agent, model } = agentWith(["<think>Well,", "<think>Well,\nyes.</think>One\nTwo"], { settings, tools: [] });
    expect((await agent.run("Hi")).content).toBe("One");
    expect(model.requests.map((request) => request.settings)).toEqual([settings, {}]);
  });

  test("cut no structured answer", async () => {
    const data = { poem: "One. END", lines: 1 };
    const settings = { stopSequences: ["END", "\n"] };
    const { agent, model } = agentWith([JSON.stringify(data, null, 2)], { settings });
    const events = await eventsOf(agent.stream("Hi", { output: { type: "object" } }));
    expect(events.findLast(({ type }) => type === "partial_output").data).toEqual(data);
    expect(events.at(-1).result.data).toEqual(data);
    expect(model.requests[0].settings).toEqual({});
  });

  test("hold for the part of an answer that a stopped turn keeps", async () => {
    const memory = new ConversationBuffer();
    const settings = { stopSequences: ["END"] };
    const inner = new MockProvider({ replies: ["One. END Two."], chunkSize: 2 });
    const stop = new AbortController();
    const model = wrapProvider(inner, async function* (_, next) {
      for await (const event of next()) {
        if (event.type === "finish") stop.abort();
        yield event;
      }
    });
    const agent = new UniversalAgent({ model, settings, memory });
    await expect(agent.run("Hi", { signal: stop.signal })).rejects.toThrow(AbortError);
    expect((await agent.memory.load()).at(-1)).toMatchObject({ content: "One. ", interrupted: "stopped" });
  });

  test("hold for an emulated rung's answer, and cut no call", async () => {
    const send = spied("send");
    const replies = [callOf("send", { to: "a\nb" }), JSON.stringify({ type: "final", content: "One\nTwo" })];
    const settings = { stopSequences: ["\n"] };
    const { agent, model } = agentWith(replies, { tools: [send], settings, mock: { native: false } });
    expect((await agent.run("Hi")).content).toBe("One");
    expect(send.execute.mock.calls[0][0]).toEqual({ to: "a\nb" });
    expect(model.requests[0].settings).toEqual({});
  });
});
