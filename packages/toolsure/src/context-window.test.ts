import { expect, test } from "vitest";
import { agentWith, callOf, calls, expectValidHistory, resultsOf } from "../test/scripted-agent.ts";
import { eventsOfType } from "../test/small-server.ts";
import { spied } from "../test/spied-tool.ts";
import { approxTokens, ProviderError } from "./index.ts";

const read = (length, letter = "x") => spied("read", { execute: ({ to }) => `page ${to} ${letter.repeat(length)}` });
const pages = (count) => Array.from({ length: count }, (_, page) => callOf("read", { to: `${page}` }));
const sizeOf = ({ system = "", messages, tools = [] }) => approxTokens(system + JSON.stringify([messages, tools]));

test.each([true, false])(
  "a long run stays inside the window, and its history stays whole (native: %s)",
  async (native) => {
    const { agent, model } = agentWith([...pages(15), "Read."], {
      tools: [read(1500)],
      contextWindow: 2048,
      maxSteps: 20,
      mock: { native },
    });
    const { messages } = await agent.run("Read all the pages.");

    expect(Math.max(...model.requests.map(sizeOf))).toBeLessThan(2048);
    const last = JSON.stringify(model.requests.at(-1).messages);
    expect(last).toContain("Read all the pages.");
    expect(last).toContain(`page 14 ${"x".repeat(1500)}`);
    expect(last).toContain("left out to save room");
    expect(resultsOf(messages).every(({ content }) => content.length > 1500)).toBe(true);
  },
);

test("one result is cut to a share of the window, with a mark", async () => {
  const { agent, model } = agentWith([...pages(1), "Read."], { tools: [read(90_000)], contextWindow: 4096 });
  await agent.run("Read.");
  expect(resultsOf(model.requests[1].messages)[0].content).toMatch(
    /^page 0 x{3000,4096}\n\[cut: \d+ more characters\]\n\[read_result\(.*\) reads on\.\]$/,
  );
});

test("earlier turns go whole and oldest first, but not instructions", async () => {
  const turns = Array.from({ length: 40 }, (_, n) => [
    { role: "user", content: `question ${n} ${"q".repeat(200)}` },
    { role: "assistant", content: "", toolCalls: [{ id: `c${n}`, name: "read", args: {} }] },
    { role: "tool", callId: `c${n}`, toolName: "read", content: "short" },
    { role: "assistant", content: "answer" },
  ]).flat();
  const { agent, model } = agentWith(["Hi."], { contextWindow: 1024, tools: [] });
  await agent.run([{ role: "system", content: "Be kind." }, ...turns, { role: "user", content: "Last." }]);

  const [request] = model.requests;
  expect(sizeOf(request)).toBeLessThan(1024);
  expect(request.system).toBe("Be kind.");
  expect(request.messages[0].content).toMatch(/^question 3\d/);
  expectValidHistory(request.messages);
});

test.each([true, false])(
  "old arguments shrink, and 200 steps keep the task and most of each prompt (native: %s)",
  async (native) => {
    const write = spied("write", { execute: () => "Saved.", readOnly: true });
    const steps = Array.from({ length: 200 }, (_, n) => callOf("write", { to: `${n} ${"line ".repeat(200)}` }));
    const { agent, model } = agentWith([...steps, "Done."], {
      tools: [write],
      contextWindow: 8000,
      maxSteps: 201,
      mock: { native, chunkSize: 2000 },
    });
    const { messages } = await agent.run("Write the files.");

    expect(Math.max(...model.requests.map(sizeOf))).toBeLessThan(8000);
    const prompts = model.requests.map(({ messages }) => JSON.stringify(messages).slice(0, -1));
    expect(prompts.every((prompt) => prompt.includes("Write the files."))).toBe(true);
    expect(prompts.at(-1)).toContain("characters left out to save room");
    if (native)
      expect(prompts.slice(1).filter((prompt, at) => !prompt.startsWith(prompts[at])).length).toBeLessThan(25);
    expect(JSON.stringify(messages)).not.toContain("left out");
  },
);

test("another agent goes on with the very request that the first would have sent", async () => {
  const options = { tools: [read(1500)], contextWindow: 4096, maxSteps: 40 };
  const first = agentWith([...pages(30), "Read."], options);
  const { messages } = await first.agent.run("Read all the pages.");
  const second = agentWith(["Read."], options);
  await second.agent.run(messages.slice(0, -1));
  expect(second.model.requests[0].messages).toEqual(first.model.requests.at(-1).messages);
});

test("an event says what is newly left out, once", async () => {
  const { agent } = agentWith([...pages(12), "Read."], { tools: [read(1500)], contextWindow: 4096, maxSteps: 20 });
  const result = await agent.run("Read.", { returnTrace: true });
  const events = eventsOfType(result, "left_out");
  expect(events[0]).toMatchObject({ reason: "window", message: expect.stringMatching(/shorten \d messages/) });
  const named = events.flatMap(({ callIds }) => callIds);
  expect(named).toEqual(
    resultsOf(result.messages)
      .slice(0, named.length)
      .map(({ callId }) => callId),
  );
});

test("a call that copies the mark of a shortened argument does not run", async () => {
  const write = spied("write", { readOnly: true, execute: () => "Saved." });
  const steps = Array.from({ length: 8 }, (_, n) => callOf("write", { to: `${n}`.repeat(2000) }));
  const copy = ({ messages }) => callOf("write", messages[1].toolCalls[0].args);
  const { agent, model } = agentWith([...steps, copy, "Done."], { tools: [write], contextWindow: 4096 });
  await agent.run("Write.");
  expect(write.execute).toHaveBeenCalledTimes(8);
  expect(model.requests.at(-1).messages.at(-1).content).toContain("Write the whole of each argument.");
});

test("the task and a message that steers it outlast the steps around them", async () => {
  const { agent, model } = agentWith([...pages(60), "Read."], {
    tools: [read(1500)],
    contextWindow: 2048,
    maxSteps: 70,
  });
  await agent.run("Read all.", { runId: "r", onToolCall: (step) => step === 2 && agent.steer("r", "In French.") });
  const said = model.requests
    .at(-1)
    .messages.slice(0, 3)
    .map(({ content }) => content);
  expect(said).toEqual(["Read all.", "In French.", expect.stringContaining("Earlier messages were left out")]);
});

test("a large step does not push out what the user said before", async () => {
  const both = calls(["read", { to: "a" }], ["read", { to: "b" }], ["read", { to: "c" }]);
  const { agent, model } = agentWith([both, "Read."], { tools: [read(50_000)], contextWindow: 4096 });
  await agent.run([
    { role: "user", content: "I am Ida." },
    { role: "assistant", content: "Hello." },
    { role: "user", content: "Read." },
  ]);
  expect(model.requests[1].messages[0].content).toBe("I am Ida.");
  expect(sizeOf(model.requests[1])).toBeLessThan(4096);
});

test("a conversation that fits is sent as it is, with no tool of ours", async () => {
  const { agent, model } = agentWith([...pages(2), "Read."], { tools: [read(100)], contextWindow: 4096 });
  const result = await agent.run("Read.", { returnTrace: true });
  expect(model.requests.at(-1).messages).toEqual(result.messages.slice(0, -1));
  expect(model.requests.at(-1).tools.map(({ name }) => name)).toEqual(["read"]);
  expect(eventsOfType(result, "left_out")).toEqual([]);
});

test("when the server counts more tokens than we do, the request is sent again smaller", async () => {
  const replies = [...pages(3), "Read."];
  const strict = (request) =>
    JSON.stringify(request.messages).length > 4096
      ? new ProviderError("Too long.", { reason: "context_overflow" })
      : replies.shift();
  const { agent } = agentWith(strict, { tools: [read(1500, "語")], contextWindow: 4096 });
  const { content, trace } = await agent.run("Read.", { returnTrace: true });
  expect(content).toBe("Read.");
  expect(trace.find(({ type }) => type === "retry").reason).toBe("context_overflow");
});

test("a question that can't fit is sent whole, once, and the server's refusal stands", async () => {
  const { agent, model } = agentWith(() => new ProviderError("Too long.", { reason: "context_overflow" }), {
    contextWindow: 100,
  });
  await expect(agent.run("x".repeat(5000))).rejects.toMatchObject({ reason: "context_overflow" });
  expect(model.requests.map(({ messages }) => messages[0].content.length)).toEqual([5000]);
});

test.each([true, false])(
  "a step of hundreds of calls fits, and tells of those it leaves out (native: %s)",
  async (native) => {
    const step = calls(...Array.from({ length: 200 }, (_, page) => ["read", { to: `${page}` }]));
    const options = {
      contextWindow: 8000,
      allowParallelEmulated: true,
      limits: { callsPerStep: 200 },
      mock: { native },
    };
    const { agent, model } = agentWith([step, "Read."], { tools: [read(500)], ...options });
    await agent.run("Read.");
    expect(sizeOf(model.requests[1])).toBeLessThan(8000);
    expect(JSON.stringify(model.requests[1])).toMatch(/\d+ more calls of this step were made.* an id from \d+ to 202/);
    expectValidHistory(model.requests[1].messages);
  },
);
