import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { agentWith, callOf, expectValidHistory, resultsOf } from "../test/scripted-agent.ts";
import { charsOf, eventsOfType, inOrder, limitedTo } from "../test/small-server.ts";
import { spied } from "../test/spied-tool.ts";
import { ConversationBuffer, ProviderError, toolResult } from "./index.ts";

const LOG = "09:14 pump started; pressure normal. ".repeat(2500);
const read = spied("read", { execute: () => LOG });
const readsOnce = ({ messages }) => (messages.at(-1).content === "Read." ? callOf("read", { to: "log" }) : "Here.");
const overflows = (result) => eventsOfType(result, "retry").length;

afterEach(() => vi.useRealTimers());

test.each([
  ["states its limit", "This model's maximum context length is 4,096 tokens."],
  ["states none", "Too long."],
  ["states a limit that our estimate is below", "This model's maximum context length is 128000 tokens."],
])(
  "with no window known, a session goes on where the server %s, and is refused only in its first turn",
  async (_, said) => {
    const memory = new ConversationBuffer();
    const { agent } = agentWith(limitedTo(16_000, readsOnce, said), { tools: [read], memory });
    const first = await agent.run("Read.", { returnTrace: true });
    const second = await agent.run("Are you there?", { returnTrace: true });

    expect([first.content, second.content]).toEqual(["Here.", "Here."]);
    expect([overflows(first) > 0, overflows(second)]).toEqual([true, 0]);
    expect(eventsOfType(first, "left_out")[0].callIds).toEqual([resultsOf(first.messages)[0].callId]);
    expect(resultsOf(await memory.load({ sessionId: "default" }))[0].content).toBe(LOG);
  },
);

test.each(["maximum context length is 4096 tokens", "Too long."])(
  "other conversations start with the learned size for an hour (%s)",
  async (said) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { agent } = agentWith(limitedTo(16_000, readsOnce, said), { tools: [read] });
    await agent.run("Read.");
    expect(overflows(await agent.run("Read.", { returnTrace: true }))).toBe(0);
    vi.advanceTimersByTime(3_600_001);
    expect(overflows(await agent.run("Read.", { returnTrace: true }))).toBeGreaterThan(0);
  },
);

test("an agent that is made anew has the size that was learned for its account, and another account does not", async () => {
  const overflowsOf = async (account) => {
    const { agent, model } = agentWith(limitedTo(16_000, readsOnce), { tools: [read] });
    Object.assign(model, { account });
    return overflows(await agent.run("Read.", { returnTrace: true })) > 0;
  };
  expect([await overflowsOf("a"), await overflowsOf("a"), await overflowsOf("b")]).toEqual([true, false, true]);
});

test("one conversation of dense text takes no room from the others", async () => {
  const tokensOf = (request) => charsOf(request) / 4 + JSON.stringify(request).split("語").length * 2;
  const echo = spied("read", { execute: ({ to }) => to.repeat(20_000) });
  const reply = (request) => {
    const inputTokens = Math.ceil(tokensOf(request));
    if (inputTokens > 30_000) return new ProviderError("Too long.", { reason: "context_overflow" });
    const [{ content }, called] = request.messages;
    return {
      ...(called ? { text: "Here." } : callOf("read", { to: content })),
      usage: { inputTokens, outputTokens: 1 },
    };
  };
  const { agent } = agentWith(reply, { tools: [echo] });
  expect(overflows(await agent.run("語", { returnTrace: true }))).toBe(1);
  expect(eventsOfType(await agent.run("x", { returnTrace: true }), "left_out")).toEqual([]);
});

test.each([
  { reason: "bad_request", status: 413, said: "Request Entity Too Large" },
  {
    reason: "quota",
    status: 429,
    said: "Request too large for gpt on tokens per min (TPM): Limit 4000, Requested 23000.",
  },
])(
  "a request that is too large for the server or the account is sent smaller too: $status",
  async ({ said, ...details }) => {
    const reply = (request) => (charsOf(request) > 16_000 ? new ProviderError(said, details) : readsOnce(request));
    expect((await agentWith(reply, { tools: [read] }).agent.run("Read.")).content).toBe("Here.");
  },
);

test("an answer that a dense prompt left no room for is asked for again, with less", async () => {
  const reply = (request) => {
    if (request.messages.length === 1) return callOf("read", { to: "log" });
    const inputTokens = Math.min(Math.ceil(charsOf(request) / 1.1), 4090);
    const isCut = inputTokens === 4090;
    return {
      text: isCut ? "He" : "Here.",
      finishReason: isCut ? "length" : "stop",
      usage: { inputTokens, outputTokens: 6 },
    };
  };
  const result = await agentWith(reply, { tools: [read], contextWindow: 4096 }).agent.run("Read.", {
    returnTrace: true,
  });
  expect(result).toMatchObject({ status: "done", content: "Here.", usage: { requests: { length: 3 } } });
  expect(eventsOfType(result, "retry")).toMatchObject([{ reason: "context_overflow" }]);
});

test("a question that can't fit fails, teaches nothing, and leaves the session as it was", async () => {
  const { agent, model } = agentWith(limitedTo(4000, inOrder(["Here."])), { memory: new ConversationBuffer() });
  await agent.run("I am Ida. ".repeat(200));
  await expect(agent.run("x".repeat(5000))).rejects.toMatchObject({ reason: "context_overflow" });
  expect(model.requests.at(-1).messages.at(-1).content).toHaveLength(5000);
  await agent.run("Who am I?");
  expect(model.requests.at(-1).messages[0].content).toHaveLength(2000);
});

test("a server that refuses every size gets smaller requests each time, and only so many", async () => {
  const { agent, model } = agentWith(limitedTo(0), { tools: [read] });
  const turns = Array.from({ length: 200 }).flatMap(() => [
    { role: "user", content: LOG.slice(0, 5000) },
    { role: "assistant", content: "Noted." },
  ]);
  await expect(agent.run([...turns, { role: "user", content: "Hi." }])).rejects.toMatchObject({
    reason: "context_overflow",
  });
  const sizes = model.requests.map(charsOf);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(sizes.length).toBeLessThan(18);
});

test("a conversation that began as another did does not get its room", async () => {
  const reply = (request) =>
    JSON.stringify(request).split("語").length > 1000
      ? new ProviderError("Too long.", { reason: "context_overflow" })
      : "Here.";
  const { agent } = agentWith(reply, { contextWindow: 100_000 });
  const after = (answer) => {
    const said = ["Hi.", answer, "Go on."].map((content, at) => ({ role: at % 2 ? "assistant" : "user", content }));
    return agent.run(said, { returnTrace: true });
  };
  expect(overflows(await after("語".repeat(3000)))).toBeGreaterThan(0);
  expect(eventsOfType(await after("x".repeat(9000)), "left_out")).toEqual([]);
});

test("a large request that is refused without a reason is sent smaller, and a small one is not", async () => {
  const refusal = new ProviderError("no details", { status: 400 });
  const large = agentWith((request) => (charsOf(request) > 6000 ? refusal : readsOnce(request)), { tools: [read] });
  expect((await large.agent.run("Read.")).content).toBe("Here.");
  const small = agentWith([callOf("get_weather", { city: "Oslo" }), refusal]);
  await expect(small.agent.run("Weather?")).rejects.toThrow("no details");
  expect(small.model.requests).toHaveLength(2);
});

test("a tool's description that is too long is no overflow", async () => {
  const refusal = new ProviderError("Invalid 'tools[0].function.description': string too long.", { status: 400 });
  const { agent, model } = agentWith([callOf("read", { to: "log" }), refusal], { tools: [read] });
  await expect(agent.run("Read.")).rejects.toThrow("description");
  expect(model.requests).toHaveLength(2);
});

test("of a result with more images than the window holds, the last stay", async () => {
  const content = Array.from({ length: 12 }, (_, at) => ({ type: "image", data: `page${at}`, mediaType: "image/png" }));
  const pagesIn = (request) => JSON.stringify(request).match(/page\d+/g) ?? [];
  const tooLong = new ProviderError("The maximum context length is 8192 tokens.", { reason: "context_overflow" });
  const { agent, model } = agentWith((request) => (pagesIn(request).length > 7 ? tooLong : readsOnce(request)), {
    tools: [spied("read", { execute: () => toolResult({ content }) })],
  });
  expect((await agent.run("Read.")).content).toBe("Here.");
  expect(pagesIn(model.requests.at(-1))).toEqual(["page10", "page11"]);
});

const text = fc.constantFrom(5, 300, 3000, 40_000).map((length) => "wörd 😀 ".repeat(length / 5));
const args = fc.oneof(
  fc.record({ to: text }),
  fc.constant({ rows: Array.from({ length: 3000 }, (_, id) => ({ id })) }),
  fc.constant(Object.fromEntries(Array.from({ length: 2000 }, (_, key) => [key, key]))),
  text,
);
const step = fc.record({ said: text, args, result: text, width: fc.constantFrom(1, 1, 3, 100) });
const turn = fc.record({
  system: fc.option(text, { freq: 2 }),
  asked: text,
  steps: fc.array(step, { maxLength: 2 }),
  answer: fc.option(text),
});

function messagesOf(turns) {
  let count = 0;
  return turns.flatMap(({ system, asked, steps, answer }) => [
    ...(system ? [{ role: "system", content: `${count++} ${system}` }] : []),
    { role: "user", content: asked },
    ...steps.flatMap(({ said, args, result, width }) => {
      const toolCalls = Array.from({ length: width }, (_, at) => ({
        id: `c${count++}`,
        name: "read",
        args: at ? {} : args,
      }));
      const results = toolCalls.map(({ id }, at) => ({
        role: "tool",
        callId: id,
        toolName: "read",
        content: at < 3 ? result : "ok",
      }));
      return [{ role: "assistant", content: said, toolCalls }, ...results];
    }),
    ...(answer ? [{ role: "assistant", content: answer }] : []),
  ]);
}

test("no stored conversation keeps a short question from its answer", async () => {
  const setup = fc.record({ contextWindow: fc.constantFrom(undefined, 2000, 100_000), native: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(
      fc.array(turn, { minLength: 1, maxLength: 3 }),
      setup,
      async (turns, { contextWindow, native }) => {
        const stored = messagesOf(turns);
        const memory = new ConversationBuffer();
        await memory.append({ sessionId: "default" }, stored);
        const { agent, model } = agentWith(limitedTo(8000, inOrder(["Here."])), {
          tools: [read],
          memory,
          contextWindow,
          mock: { native },
        });
        const { content, messages } = await agent.run("Are you there?");

        expect(content).toBe("Here.");
        expect(messages.slice(0, -2)).toEqual(stored);
        const sent = model.requests.at(-1).messages;
        expect(JSON.stringify(sent.at(-1))).toContain("Are you there?");
        expect(sent[0].role).toBe("user");
        expectValidHistory(sent);
      },
    ),
    { seed: 18, numRuns: 60 },
  );
});
