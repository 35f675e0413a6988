import { inspect } from "node:util";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { UnsupportedFunctionalityError } from "@ai-sdk/provider";
import { serveFakeApi } from "@toolsure/testing";
import { createGateway, wrapLanguageModel } from "ai";
import { ConversationBuffer, tool, UniversalAgent } from "toolsure";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { anthropicApi } from "../../../../providers/anthropic/test/fake-api.ts";
import { compatibleApi } from "../../../../providers/openai/test/chat-api.ts";
import { ask, failure } from "../../../../providers/openai/test/loopback.ts";
import { fromAiSdkModel } from "../index.ts";

async function served(api, script, apiKey = "test-key") {
  const server = await serveFakeApi(api, script);
  onTestFinished(server.close);
  return { server, settings: { apiKey, baseURL: `${server.url}/v1` } };
}

/** A model that streams these parts for each request in turn, or throws. */
function scripted(...replies) {
  const doStream = vi.fn(async () => {
    const reply = replies.shift();
    if (reply instanceof Error) throw reply;
    return { stream: Array.isArray(reply) ? ReadableStream.from(reply) : reply };
  });
  return { specificationVersion: "v4", provider: "acme", modelId: "m", supportedUrls: {}, doStream };
}

const finish = (unified, raw = unified) => ({ type: "finish", finishReason: { unified, raw }, usage: {} });
const says = (delta) => [{ type: "text-delta", id: "0", delta }, finish("stop")];
const CALL = { type: "tool-call", toolCallId: "call_1", toolName: "weather", input: '{"city":"Oslo"}' };
const IN_PROTOCOL = '{"type":"tool_call","tool":{"tool_name":"weather","arguments":{"city":"Oslo"}}}';
const weatherTool = () =>
  tool({ name: "weather", parameters: z.object({ city: z.string() }), execute: vi.fn(() => "Sunny") });

describe("an agent on an AI SDK model", () => {
  it("calls a tool, and gives the thinking back with its signature until the conversation changes", async () => {
    const calls = [{ id: "toolu_1", name: "weather", args: { citi: "Oslo" } }];
    const script = [{ reasoning: ["Look it up."], signature: "c2ln", calls }, { text: ["Sunny."] }, { text: ["Bye."] }];
    const { server, settings } = await served(anthropicApi(), script);
    const shared = { model: fromAiSdkModel(createAnthropic(settings)("claude")), memory: new ConversationBuffer() };
    const tools = [weatherTool()];

    const { content, usage } = await new UniversalAgent({ ...shared, tools }).run("Weather?");
    expect([content, usage.toolCalls, usage.tokens, usage.estimated]).toEqual(["Sunny.", 1, 60, false]);
    expect(usage.requests[0]).toMatchObject({ id: "msg_1", provider: "anthropic.messages", model: "claude" });
    expect(server.seen[1].turns[1].signature).toBe("c2ln");

    expect((await new UniversalAgent({ ...shared, tools, system: "New." }).run("Thanks")).content).toBe("Bye.");
    expect([server.refused.length, server.seen[2].turns[1].signature]).toEqual([1, undefined]);
  });

  it("steps down when the server refuses tools", async () => {
    const final = '{"type":"final","content":"Sunny."}';
    const script = [compatibleApi.failures.tools_unsupported, { text: [IN_PROTOCOL] }, { text: [final] }];
    const { settings } = await served(compatibleApi, script);
    const model = fromAiSdkModel(createOpenAI(settings).chat("small"));
    const { content, strategy, usage } = await new UniversalAgent({ model, tools: [weatherTool()] }).run("Weather?");
    expect([content, strategy, usage.toolCalls]).toEqual(["Sunny.", "constrained", 1]);
  });

  const warns = (warning) => [{ type: "stream-start", warnings: [warning] }, ...says("No idea.")];
  it.each([
    ["warns", (feature) => warns({ type: "unsupported", feature })],
    ["warns in version 2", (setting) => warns({ type: "unsupported-setting", setting })],
    ["throws", (functionality) => new UnsupportedFunctionalityError({ functionality })],
  ])("steps down twice when the provider %s that it lacks tools and schemas", async (_, lacks) => {
    const model = fromAiSdkModel(scripted(lacks("tools"), lacks("responseFormat"), says(IN_PROTOCOL), says("Sunny.")));
    const { content, strategy, usage } = await new UniversalAgent({ model, tools: [weatherTool()] }).run("Weather?");
    expect([content, strategy, usage.toolCalls]).toEqual(["Sunny.", "prompted", 1]);
  });

  it("never runs a call that the provider runs, and gives it back with its result", async () => {
    const result = { type: "tool-result", toolCallId: "call_1", toolName: "weather", result: { sky: "grey" } };
    const waiting = { ...CALL, toolCallId: "call_2", providerExecuted: true };
    const theirs = scripted([{ ...CALL, providerExecuted: true }, result, waiting, ...says("Grey.")], says("Bye."));
    const weather = weatherTool();
    const memory = new ConversationBuffer();
    const agent = new UniversalAgent({ model: fromAiSdkModel(theirs), tools: [weather], memory });
    expect((await agent.run("Weather?")).content).toBe("Grey.");
    await agent.run("Thanks");
    expect(weather.execute).not.toHaveBeenCalled();
    expect(theirs.doStream.mock.calls[1][0].prompt[1].content).toEqual([
      { ...CALL, input: { city: "Oslo" }, providerExecuted: true },
      {
        type: "tool-result",
        toolCallId: "call_1",
        toolName: "weather",
        output: { type: "json", value: result.result },
      },
      { type: "text", text: "Grey." },
    ]);
  });

  it("passes on its settings, and a signature that is on a call", async () => {
    const providerMetadata = { google: { thoughtSignature: "c2ln" } };
    const theirs = scripted([{ ...CALL, providerMetadata }, finish("tool-calls")], says("Sunny."));
    const settings = { temperature: 0, seed: 7, maxOutputTokens: 99, providerOptions: { google: { safe: true } } };
    await new UniversalAgent({ model: fromAiSdkModel(theirs), tools: [weatherTool()], settings }).run("Weather?");
    const [{ prompt, ...sent }] = theirs.doStream.mock.calls[1];
    expect(sent).toMatchObject(settings);
    expect(prompt[1].content).toEqual([{ ...CALL, input: { city: "Oslo" }, providerOptions: providerMetadata }]);
  });
});

describe("the provider", () => {
  it("sends the edited text of a turn, and not the item that the server stored", async () => {
    const providerMetadata = { openai: { itemId: "msg_1" } };
    const theirs = scripted([{ type: "text-start", id: "0", providerMetadata }, ...says("Secret.")], says("Bye."));
    const provider = fromAiSdkModel(theirs);
    const opaque = { provider: "acme", model: "m", data: (await ask(provider)).at(-1).opaque };
    await ask(provider, { messages: [{ role: "assistant", content: "Removed.", opaque }] });
    expect(theirs.doStream.mock.calls[1][0].prompt[1].content).toEqual([{ type: "text", text: "Removed." }]);
  });

  it("gives no call of a reply that failed or was cut off", async () => {
    for (const last of [finish("error"), finish("interrupted"), finish("other", null), { type: "error" }]) {
      expect(await failure(fromAiSdkModel(scripted([CALL, last])))).toMatchObject({ retryable: true });
    }
    const events = await ask(fromAiSdkModel(scripted([finish("error", "MALFORMED_FUNCTION_CALL")])));
    expect(events).toMatchObject([{ type: "finish", reason: "malformed" }]);
  });

  it("refuses a user's image at a URL that the provider won't fetch, and gets past a tool's", async () => {
    const content = [{ type: "image", url: "https://images.invalid/a.png" }];
    const theirs = scripted(says("Hm."));
    const error = await failure(fromAiSdkModel(theirs), { messages: [{ role: "user", content }] });
    expect(error).toMatchObject({ reason: "bad_request", message: expect.stringMatching(/image's data/) });
    await ask(fromAiSdkModel(theirs), { messages: [{ role: "tool", callId: "a", toolName: "shot", content }] });
    expect(JSON.stringify(theirs.doStream.mock.calls)).toMatch(/cannot be shown/);
  });

  it("cancels the stream of a model that ignores the signal", async () => {
    const cancel = vi.fn();
    const provider = fromAiSdkModel(scripted(new ReadableStream({ cancel })), { stallTimeoutMs: 20 });
    expect((await failure(provider)).message).toMatch(/sent nothing of a reply for 20 ms/);
    await vi.waitFor(() => expect(cancel).toHaveBeenCalled());
  });

  it.each([
    ["short", "sk-1234", (model) => model],
    ["behind middleware", "AIzaSyA1b2C3d4E5f6G7h8I9j0", (model) => wrapLanguageModel({ model, middleware: {} })],
  ])("keeps a key that is %s out of an error", async (_, key, wrap) => {
    const echo = { status: 401, body: { error: { message: `Bad key:\n${key}.` } } };
    const { settings } = await served(compatibleApi, [echo], key);
    const error = await failure(fromAiSdkModel(wrap(createOpenAI(settings).chat("m"))));
    expect(error.message).toMatch(/Bad key: \[key\]/);
    expect(inspect(error, { depth: 10 })).not.toContain(key);
  });

  it("does not retry without a key", async () => {
    vi.stubEnv("OPENAI_API_KEY", undefined);
    onTestFinished(vi.unstubAllEnvs);
    const { settings } = await served(compatibleApi, []);
    const error = await failure(fromAiSdkModel(createOpenAI({ baseURL: settings.baseURL }).chat("m")));
    expect(error).toMatchObject({ reason: "auth", retryable: false, message: expect.stringMatching(/OPENAI_API_KEY/) });
  });

  it("reads the status and the wait from an error of the gateway", async () => {
    const body = { error: { type: "rate_limit_exceeded", message: "Slow down." } };
    const { settings } = await served({ read: () => ({ status: 429, headers: { "retry-after": "7" }, body }) }, []);
    const error = await failure(fromAiSdkModel(createGateway(settings)("acme/m")));
    expect(error).toMatchObject({ reason: "rate_limit", status: 429, retryAfterMs: 7000 });
  });

  it("takes capabilities, and names each mistake at once", () => {
    const can = { nativeTools: false, constrainedDecoding: true, contextWindow: 8000, files: [] };
    expect(fromAiSdkModel(scripted(), { nativeTools: false, contextWindow: 8000 }).capabilities()).toEqual(can);
    expect(() => fromAiSdkModel("openai/gpt-5")).toThrow(/gateway\("openai\/gpt-5"\)/);
    expect(() => fromAiSdkModel({ ...scripted(), specificationVersion: "v1" })).toThrow(/specification v1/);
    expect(() => fromAiSdkModel(scripted(), { apiKey: "x" })).toThrow(/has no "apiKey"/);
  });
});
