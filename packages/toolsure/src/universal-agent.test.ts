import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { agentWith, callOf, calls, eventsOf, resultsOf, weather } from "../test/scripted-agent.ts";
import {
  ConfigError,
  ConversationBuffer,
  MockProvider,
  ProviderError,
  tool,
  toolResult,
  UniversalAgent,
  wrapProvider,
} from "./index.ts";

describe("a run", () => {
  test("calls a tool, gives the model its result, and returns the answer", async () => {
    const { agent, model } = agentWith([callOf("get_weather", { city: "Chennai" }), "It is sunny."]);
    const result = await agent.run("Weather?", { metadata: { ticket: 7 }, runId: "run-1" });

    expect(result).toMatchObject({ status: "done", content: "It is sunny.", stepsTaken: 2, strategy: "native" });
    expect(result).toMatchObject({ runId: "run-1", metadata: { ticket: 7 } });
    expect(result.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
    expect(model.requests[1].messages.at(-1)).toMatchObject({ role: "tool", content: "Sunny in Chennai" });
  });

  test("streams its events in order, each stamped with the run and the step", async () => {
    const { agent } = agentWith([callOf("get_weather", { city: "Oslo" }), { reasoning: "Easy.", text: "Sunny." }]);
    const events = await eventsOf(agent.stream("Weather?", { runId: "r" }));

    expect(events.map(({ step, type }) => `${step} ${type}`).join(", ")).toBe(
      "1 step, 1 tool_call_delta, 1 model_output, 1 tool_call, 1 decision, 1 tool_result, 2 step, 2 reasoning, 2 delta, 2 model_output, 2 done",
    );
    expect(new Set(events.map(({ runId }) => runId))).toEqual(new Set(["r"]));
  });

  test("sums the provider's token counts, with a line for each request", async () => {
    const { agent } = agentWith([
      { ...callOf("get_weather", { city: "Oslo" }), usage: { inputTokens: 100, outputTokens: 10 } },
      { text: "Sunny.", usage: { inputTokens: 130, outputTokens: 5, cachedInputTokens: 96 } },
    ]);
    const { usage } = await agent.run("Weather?");
    expect(usage).toMatchObject({ steps: 2, toolCalls: 1, tokens: 245, inputTokens: 230, estimated: false });
    expect(usage.requests[1]).toMatchObject({ provider: "mock", cachedInputTokens: 96 });
  });

  test("estimates tokens where the provider counts none, and says so", async () => {
    const { usage } = await agentWith(["x".repeat(400)]).agent.run("Hi");
    expect(usage).toMatchObject({ outputTokens: 100, estimated: true });
  });

  test("says when the answer was cut off", async () => {
    const { agent } = agentWith([{ text: "Once upon", finishReason: "length" }]);
    expect(await agent.run("A story")).toMatchObject({ content: "Once upon", finishReason: "length" });
  });

  test("takes content parts, and the messages of an earlier run", async () => {
    const { agent, model } = agentWith([callOf("get_weather", { city: "Oslo" }), "Sunny.", "Yes."]);
    const parts = [
      { type: "text", text: "Here?" },
      { type: "image", data: "aGk=", mediaType: "image/png" },
    ];
    const { messages } = await agent.run(parts);
    await agent.run([...messages, { role: "user", content: "Sure?" }]);
    expect(model.requests[2].messages).toHaveLength(5);
    expect(model.requests[2].messages[0]).toEqual({ role: "user", content: parts });
  });

  test.each([
    [[{ role: "assistant", content: "", toolCalls: [{ id: "a", name: "t", args: {} }] }], 'call "a" has no result'],
    [[{ role: "tool", callId: "a", toolName: "t", content: "" }], "result of no call"],
    [[{ role: "robot", content: "hi" }], "input[0] is not a message"],
    [undefined, "must be a string"],
  ])("refuses the input %j", async (input, words) => {
    await expect(agentWith([]).agent.run(input)).rejects.toThrow(words);
  });

  test("gives each call an id of its own, though the model repeats one", async () => {
    const same = { toolCalls: [1, 2].map((n) => ({ id: "call_0", name: "get_weather", args: { city: `${n}` } })) };
    const { messages } = await agentWith([same, same, "Done."]).agent.run("Go");
    const ids = resultsOf(messages).map(({ callId }) => callId);
    expect(new Set(ids).size).toBe(4);
  });
});

describe("a tool", () => {
  test("gets the context, the principal and its call's id", async () => {
    const execute = vi.fn();
    const { agent } = agentWith([callOf("t"), "Done."], { tools: [tool({ name: "t", execute })] });
    const context = { db: Symbol("connection") };
    const { messages } = await agent.run("Go", { context, principal: "ada" });
    expect(execute.mock.calls[0][1]).toMatchObject({ principal: "ada", callId: resultsOf(messages)[0].callId });
    expect(execute.mock.calls[0][1].context).toBe(context);
  });

  test("reports progress and data to the app, and neither to the model", async () => {
    const execute = (_, { progress }) => {
      progress({ percent: 50 });
      return toolResult({ content: "3 rows", data: { secret: "row data" } });
    };
    const { agent, model } = agentWith([callOf("t"), "Done."], { tools: [tool({ name: "t", execute })] });
    const events = await eventsOf(agent.stream("Go"));
    expect(events.find(({ type }) => type === "tool_progress").progress).toEqual({ percent: 50 });
    expect(events.find(({ type }) => type === "tool_result")).toMatchObject({
      output: "3 rows",
      data: { secret: "row data" },
    });
    expect(JSON.stringify([model.requests, events.at(-1).result])).not.toMatch(/row data|percent/);
  });

  test("that fails, is unknown or gets bad arguments has that as its result, and the run goes on", async () => {
    const broken = tool({ name: "broken", execute: () => Promise.reject(new Error("disk on fire")) });
    const { agent } = agentWith([calls(["broken"], ["get_wether"], ["get_weather", { city: [1, 2] }]), "Sorry."], {
      tools: [weather, broken],
    });
    const { messages, usage } = await agent.run("Go");
    expect(resultsOf(messages)).toMatchObject([
      { isError: true, content: expect.stringContaining("disk on fire") },
      { isError: true, content: expect.stringContaining('Did you mean "get_weather"?') },
      { isError: true, content: expect.stringContaining("city: ") },
    ]);
    expect(usage.toolCalls).toBe(1);
  });

  test("that hangs is given up at toolTimeoutMs, and its signal fires", async () => {
    let signal;
    const hang = tool({
      name: "hang",
      execute: (_, context) => {
        signal = context.signal;
        return new Promise(() => {});
      },
    });
    const { agent } = agentWith([callOf("hang"), "Sorry."], { tools: [hang], toolTimeoutMs: 10 });
    expect(resultsOf((await agent.run("Go")).messages)[0].content).toContain("timed out after 10 ms");
    expect(signal.reason.code).toBe("tool_timeout");
  });

  test.each([
    [undefined, 5],
    [2, 2],
    [1, 1],
  ])(
    "runs beside the others of its step up to maxConcurrency %s, with results in call order",
    async (maxConcurrency, most) => {
      let running = 0;
      let peak = 0;
      const wait = tool({
        name: "wait",
        parameters: z.object({ ms: z.number() }),
        async execute({ ms }) {
          peak = Math.max(peak, ++running);
          await new Promise((resolve) => setTimeout(resolve, ms));
          running--;
          return ms;
        },
      });
      const waits = [20, 1, 10, 2, 3];
      const { agent } = agentWith([calls(...waits.map((ms) => ["wait", { ms }])), "Done."], {
        tools: [wait],
        maxConcurrency,
      });
      const events = await eventsOf(agent.stream("Go"));
      expect(peak).toBe(most);
      expect(events.filter(({ type }) => type === "tool_result").map(({ output }) => +output)).toEqual(waits);
      expect(resultsOf(events.at(-1).result.messages).map(({ content }) => +content)).toEqual(waits);
    },
  );

  test("in extraTools exists for that run alone, and one added with addTool for all", async () => {
    const { agent, model } = agentWith(() => "Hi.");
    await agent.run("1", { extraTools: [tool({ name: "once", execute() {} })] });
    await agent.addTool(tool({ name: "always", execute() {} })).run("2");
    expect(model.requests.map(({ tools }) => tools.map(({ name }) => name))).toEqual([
      ["get_weather", "once"],
      ["get_weather", "always"],
    ]);
    await expect(agent.run("3", { extraTools: [weather] })).rejects.toThrow("two tools named");
  });
});

describe("prepareStep", () => {
  test("changes the system text, messages, settings and model of one step", async () => {
    const other = new MockProvider({ replies: ["From the other."] });
    const { agent, model } = agentWith([callOf("get_weather", { city: "Oslo" })], {
      system: "Be brief.",
      settings: { temperature: 0.5, seed: 1 },
      prepareStep: ({ step, messages }) =>
        step === 2
          ? { system: "Sum up.", messages: messages.slice(0, 1), model: other, settings: { seed: 2 } }
          : undefined,
    });
    const result = await agent.run("Weather?");
    expect(model.requests[0]).toMatchObject({ system: "Be brief.", settings: { seed: 1 } });
    expect(other.requests[0]).toMatchObject({ system: "Sum up.", settings: { temperature: 0.5, seed: 2 } });
    expect(other.requests[0].messages).toHaveLength(1);
    expect(result.messages).toHaveLength(4);
  });

  test("hides inactive tools, and a call to one is refused", async () => {
    const execute = vi.fn();
    const { agent, model } = agentWith([callOf("pay"), "Sorry."], {
      tools: [weather, tool({ name: "pay", execute })],
      prepareStep: () => ({ activeTools: ["get_weather"] }),
    });
    const { messages } = await agent.run("Pay");
    expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["get_weather"]);
    expect(resultsOf(messages)[0].isError).toBe(true);
    expect(execute).not.toHaveBeenCalled();
  });

  test("can require a call, and then takes no answer in that step", async () => {
    const prepareStep = ({ step }) => (step === 1 ? { toolChoice: "required" } : undefined);
    const { agent } = agentWith(["Surely sunny.", callOf("get_weather", { city: "Oslo" }), "Sunny."], { prepareStep });
    expect(await agent.run("Weather?")).toMatchObject({ content: "Sunny.", usage: { steps: 2, toolCalls: 1 } });
  });

  test("runs once a step, however often the model is asked, and can't damage the conversation", async () => {
    const prepareStep = vi.fn(({ messages }) => void messages.pop());
    const replies = [new ProviderError("busy", { status: 503 }), '{"type": "tool_call", "tool": {', "Hi."];
    const { messages } = await agentWith(replies, { prepareStep }).agent.run("Hello");
    expect(prepareStep).toHaveBeenCalledTimes(1);
    expect(messages).toHaveLength(2);
  });

  test.each([
    [{ activeTools: ["get_wether"] }, 'Did you mean "get_weather"?'],
    [{ toolChoice: "required", activeTools: [] }, "no tool on offer"],
    [{ activeTool: [] }, 'Did you mean "activeTools"?'],
  ])("that returns %j is an error", async (changes, words) => {
    await expect(agentWith([], { prepareStep: () => changes }).agent.run("Go")).rejects.toThrow(words);
  });
});

describe("callbacks and the trace", () => {
  test("see the same events as the stream", async () => {
    const seen = [];
    const { agent } = agentWith([callOf("get_weather", { city: "Oslo" }), "Sunny."]);
    const { trace } = await agent.run("Weather?", {
      returnTrace: true,
      onToolCall: (step, { toolName, args }) => seen.push([step, toolName, args]),
      onToolResult: (step, { output }) => seen.push([step, output]),
      onModelOutput: (step, text) => seen.push([step, text]),
    });
    expect(seen).toEqual([
      [1, ""],
      [1, "get_weather", { city: "Oslo" }],
      [1, "Sunny in Oslo"],
      [2, "Sunny."],
    ]);
    expect(trace.map(({ type }) => type).join(" ")).toBe(
      "step model_output tool_call decision tool_result step model_output",
    );
  });

  test("can neither fail a run nor change a call", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { agent } = agentWith([callOf("get_weather", { city: "Oslo" }), "Sunny."]);
    const { messages } = await agent.run("Weather?", {
      onToolCall(_, call) {
        call.args.city = "Elsewhere";
        throw new Error("oops");
      },
      onToolResult: () => Promise.reject(new Error("oops")),
    });
    expect(resultsOf(messages)[0].content).toBe("Sunny in Oslo");
    expect(warn).toHaveBeenCalledTimes(2);
    warn.mockRestore();
  });
});

describe("memory", () => {
  const counting = (options) => agentWith(({ messages }) => `${messages.length}`, options).agent;

  test("keeps a conversation for each principal and session, and none for a null session", async () => {
    const agent = counting({ memory: new ConversationBuffer() });
    const lengths = [];
    for (const options of [
      {},
      { sessionId: "default" },
      { sessionId: "b" },
      { principal: "ada" },
      { sessionId: null },
      {},
    ]) {
      lengths.push(+(await agent.run("Hi", options)).content);
    }
    expect(lengths).toEqual([1, 3, 1, 1, 1, 5]);
  });

  test("is cleared for one session or for all", async () => {
    const agent = counting({ memory: new ConversationBuffer() });
    for (const sessionId of ["a", "b"]) await agent.run("Hi", { sessionId });
    await agent.clearMemory({ sessionId: "a" });
    expect((await agent.run("Hi", { sessionId: "a" })).content).toBe("1");
    expect((await agent.run("Hi", { sessionId: "b" })).content).toBe("3");
    await agent.reset({ all: true });
    expect((await agent.run("Hi", { sessionId: "b" })).content).toBe("1");
  });

  test("keeps the calls of a run that failed", async () => {
    const memory = new ConversationBuffer();
    const { agent } = agentWith([callOf("get_weather", { city: "Oslo" }), new ProviderError("no", { status: 400 })], {
      memory,
    });
    const error = await agent.run("Weather?").catch((error) => error);
    expect(error).toMatchObject({ code: "provider_failed", status: 400, usage: { toolCalls: 1 } });
    expect(await memory.load()).toEqual(error.messages);
    expect(resultsOf(error.messages)[0].content).toBe("Sunny in Oslo");
  });

  test.each(["load", "append"])("that fails to %s gives an error that says so", async (method) => {
    const memory = Object.assign(new ConversationBuffer(), { [method]: () => Promise.reject(new Error("disk full")) });
    await expect(counting({ memory }).run("Hi")).rejects.toMatchObject({
      code: "memory_failed",
      message: expect.stringContaining("disk full"),
    });
  });
});

describe("a failed request", () => {
  const busy = new ProviderError("busy", { status: 503 });

  test("is tried again without running a tool twice", async () => {
    const execute = vi.fn();
    const { agent } = agentWith([callOf("t"), busy, busy, "Done."], { tools: [tool({ name: "t", execute })] });
    const events = await eventsOf(agent.stream("Go"));
    expect(events.filter(({ type }) => type === "retry")).toMatchObject([
      { reason: "request_failed" },
      { message: "busy" },
    ]);
    expect(execute).toHaveBeenCalledTimes(1);
  });

  test.each([
    [busy, false, 1],
    [busy, { maxAttempts: 2, initialDelayMs: 0 }, 2],
    [new ProviderError("bad key", { status: 401 }), undefined, 1],
  ])("(%s, retry %j) is thrown after %i attempts", async (error, retry, attempts) => {
    const { agent, model } = agentWith(() => error, { retry });
    await expect(agent.run("Go")).rejects.toThrow(error.message);
    expect(model.requests).toHaveLength(attempts);
  });

  test("passes through wrapProvider on each attempt", async () => {
    const inner = new MockProvider({ replies: [busy, "Hi."] });
    const middleware = vi.fn((request, next) => next({ ...request, system: "Wrapped." }));
    const agent = new UniversalAgent({ model: wrapProvider(inner, middleware), retry: { initialDelayMs: 0 } });
    expect((await agent.run("Hello")).content).toBe("Hi.");
    expect(middleware).toHaveBeenCalledTimes(2);
    expect(inner.requests[1].system).toBe("Wrapped.");
  });
});

describe("options", () => {
  test.each([
    [{ gaurd: {} }, 'Did you mean "guard"?'],
    [{ guard: null }, "options.guard must be a policy"],
    [{ guard: Promise.resolve({}) }, "await loadPolicy"],
    [{ maxSteps: 0 }, "options.maxSteps must be a whole number of 1 or more"],
    [{ maxToolCalls: "5" }, "options.maxToolCalls"],
    [{ tokenBudget: Number.NaN }, "options.tokenBudget"],
    [{ mode: "emulated" }, 'one of "auto"'],
    [{ settings: { maxTokens: 5 } }, 'Did you mean "maxOutputTokens"?'],
    [{ baseUrl: "localhost:8080" }, "begins with http://"],
    [{ tools: { weather } }, "a list of tools"],
    [{ tools: [weather, weather] }, "two tools named"],
    [{ model: undefined }, "options.model is required"],
    [{ model: "olama/gemma3" }, 'Did you mean "ollama/gemma3"?'],
    [{ model: "Qwen/Qwen3-8B" }, "set baseUrl"],
    [{ model: "local/" }, "names no model"],
    [{ model: {} }, "or a Provider"],
    [{ model: new MockProvider(), apiKey: "k" }, "Provider itself"],
  ])("%o are refused with the cause", (options, words) => {
    const make = () => new UniversalAgent({ model: "mock/m", ...options });
    expect(make).toThrow(ConfigError);
    expect(make).toThrow(words);
  });

  test("of a run are checked too", async () => {
    await expect(agentWith([]).agent.run("Hi", { session: "a" })).rejects.toThrow('Did you mean "sessionId"?');
  });

  test("need only a model's name", async () => {
    expect((await new UniversalAgent({ model: "mock/any" }).run("Hello")).content).toContain("Hello");
  });
});
