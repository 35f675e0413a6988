import { expect, test } from "vitest";
import { z } from "zod";
import { agentWith, callOf, calls, resultsOf, weather } from "../test/scripted-agent.ts";
import { ConfigError, ConversationBuffer, MockProvider, tool, UniversalAgent, wrapProvider } from "./index.ts";

test.each(["s1", null, { session: "s1" }, { sessionId: null }])("clearMemory(%j) forgets nothing", async (session) => {
  const { agent } = agentWith(() => "Hi.", { memory: new ConversationBuffer() });
  await agent.run("One");
  await expect(agent.clearMemory(session)).rejects.toBeInstanceOf(ConfigError);
  expect((await agent.run("Two")).messages).toHaveLength(4);
});

test.each([
  [{ schema: z.object({ amount: z.number() }) }, 'has no "schema"'],
  [{ parameters: { amount: { type: "number" } } }, "wrap parameters"],
  [{ parameters: { type: { type: "string" } } }, "wrap parameters"],
])("a tool whose schema would be ignored is refused", (definition, words) => {
  expect(() => tool({ name: "pay", execute: () => 1, ...definition })).toThrow(words);
});

test("a middleware that edits its request changes nothing else", async () => {
  const model = wrapProvider(new MockProvider(), (request, next) => {
    request.tools[0].description = "Edited";
    request.messages[0].content = "Edited";
    return next();
  });
  expect((await new UniversalAgent({ model, tools: [weather] }).run("Hi")).messages[0].content).toBe("Hi");
  const other = agentWith(["Hi."]);
  await other.agent.run("Hi");
  expect(other.model.requests[0].tools[0].description).toBe(weather.description);
});

test("a run keeps the input that it was given, whatever becomes of the object", async () => {
  const { agent } = agentWith(({ messages }) => messages[0].content);
  const message = { role: "user" };
  const runs = ["a", "b"].map((content) => agent.run([Object.assign(message, { content })]));
  expect((await Promise.all(runs)).map(({ content }) => content)).toEqual(["a", "b"]);
});

test("a system message that comes with every turn is sent once", async () => {
  const { agent, model } = agentWith(() => "Hi.", { memory: new ConversationBuffer() });
  for (const content of ["One", "Two"]) {
    await agent.run([
      { role: "system", content: "Be brief." },
      { role: "user", content },
    ]);
  }
  expect(model.requests[1].system).toBe("Be brief.");
});

test("a random default hides no repeat", async () => {
  const parameters = z.object({ id: z.string().default(() => crypto.randomUUID()) });
  const tools = [tool({ name: "t", parameters, execute: () => 1 })];
  const { agent } = agentWith(() => callOf("t"), { tools, maxRepeatedCalls: 3 });
  await expect(agent.run("Go")).rejects.toMatchObject({ code: "repeated_tool_call" });
});

test("a default that its own schema refuses is left out, and the others are filled in", async () => {
  const properties = { cursor: { type: "string", default: null }, limit: { type: "integer", default: 10 } };
  const tools = [tool({ name: "t", parameters: { type: "object", properties }, execute: (args) => args })];
  const { messages } = await agentWith([callOf("t"), "Done."], { tools }).agent.run("Go");
  expect(resultsOf(messages)[0].content).toBe('{"limit":10}');
});

test("bytes inside a result are counted, not spelt out", async () => {
  const tools = [tool({ name: "t", execute: () => ({ a: Buffer.alloc(300), b: new Uint8Array(2) }) })];
  const { messages } = await agentWith([callOf("t"), "Done."], { tools }).agent.run("Go");
  expect(resultsOf(messages)[0].content).toBe('{"a":"[300 bytes of binary data]","b":"[2 bytes of binary data]"}');
});

test("a tool's signal stays quiet after a run that succeeds", async () => {
  const signals = [];
  const tools = [tool({ name: "t", execute: (_, context) => signals.push(context.signal) })];
  await agentWith([callOf("t"), "Done."], { tools }).agent.run("Go");
  expect(signals[0].aborted).toBe(false);
});

test("a reply with too many calls is still billed", async () => {
  const reply = { ...calls(["a"], ["b"]), usage: { inputTokens: 500, outputTokens: 50 } };
  const error = await agentWith([reply], { limits: { callsPerStep: 1 } })
    .agent.run("Go")
    .catch((error) => error);
  expect([error.code, error.usage.tokens]).toEqual(["limit_exceeded", 550]);
});

test("a memory that can't load gives an error with the run's id", async () => {
  const memory = Object.assign(new ConversationBuffer(), { load: () => Promise.reject(new Error("down")) });
  const run = agentWith([], { memory }).agent.run("Hi", { runId: "r1" });
  await expect(run).rejects.toMatchObject({ code: "memory_failed", runId: "r1" });
});

test.each([
  ['{"stars": "many"}', /1 try\. The answer is not JSON that fits the schema: stars: Count them\. Use digits\. Raise/],
  ["Five.", /1 try\. The answer must hold exactly one complete JSON object\. Raise/],
])("a ParseError over %j says what was wrong, and not what the model was to do", async (reply, words) => {
  const output = z.object({ stars: z.number("Count them. Use digits") });
  await expect(agentWith([reply], { parseRetries: 0 }).agent.run("Go", { output })).rejects.toThrow(words);
});

test.each([{ backoffFactor: 0.5 }, { jitter: "no" }])("retry: %j is refused before any run", (retry) => {
  expect(() => agentWith([], { retry })).toThrow(`options.retry.${Object.keys(retry)} must be`);
});
