import { OpenAIProvider } from "@toolsure/openai";
import { serveFakeApi } from "@toolsure/testing";
import { ConversationBuffer, tool, UniversalAgent } from "toolsure";
import { describe, expect, onTestFinished, test } from "vitest";
import { anthropicApi } from "../packages/providers/anthropic/test/fake-api.ts";
import { cohereApi } from "../packages/providers/cohere/test/fake-api.ts";
import { geminiApi } from "../packages/providers/gemini/test/fake-api.ts";
import { groqApi } from "../packages/providers/groq/test/fake-api.ts";
import { ollamaApi } from "../packages/providers/ollama/test/fake-api.ts";
import { compatibleApi, openRouterApi } from "../packages/providers/openai/test/chat-api.ts";
import { responsesApi } from "../packages/providers/openai/test/fake-api.ts";
import { deepSeekApi, mistralApi } from "../packages/providers/openai/test/service-apis.ts";

const SIGNS = /Responses|OpenRouter|Anthropic|Gemini/;
const named =
  (model, path = "", mode) =>
  (url) => ({ model, apiKey: "key", baseUrl: url + path, mode });
const responses = (url) => ({
  model: new OpenAIProvider({ model: "gpt-5-mini", api: "responses", apiKey: "key", baseUrl: `${url}/v1` }),
});

describe.each([
  ["OpenAI's Responses", responsesApi, responses],
  ["Chat Completions", compatibleApi, named("openai/gpt-5-mini", "/v1")],
  ["OpenRouter", openRouterApi, named("openrouter/qwen/qwen3-8b", "/api/v1")],
  ["Mistral", mistralApi, named("mistral/mistral-large-latest", "/v1")],
  ["DeepSeek", deepSeekApi, named("deepseek/deepseek-v4-flash", "/v1")],
  ["Anthropic", anthropicApi(), named("anthropic/claude-sonnet-4-5")],
  ["Gemini", geminiApi, named("gemini/gemini-3-flash-preview")],
  ["Groq", groqApi, named("groq/openai/gpt-oss-120b")],
  ["Cohere", cohereApi, named("cohere/command-a-03-2025")],
  ["Ollama", ollamaApi, named("ollama/qwen3")],
  ["a prompted model", compatibleApi, named("gemma3", "/v1", "prompted")],
])("%s takes", (name, api, connect) => {
  const thought = () => ({ reasoning: ["Hm."], ...(SIGNS.test(name) && { signature: btoa(crypto.randomUUID()) }) });
  const call = ({ tools }) =>
    tools.length > 0
      ? { ...thought(), calls: [{ id: "abcdefghi", name: "look", args: {} }] }
      : { text: ['<tool_call>{"name": "look", "arguments": {}}</tool_call>'] };
  const answer = () => ({ ...thought(), text: ["Done."] });

  async function agentOn(script) {
    const server = await serveFakeApi(api, script);
    onTestFinished(() => server.close());
    const tools = [tool({ name: "look", description: "Looks.", execute: () => "RESULT" })];
    const memory = new ConversationBuffer();
    const agent = new UniversalAgent({ ...connect(server.url), tools, memory, retry: false, assist: false });
    const expectSent = (...words) => {
      const sent = JSON.stringify(server.requests.at(-1).body);
      // Away from its own address, Mistral is offered this field once.
      const refused = server.refused.filter(({ body }) => !JSON.stringify(body).includes("stream_options"));
      expect([refused, sent.match(/RESULT|STEER\d|NEXT|steered/g)]).toEqual([[], words]);
      // Many chat templates refuse two turns of the user in a row. Ollama's server joins them itself.
      const roles = server.requests.at(-1).body.messages?.map(({ role }) => role) ?? [];
      if (name !== "Ollama") expect(roles.join()).not.toContain("user,user");
    };
    return { agent, expectSent };
  }

  async function steerAt(type, agent, options) {
    let hasSent = false;
    for await (const event of agent.stream("Go", options)) {
      if (event.type !== type || hasSent) continue;
      hasSent = true;
      for (const line of ["STEER1", "STEER2"]) await agent.steer(event.runId, line);
    }
  }

  test.each([
    ["step", [call, answer], ["STEER1", "STEER2", "RESULT"]],
    ["tool_call", [call, answer], ["RESULT", "STEER1", "STEER2"]],
    ["model_output", [answer, answer], ["STEER1", "STEER2"]],
  ])("messages that come at %s, and the next turn", async (type, script, words) => {
    const { agent, expectSent } = await agentOn([...script, answer]);
    await steerAt(type, agent);
    expectSent(...words);
    await agent.run("NEXT");
    expectSent(...words, "NEXT");
  });

  test.each([
    ["paused", []],
    ["tool_call", ["STEER1", "STEER2"]],
  ])("the turn after a stopWhen (steered at %s)", async (type, words) => {
    const { agent, expectSent } = await agentOn([call, answer]);
    await steerAt(type, agent, { stopWhen: () => true });
    await agent.run("NEXT");
    expectSent("RESULT", ...words, "NEXT");
  });
});
