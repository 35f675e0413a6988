import { context, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { InMemoryToolCache, MockProvider, ProviderError, tool, UniversalAgent } from "toolsure";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { OpenTelemetryTracer } from "./index.ts";

let exporter;
let provider;
let open;
let warn;
beforeEach(() => {
  exporter = new InMemorySpanExporter();
  open = new Set();
  const watcher = { onStart: (span) => open.add(span), onEnd: (span) => open.delete(span) };
  provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter), watcher] });
  provider.register();
  warn = vi.spyOn(console, "warn");
});
afterEach(() => {
  const warnings = [...warn.mock.calls];
  trace.disable();
  context.disable();
  vi.restoreAllMocks();
  vi.useRealTimers();
  expect([...open].map(({ name }) => name)).toEqual([]);
  expect(warnings).toEqual([]);
});

const usage = { inputTokens: 10, outputTokens: 5 };
const calls = (...names) => ({ toolCalls: names.map((name) => ({ name, args: { input: "Paris" } })), usage });
const parameters = { type: "object", properties: { input: { type: "string" } } };
const toolOf = (name, execute) => tool({ name, description: name, parameters, execute });
const weather = toolOf("weather", ({ input }) => `Sunny in ${input}`);
const ownSpan = (name) => trace.getTracer("app").startSpan(name).end();

function agentWith(replies, options) {
  const base = { tools: [weather], tracer: new OpenTelemetryTracer(provider), retry: { initialDelayMs: 0 } };
  return new UniversalAgent({ model: new MockProvider({ replies }), ...base, ...options });
}

const spans = (prefix = "") => exporter.getFinishedSpans().filter(({ name }) => name.startsWith(prefix));
const attributesOf = (prefix) => spans(prefix).map(({ attributes }) => attributes);

/** The finished spans as an indented tree, each with its `error.type`. */
function tree(parentId, indent = "") {
  return spans()
    .filter((span) => span.parentSpanContext?.spanId === parentId)
    .flatMap((span) => {
      const failure = span.status.code === SpanStatusCode.ERROR ? ` ! ${span.attributes["error.type"]}` : "";
      return [indent + span.name + failure, ...tree(span.spanContext().spanId, `${indent}  `)];
    });
}

test("a run has agent, chat and tool spans with the conventions' attributes", async () => {
  const detailed = { ...usage, cachedInputTokens: 4, cacheWriteTokens: 3, reasoningTokens: 2 };
  const agent = agentWith([calls("weather"), { text: "Sunny.", usage: detailed }], { guard: { tools: { "w*": {} } } });
  const { runId, messages } = await agent.run("Hi", { sessionId: "s1" });

  expect(tree()).toEqual(["invoke_agent", "  chat mock", "  execute_tool weather", "  chat mock"]);
  expect(spans().map(({ kind }) => SpanKind[kind])).toEqual(["CLIENT", "INTERNAL", "CLIENT", "INTERNAL"]);
  const shared = { "toolsure.run.id": runId, "gen_ai.conversation.id": "s1" };
  expect(attributesOf("chat")[1]).toEqual({
    ...shared,
    "gen_ai.response.finish_reasons": ["stop"],
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": "mock",
    "gen_ai.request.model": "mock",
    "gen_ai.response.model": "mock",
    "gen_ai.usage.input_tokens": 10,
    "gen_ai.usage.output_tokens": 5,
    "gen_ai.usage.cache_read.input_tokens": 4,
    "gen_ai.usage.cache_write.input_tokens": 3,
    "gen_ai.usage.reasoning.output_tokens": 2,
    "toolsure.step": 2,
    "toolsure.strategy": "native",
  });
  expect(attributesOf("execute_tool")[0]).toEqual({
    ...shared,
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "weather",
    "gen_ai.tool.type": "function",
    "gen_ai.tool.call.id": messages[2].callId,
    "toolsure.step": 1,
    "toolsure.guard.allowed": true,
    "toolsure.guard.action": "allow",
    "toolsure.guard.code": "allowed",
    "toolsure.guard.rule": "w*",
  });
  expect(attributesOf("invoke_agent")[0]).toMatchObject({
    ...shared,
    "gen_ai.operation.name": "invoke_agent",
    "gen_ai.usage.input_tokens": 20,
    "gen_ai.usage.output_tokens": 10,
    "gen_ai.response.finish_reasons": ["stop"],
    "toolsure.run.status": "done",
    "toolsure.run.steps": 2,
  });
});

test("concurrent runs nest under their callers, and a provider's and a tool's own spans under their work", async () => {
  const query = toolOf("query", async () => ownSpan(await Promise.resolve("SELECT")));
  const reply = ({ messages }) => {
    ownSpan("POST");
    return messages.length === 1 ? calls("query") : "Ok";
  };
  const agent = agentWith(reply, { tools: [query], tracer: new OpenTelemetryTracer() });
  const serve = () => trace.getTracer("app").startActiveSpan("GET", (span) => agent.run("Hi").then(() => span.end()));
  await Promise.all([serve(), serve()]);
  const chat = ["    chat mock", "      POST"];
  const request = ["GET", "  invoke_agent", ...chat, "    execute_tool query", "      SELECT", ...chat];
  expect(tree()).toEqual([...request, ...request]);
});

test.each(["with", "without"])("a sub-agent nests under its call, %s a context manager", async (manager) => {
  if (manager === "without") context.disable();
  const helper = agentWith([{ text: "Found.", usage }], { tracer: undefined }).asTool({ name: "helper" });
  await agentWith([calls("helper"), { text: "Ok", usage }], { tools: [helper] }).run("Hi");
  expect(tree().slice(2, 5)).toEqual(["  execute_tool helper", "    invoke_agent helper", "      chat mock"]);
  expect(attributesOf("invoke_agent")).toMatchObject([
    { "gen_ai.agent.name": "helper", "gen_ai.usage.input_tokens": 10 },
    { "gen_ai.usage.input_tokens": 20 },
  ]);
});

test("each attempt at a request has its own span, named for the model that was asked", async () => {
  const busy = () => new ProviderError("Busy.", { status: 503 });
  const noTools = new ProviderError("No tools.", { reason: "tools_unsupported" });
  const second = new MockProvider({ model: "b", replies: [noTools, '{"type": "tool_call", "tool": {', "Ok"] });
  const model = [new MockProvider({ model: "a", replies: busy }), Object.assign(second, { name: "gemini" })];
  await agentWith([], { model, retry: { maxAttempts: 2, initialDelayMs: 0 } }).run("Hi");
  expect(tree().slice(1)).toEqual([
    "  chat a ! request_failed",
    "  chat a ! fallback",
    "  chat b ! step_down",
    "  chat b",
    "  chat b",
  ]);
  expect(attributesOf("chat b")[2]).toMatchObject({
    "gen_ai.provider.name": "gcp.gemini",
    "toolsure.usage.estimated": true,
  });
  expect(spans("invoke_agent")[0].events.at(-1).attributes["toolsure.retry.reason"]).toBe("malformed_reply");
});

test("failed, denied, unknown and cached calls each show what came of them", async () => {
  const tools = [weather, toolOf("broken", () => Promise.reject(new Error("No."))), toolOf("wipe", () => "Gone")];
  const options = {
    tools,
    guard: { tools: { weather: {}, broken: {} } },
    cache: new InMemoryToolCache({ tools: ["weather"] }),
  };
  await agentWith([calls("broken", "wipe", "made_up", "weather"), calls("weather"), "Ok"], options).run("Hi");
  expect(tree().filter((line) => !line.includes("chat"))).toEqual([
    "invoke_agent",
    "  execute_tool broken ! tool_failed",
    "  execute_tool wipe ! tool_call_denied",
    "  execute_tool ! tool_not_found",
    "  execute_tool weather",
    "  execute_tool weather",
  ]);
  expect(attributesOf("execute_tool wipe")).toMatchObject([{ "toolsure.guard.code": "denied_by_default" }]);
  expect(attributesOf("execute_tool weather").map((span) => span["toolsure.tool.cached"])).toEqual([undefined, true]);
});

test("a quick tool's span does not last until the slow call before it has finished", async () => {
  vi.useFakeTimers({ toFake: ["Date", "performance", "setTimeout"] });
  const waiting = (name, ms) => toolOf(name, () => new Promise((resolve) => setTimeout(resolve, ms)));
  const tools = [waiting("slow", 9000), waiting("quick", 2000)];
  const running = agentWith([calls("slow", "quick"), "Ok"], { tools }).run("Hi");
  while (vi.getTimerCount() < 2) await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(9000);
  await running;
  expect(spans("execute_tool").map(({ duration }) => duration)).toEqual([
    [9, 0],
    [2, 0],
  ]);
});

test("a failed request fails its span and the run's", async () => {
  await expect(agentWith([new ProviderError("Bad key.", { status: 401 })]).run("Hi")).rejects.toThrow("Bad key.");
  expect(tree()).toEqual(["invoke_agent ! provider_failed", "  chat mock ! provider_failed"]);
});

test("an abort ends the spans of a sub-agent and of its tool that never returns", async () => {
  const stop = new AbortController();
  const hang = toolOf("hang", () => new Promise(() => stop.abort()));
  const helper = agentWith([calls("hang")], { tools: [hang], tracer: undefined }).asTool({ name: "helper" });
  await expect(agentWith([calls("helper")], { tools: [helper] }).run("Hi", { signal: stop.signal })).rejects.toThrow();
  await vi.waitFor(() => expect(open.size).toBe(0));
  expect(tree().filter((line) => !line.includes("chat"))).toEqual([
    "invoke_agent ! aborted",
    "  execute_tool helper ! aborted",
    "    invoke_agent helper ! aborted",
    "      execute_tool hang ! aborted",
  ]);
});

test("leaving a stream ends its spans", async () => {
  for await (const { type } of agentWith(["A long answer. ".repeat(9)]).stream("Hi")) if (type === "delta") break;
  expect(tree()).toEqual(["invoke_agent ! aborted", "  chat mock ! aborted"]);
});

test("a pause ends the spans without an error, and the resume counts only its own tokens", async () => {
  const options = { guard: { tools: { weather: { action: "approve" } } }, approve: "pause" };
  const agent = agentWith([calls("weather"), { text: "Sunny.", usage }], options);
  const { runId, pending } = await agent.run("Hi");
  expect(tree()).toEqual(["invoke_agent", "  chat mock", "  execute_tool weather"]);
  await agent.resume(runId, { [pending[0].id]: true });
  expect(attributesOf("execute_tool")).toMatchObject([
    { "toolsure.guard.code": "approval_pending", "toolsure.tool.waiting": true },
    { "toolsure.guard.code": "approved" },
  ]);
  const both = { "toolsure.run.id": runId, "gen_ai.usage.input_tokens": 10 };
  expect(attributesOf("invoke_agent")).toMatchObject([
    { ...both, "toolsure.run.status": "paused", "toolsure.run.resumed": false },
    { ...both, "toolsure.run.status": "done", "toolsure.run.resumed": true },
  ]);
});

test("a sub-agent's pause ends its spans and its parent's, and it resumes under its call", async () => {
  const options = { guard: { tools: { weather: { action: "approve" } } }, approve: "pause", tracer: undefined };
  const helper = agentWith([calls("weather"), "Sunny."], options).asTool({ name: "helper" });
  const agent = agentWith([calls("helper"), "Ok"], { tools: [helper] });
  const { runId, pending } = await agent.run("Hi");
  expect(open.size).toBe(0);
  await agent.resume(runId, { [pending[0].id]: true });
  const half = ["invoke_agent", "  execute_tool helper", "    invoke_agent helper", "      execute_tool weather"];
  expect(tree().filter((line) => !line.includes("chat"))).toEqual([...half, ...half]);
});

function runWithContent(options) {
  const tools = [weather, toolOf("broken", () => Promise.reject(new Error("No Paris."))), toolOf("fly", () => "")];
  const guard = { tools: { weather: {}, broken: {}, fly: { validate: ({ input }) => `Not to ${input}.` } } };
  const replies = [new ProviderError("Paris?"), calls("weather", "broken", "fly"), "Paris is sunny."];
  const input = [
    { type: "text", text: "Paris?" },
    { type: "image", data: "SU1BR0U=", mediaType: "image/png" },
  ];
  const tracer = new OpenTelemetryTracer(provider, options);
  return agentWith(replies, { tools, guard, tracer }).run(input, { principal: "Paris office" });
}

test("by default no prompt, argument, result, reason, error message or principal is recorded", async () => {
  await runWithContent();
  const recorded = spans().map(({ name, attributes, status, events }) => ({ name, attributes, status, events }));
  expect(recorded).toHaveLength(7);
  expect(JSON.stringify(recorded)).not.toContain("Paris");
});

test("captureContent records them, and no image's bytes", async () => {
  await runWithContent({ captureContent: true });
  const answer = '[{"role":"assistant","parts":[{"type":"text","content":"Paris is sunny."}]}]';
  expect(attributesOf("invoke_agent")[0]).toMatchObject({
    "gen_ai.input.messages": '[{"role":"user","parts":[{"type":"text","content":"Paris?"},{"type":"image"}]}]',
    "gen_ai.output.messages": answer,
    "enduser.id": "Paris office",
  });
  expect(attributesOf("chat")[2]["gen_ai.output.messages"]).toBe(answer);
  expect(attributesOf("execute_tool")).toMatchObject([
    { "gen_ai.tool.call.arguments": '{"input":"Paris"}', "gen_ai.tool.call.result": "Sunny in Paris" },
    { "error.type": "tool_failed" },
    { "toolsure.guard.reason": expect.stringContaining("Not to Paris.") },
  ]);
  expect(spans("execute_tool broken")[0].status.message).toContain("No Paris.");
});

test("a chat span has the request's settings, why the reply ended, and its calls without their secrets", async () => {
  const call = { name: "login", args: { input: "ann", password: "hunter2-hunter2" } };
  await agentWith([{ toolCalls: [call] }, { text: "Signed", finishReason: "length" }], {
    tools: [toolOf("login", () => "ok")],
    guard: { tools: { login: {} } },
    settings: { temperature: 0.2, seed: 7, maxOutputTokens: 50, providerOptions: { mock: { key: "sk-own" } } },
    tracer: new OpenTelemetryTracer(provider, { captureContent: true }),
  }).run("Hi");
  const [called, cut] = attributesOf("chat");
  expect(called).toMatchObject({
    "gen_ai.request.temperature": 0.2,
    "gen_ai.request.seed": 7,
    "gen_ai.request.max_tokens": 50,
    "gen_ai.response.finish_reasons": ["tool_call"],
  });
  expect(JSON.parse(called["gen_ai.output.messages"])[0].parts).toMatchObject([
    { type: "tool_call", id: attributesOf("execute_tool")[0]["gen_ai.tool.call.id"], arguments: { input: "ann" } },
  ]);
  expect(cut["gen_ai.response.finish_reasons"]).toEqual(["length"]);
  expect(JSON.stringify(attributesOf())).not.toMatch(/hunter2|sk-own/);
});

test("with no SDK set up a run works, and records nothing", async () => {
  trace.disable();
  const { content } = await agentWith([calls("weather"), "Ok"], { tracer: new OpenTelemetryTracer() }).run("Hi");
  expect([content, spans()]).toEqual(["Ok", []]);
});

test("options in the provider's place, or a misspelt one, are refused", () => {
  expect(() => new OpenTelemetryTracer({ captureContent: true })).toThrow("Options come second");
  expect(() => new OpenTelemetryTracer(provider, { content: true })).toThrow("captureContent");
  expect(() => new OpenTelemetryTracer(provider, { captureContent: "false" })).toThrow("true or false");
});

test("an answer that was cut off is recorded as incomplete, and captured content holds no well-known secret", async () => {
  const tracer = new OpenTelemetryTracer(provider, { captureContent: true });
  const tools = [toolOf("weather", () => ({ api_key: "k-4711" }))];
  await agentWith([calls("weather"), { text: "Use k-4711 t", finishReason: "length" }], { tracer, tools }).run("Hi");
  expect(attributesOf("invoke_agent")[0]).toMatchObject({
    "toolsure.run.status": "incomplete",
    "gen_ai.response.finish_reasons": ["length"],
    "gen_ai.output.messages": expect.stringContaining("Use [redacted] t"),
  });
  expect(JSON.stringify(attributesOf(""))).not.toContain("k-4711");
});

test.each([
  [true, "`input` is not in the user's words or in a tool's result"],
  [false, undefined],
])("with captureContent: %s, why a person was asked is %s", async (captureContent, why) => {
  const guard = { tools: { weather: { sources: { input: ["user"] } } } };
  const tracer = new OpenTelemetryTracer(provider, { captureContent });
  await agentWith([calls("weather"), "Sunny."], { guard, tracer, approve: () => true }).run("Hi");
  expect(attributesOf("execute_tool")[0]["toolsure.guard.why"]).toBe(why);
});

test("a steered run has a span for each answer, and an event without the message's text", async () => {
  const agent = agentWith(["One.", "Two."]);
  await agent.run("Hi", { runId: "r", onModelOutput: (step) => step === 1 && agent.steer("r", "In private") });
  const [run] = spans("invoke_agent");
  expect(run.events).toMatchObject([{ name: "toolsure.steer", attributes: { "toolsure.step": 2 } }]);
  expect(spans("chat")).toHaveLength(2);
  expect(JSON.stringify([run.attributes, run.events])).not.toContain("In private");
});

test.each([false, true])("a chat span has its cost, hosted tools and sources (content: %s)", async (captureContent) => {
  const hostedTools = [{ name: "web_search", input: { query: "rain" } }];
  const reply = { text: "Rain.", hostedTools, sources: [{ url: "https://a.example/rain" }], usage };
  const tracer = new OpenTelemetryTracer(provider, { captureContent });
  await agentWith([reply], { tracer, prices: { "mock/mock": { input: 1e6, output: 2e6 } } }).run("Weather?");
  const [{ events }] = spans("chat");
  expect(events.map(({ name }) => name)).toEqual(["toolsure.hosted_tool", "toolsure.hosted_tool", "toolsure.source"]);
  expect(events.map(({ attributes }) => JSON.stringify(attributes).includes("rain"))).toEqual(
    Array(3).fill(captureContent),
  );
  expect(attributesOf("").map((attributes) => attributes["toolsure.usage.cost"])).toEqual([20, 20]);
});
