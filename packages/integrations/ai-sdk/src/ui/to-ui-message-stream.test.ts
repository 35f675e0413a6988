import { setTimeout } from "node:timers/promises";
import { readUIMessageStream, validateUIMessages } from "ai";
import { MockProvider, ProviderError, tool, toolResult, UniversalAgent } from "toolsure";
import { describe, expect, it, vi } from "vitest";
import { outline } from "../../test/chat-app.ts";
import { toUIMessageStream, toUIMessageStreamResponse } from "../index.ts";

const calls = (...names) => ({ toolCalls: names.map((name) => ({ name, args: {} })) });
const agentWith = (replies, tools = {}, more = {}) =>
  new UniversalAgent({
    model: new MockProvider({ replies, chunkSize: 3 }),
    tools: Object.entries(tools).map(([name, execute]) => tool({ name, execute })),
    ...more,
  });

/** The chunks of a run, and the message that the AI SDK's reader makes of them, which its validator must accept. */
async function read(events, options) {
  const chunks = await Array.fromAsync(toUIMessageStream(events, options));
  const errors = [];
  const onError = ({ message }) => errors.push(message);
  const snapshots = readUIMessageStream({ stream: ReadableStream.from(structuredClone(chunks)), onError });
  const message = (await Array.fromAsync(snapshots)).at(-1);
  if (message) await validateUIMessages({ messages: [message] });
  return { chunks, errors, message, sent: JSON.stringify(chunks) };
}

describe("a run as a UI message", () => {
  it("has its steps, reasoning, text, calls and results, and no data unless asked", async () => {
    const lookup = (_, { progress }) => {
      progress({ done: 1n });
      return toolResult({ content: "Sunny", data: { station: "internal-7" } });
    };
    const run = () =>
      agentWith([{ reasoning: "Hmm.", text: "Let me look.", ...calls("lookup") }, "Sunny."], { lookup }).stream("Hi");
    const { message, chunks, errors, sent } = await read(run());
    expect(outline(message)).toEqual([
      ...["step-start", "reasoning: Hmm.", "text: Let me look.", "tool-lookup output-available"],
      ...["step-start", "text: Sunny."],
    ]);
    expect([message.parts[3].output, message.parts[5].state, errors]).toEqual(["Sunny", "done", []]);
    expect(chunks.find(({ type }) => type === "data-progress").data.progress).toEqual({ done: 1 });
    expect(chunks.slice(-2)).toEqual([{ type: "finish-step" }, { type: "finish", finishReason: "stop" }]);
    expect(sent).not.toContain("internal-7");

    const other = await read(run(), { sendReasoning: false, toolOutput: ({ data }) => data });
    expect(other.sent).not.toContain("Hmm");
    expect(other.message.parts[2].output).toEqual({ station: "internal-7" });
  });

  it("loses the text of an attempt that is retried, and only that", async () => {
    const mock = new MockProvider({ replies: [{ text: "First.", ...calls("a") }, "Wrong start, ", "Right."] });
    const model = Object.assign(new MockProvider(), {
      async *stream(request) {
        for await (const event of mock.stream(request)) {
          if (event.type === "finish" && mock.requests.length === 2) throw new ProviderError("host-7 is down.");
          yield event;
        }
      },
    });
    const { message, sent } = await read(
      agentWith([], { a() {} }, { model, retry: { initialDelayMs: 1 } }).stream("Hi"),
    );
    expect(outline(message).filter((part) => part.startsWith("text"))).toEqual(["text: First.", "text: Right."]);
    expect(sent).toContain("Wrong");
    expect(sent).not.toContain("host-7");
  });

  it("shows a denial without the policy, and a failure without its words", async () => {
    const breaks = () => Promise.reject(new Error("password=hunter2"));
    const guard = { tools: { breaks: {}, "dele*": { action: "deny" } } };
    const run = () =>
      agentWith(
        [calls("delete", "breaks", "nope"), "Sorry."],
        { delete() {}, breaks },
        { guard, explainDenials: true },
      );
    const { message, sent } = await read(run().stream("Hi"));
    expect(message.parts.slice(1, 4)).toMatchObject([
      { state: "output-denied", approval: { approved: false, isAutomatic: true } },
      { state: "output-error", errorText: "An error occurred." },
      { state: "output-error", errorText: "An error occurred." },
    ]);
    expect(sent).not.toMatch(/hunter2|dele\*|rule|policy/);

    const told = await read(run().stream("Hi"), { onError: (error) => error.code ?? error.message });
    expect(told.message.parts.flatMap((part) => part.errorText ?? [])).toEqual(["password=hunter2", "tool_not_found"]);
  });

  it("ends a failed run with a masked error, which is logged, and leaves no call open", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const run = () => agentWith([calls("a", "b")], { a() {}, b() {} }, { maxToolCalls: 1 }).stream("Hi");
    const { message, errors } = await read(run());
    expect(outline(message)).toEqual(["step-start", "tool-a output-error", "tool-b output-error"]);
    expect([errors, log.mock.calls[0][1].code]).toEqual([["An error occurred."], "budget_exceeded"]);

    expect((await read(run(), { onError: ({ code }) => code })).errors).toEqual(["budget_exceeded"]);
    for (const onError of [() => {}, () => JSON.parse("{"), () => Promise.reject(new Error("No."))]) {
      expect((await read(run(), { onError })).errors).toEqual(["An error occurred."]);
    }
    log.mockRestore();
  });

  it("has a sub-agent's calls, and keeps its words and steps out", async () => {
    const helper = agentWith([calls("search"), "Found it."], { search: () => "Hit" }).asTool({ name: "helper" });
    const replies = [{ toolCalls: [{ name: "helper", args: { input: "Find" } }] }, "Done."];
    const { message, chunks } = await read(agentWith(replies, {}, { tools: [helper] }).stream("Hi"));
    expect(outline(message)).toEqual([
      ...["step-start", "tool-helper output-available", "tool-search output-available"],
      ...["step-start", "text: Done."],
    ]);
    const { toolCallId } = message.parts[1];
    expect(message.parts[2].toolMetadata).toEqual({ parentCallId: toolCallId });
    const below = chunks.flatMap(({ type, data }) => (type === "data-subagent" ? data : []));
    expect(below.map(({ text }) => text).join("")).toBe("Found it.");
    expect(below[0]).toEqual({ toolCallId, type: "step" });
  });

  it("closes the calls of a sub-agent that fails", async () => {
    const helper = agentWith([calls("a", "b")], { a() {}, b() {} }, { maxToolCalls: 1 }).asTool({ name: "helper" });
    const replies = [{ toolCalls: [{ name: "helper", args: { input: "Find" } }] }, "Sorry."];
    const { message } = await read(agentWith(replies, {}, { tools: [helper] }).stream("Hi"));
    expect(outline(message).slice(1, 4)).toEqual(["helper", "a", "b"].map((name) => `tool-${name} output-error`));
  });

  it("finishes with the reason length if its answer was cut off, also when the run is repeated", async () => {
    const agent = agentWith([{ text: "The dose is 1", finishReason: "length" }]);
    for (const _ of ["first", "again"]) {
      const { message, chunks } = await read(agent.stream("Dose?", { runId: "job-1" }));
      expect(outline(message)).toEqual(["step-start", "text: The dose is 1"]);
      expect(chunks.at(-1)).toEqual({ type: "finish", finishReason: "length" });
    }
  });

  it("shows the answer, or what is still pending, of a run that is repeated", async () => {
    const guard = { tools: { pay: { action: "approve" } } };
    const agent = agentWith(["Hello.", calls("pay")], { pay() {} }, { guard, approve: "pause" });
    for (const [runId, last] of [
      ["one", "text: Hello."],
      ["two", "tool-pay approval-requested"],
    ]) {
      await agent.run("Hi", { runId });
      expect(outline((await read(agent.stream("Hi", { runId }))).message).at(-1)).toBe(last);
    }
  });
});

describe("what a reply brings beside its text", () => {
  const streaming = (...attempts) =>
    Object.assign(new MockProvider(), {
      async *stream() {
        for (const event of attempts.shift()) {
          if (event instanceof Error) throw event;
          yield event;
        }
        yield { type: "finish", reason: "stop" };
      },
    });
  const piece = (text) => ({ type: "tool_call_delta", index: 0, name: "a", text });

  it("has a call's arguments as they are written, and none of an attempt that is retried", async () => {
    const model = streaming(
      [piece('{"void":'), { type: "source", url: "https://void.example/" }, new ProviderError("Down.")],
      [piece('{"n":'), piece("1}"), { type: "tool_call", name: "a", args: { n: 1 } }],
      [{ type: "text", text: "Done." }],
    );
    const { message, chunks } = await read(
      agentWith([], { a() {} }, { model, retry: { initialDelayMs: 1 } }).stream("Hi"),
    );
    expect(outline(message)).toEqual(["step-start", "tool-a output-available", "step-start", "text: Done."]);
    const own = chunks.filter(({ toolCallId }) => toolCallId === message.parts[1].toolCallId);
    expect(own.map(({ inputTextDelta }) => inputTextDelta).join("")).toContain('{"n":1}');
    expect(chunks.some(({ inputTextDelta }) => inputTextDelta?.includes("void"))).toBe(true);
  });

  it("drops a call that was still being written when the run failed", async () => {
    const model = streaming([piece('{"n":'), new ProviderError("No.", { reason: "bad_request" })]);
    const { message } = await read(agentWith([], { a() {} }, { model }).stream("Hi"), { onError() {} });
    expect([outline(message), message.metadata]).toEqual([["step-start"], { interrupted: "failed" }]);
  });

  it.each([
    ["an answer", [], {}, []],
    ["another call", [{ type: "tool_call", name: "b", args: {} }], {}, ["tool-b output-available", "step-start"]],
    [
      "a pause",
      [{ type: "tool_call", name: "b", args: {} }],
      { guard: { tools: { a: {}, b: { action: "approve" } } }, approve: "pause" },
      ["tool-b approval-requested"],
    ],
  ])("drops a call that was begun and never made, in a step that ends in %s", async (_, ending, more, parts) => {
    const model = streaming(
      [{ type: "text", text: "Let me look." }, piece('{"n":'), ...ending],
      [{ type: "text", text: "Ok" }],
    );
    const { message, sent } = await read(agentWith([], { a() {}, b() {} }, { model, ...more }).stream("Hi"));
    expect(sent).toContain('"toolName":"a"');
    expect(outline(message).filter((part) => part !== "text: Ok")).toEqual([
      "step-start",
      "text: Let me look.",
      ...parts,
    ]);
  });

  it("has hosted tools, and the sources that a page may link to", async () => {
    const search = { type: "hosted_tool", id: "1", name: "web_search" };
    const model = streaming([
      { ...search, status: "started" },
      { ...search, status: "done", input: { query: "rain" } },
      { type: "text", text: "It " },
      { type: "source", url: "https://news.example/", title: "News" },
      { type: "source", url: "javascript:void(0)" },
      { type: "text", text: "rained." },
    ]);
    const { message } = await read(agentWith([], {}, { model }).stream("Hi"));
    expect(message.parts.slice(1).toSorted((a, b) => a.type.localeCompare(b.type))).toMatchObject([
      { type: "dynamic-tool", toolName: "web_search", state: "output-available", input: { query: "rain" } },
      { type: "source-url", url: "https://news.example/", title: "News" },
      { type: "text", text: "It rained." },
    ]);
  });

  it("has an output as one part that grows", async () => {
    const output = { type: "object", properties: { city: { type: "string" } } };
    const { message, chunks } = await read(agentWith(['{"city":"Amsterdam"}']).stream("Hi", { output }));
    expect(message.parts.filter(({ type }) => type === "data-output")).toMatchObject([{ data: { city: "Amsterdam" } }]);
    expect(chunks.filter(({ data }) => /^Am.{0,6}$/.test(data?.city))).not.toEqual([]);
  });

  it("has results that are objects or lists as such, and other text as it is", async () => {
    const tools = { a: () => ({ total: 40 }), b: () => [], c: () => "42", d: () => "[note] late" };
    const { message } = await read(agentWith([calls("a", "b", "c", "d"), "Ok"], tools).stream("Hi"));
    expect(message.parts.slice(1, 5).map(({ output }) => output)).toEqual([{ total: 40 }, [], "42", "[note] late"]);
  });
});

describe("the stream", () => {
  it("takes no more of a reply than its reader has asked for", async () => {
    let made = 0;
    const model = Object.assign(new MockProvider(), {
      async *stream() {
        for (; ; made++) yield { type: "text", text: "word " };
      },
    });
    const reader = toUIMessageStreamResponse(new UniversalAgent({ model }).stream("Hi")).body.getReader();
    while (made < 20) await reader.read();
    await setTimeout(30);
    expect(made).toBeLessThan(30);
    await reader.cancel();
  });

  it("ends with abort when the run's signal fires", async () => {
    const controller = new AbortController();
    const agent = agentWith([calls("a")], { a: () => new Promise(() => controller.abort()) });
    const { chunks, errors } = await read(agent.stream("Hi", { signal: controller.signal }));
    expect([chunks.at(-1), errors]).toEqual([{ type: "abort" }, []]);
  });

  it("stops the run when toolOutput throws", async () => {
    const agent = agentWith([calls("a"), "Never."], { a() {} });
    const toolOutput = () => JSON.parse("{");
    const { errors } = await read(agent.stream("Hi"), { toolOutput, onError: ({ name }) => name });
    expect([errors, agent.model.requests.length]).toEqual([["SyntaxError"], 1]);
  });

  it("has the protocol's headers and ours, and is not made from a result", () => {
    const { headers } = toUIMessageStreamResponse(agentWith([]).stream("Hi"), { headers: { "x-id": "7" } });
    expect(Object.fromEntries(headers)).toMatchObject({ "x-vercel-ai-ui-message-stream": "v1", "x-id": "7" });
    expect(() => toUIMessageStream(Promise.resolve())).toThrow(/agent\.stream\(\)/);
  });

  it.each([
    [{ sendReasonning: false }, 'Did you mean "sendReasoning"?'],
    [{ sendReasoning: "false" }, "sendReasoning must be true or false"],
  ])("refuses %j, with which the model's thinking would reach the browser", (options, words) => {
    expect(() => toUIMessageStream(agentWith([]).stream("Hi"), options)).toThrow(words);
  });
});

describe("a policy's audit.redact", () => {
  const SECRET = "plum-walrus-4417";
  const audit = { redact: ["password"] };
  const LOG_IN = { reasoning: `I will use ${SECRET}.`, toolCalls: [{ name: "log_in", args: { password: SECRET } }] };
  class Attempt {
    password = SECRET;
  }
  const log_in = (_, { progress }) => {
    progress(new Attempt());
    progress({ toJSON: () => ({ note: `Trying ${SECRET}` }) });
    return toolResult({ content: `Logged in with ${SECRET}.`, data: { used: SECRET } });
  };

  it("holds for arguments, progress, results and thinking, and the answer still streams", async () => {
    const run = () =>
      agentWith([LOG_IN, "Logged in."], { log_in }, { guard: { defaultAction: "allow", audit } }).stream("Hi");
    const { message, chunks, sent } = await read(run());
    expect(sent).not.toMatch(/plum|4417/);
    expect(message.parts[1]).toMatchObject({ input: { password: "[redacted]" }, output: "Logged in with [redacted]." });
    expect(chunks.filter(({ type }) => type === "text-delta").map(({ delta }) => delta)).toEqual(["Logged in", "."]);
    expect((await read(run(), { toolOutput: ({ data }) => data })).message.parts[1].output).toEqual({
      used: "[redacted]",
    });
  });

  it("holds for events that the app has copied", async () => {
    const agent = agentWith([LOG_IN, "Ok"], { log_in }, { guard: { defaultAction: "allow", audit } });
    async function* copied() {
      for await (const event of agent.stream("Hi")) yield { ...event };
    }
    const { sent } = await read(copied());
    expect(sent).toContain("Logged in with [redacted].");
    expect(sent).not.toMatch(/plum|4417/);
  });

  it("holds for the words that onError makes of a tool's error", async () => {
    const tools = { log_in: () => Promise.reject(new Error(`${SECRET} is wrong`)) };
    const agent = agentWith([LOG_IN, "No"], tools, { guard: { defaultAction: "allow", audit } });
    const { message } = await read(agent.stream("Hi"), { onError: (error) => error.message });
    expect(message.parts[1].errorText).toBe("[redacted] is wrong");
  });

  it("holds for a sub-agent's policy, in a pause, when the pause is read again, and after it", async () => {
    const guard = { tools: { log_in: { action: "approve" } }, audit };
    const helper = agentWith([LOG_IN, `I used ${SECRET}.`], { log_in }, { guard, approve: "pause" });
    const replies = [{ toolCalls: [{ name: "agent", args: { input: "Log in." } }] }, "Done."];
    const agent = agentWith(replies, {}, { tools: [helper.asTool()] });
    const paused = await read(agent.stream("Hi", { runId: "r" }));
    const again = await read(agent.resumeStream("r"));
    const [{ id, args }] = (await agent.runs.load("r")).pending;
    const resumed = await read(agent.resumeStream("r", { [id]: true }));
    expect(args.password).toBe(SECRET);
    for (const { sent } of [paused, again, resumed]) {
      expect(sent).toContain('"password":"[redacted]"');
      expect(sent).not.toMatch(/plum|4417/);
    }
  });
});

describe("a run that is steered or stopped", () => {
  it("has each answer as a step of its own, and tells the client of the message", async () => {
    const agent = agentWith(["One.", "Two."]);
    const onModelOutput = (step) => step === 1 && agent.steer("r", "More");
    const { message, chunks } = await read(agent.stream("Hi", { runId: "r", onModelOutput }));
    expect(outline(message)).toEqual(["step-start", "text: One.", "step-start", "text: Two."]);
    expect(chunks).toContainEqual({ type: "data-steer", data: { text: "More" }, transient: true });
  });

  it("finishes with its calls, as the AI SDK's own stopWhen does", async () => {
    const { chunks } = await read(
      agentWith([calls("end")], { end: () => "ok" }, { stopWhen: () => true }).stream("Hi"),
    );
    expect(chunks.at(-1)).toEqual({ type: "finish", finishReason: "tool-calls" });
  });
});
