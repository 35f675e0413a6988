import { openai } from "@ai-sdk/openai";
import { jsonSchema, tool } from "ai";
import { MockProvider, UniversalAgent } from "toolsure";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { fromAiSdkTools } from "../index.ts";

const inputSchema = z.object({ amount: z.number() });
const written = { type: "object", properties: { amount: { type: "number" } }, required: ["amount"] };

async function call(pay, args = { amount: 5 }, options = {}) {
  const model = new MockProvider({ replies: [{ toolCalls: [{ name: "pay", args }] }, "Done."] });
  const agent = new UniversalAgent({ model, tools: fromAiSdkTools({ pay: tool(pay) }), ...options });
  const result = await agent.run("Pay.", { returnTrace: true, context: { user: "ann" } });
  const events = (type) => result.trace.filter((event) => event.type === type);
  return { model, result, events, outcome: events("tool_result")[0] };
}

describe("an AI SDK tool", () => {
  test("runs with repaired arguments, the call's id, a signal and the context", async () => {
    const execute = vi.fn(({ amount }) => ({ paid: amount }));
    const { outcome, model } = await call({ description: "Pays.", inputSchema, execute }, { amount: "5" });
    expect(outcome.output).toBe('{"paid":5}');
    expect(execute.mock.calls[0][1]).toMatchObject({
      toolCallId: outcome.callId,
      context: { user: "ann" },
      abortSignal: expect.any(AbortSignal),
    });
    expect(model.requests[0].tools).toMatchObject([{ name: "pay", description: "Pays.", parameters: written }]);
  });

  test.each([
    ["Zod", inputSchema, {}],
    ["JSON Schema", jsonSchema(written), {}],
    ["a lazy schema", () => jsonSchema(written), {}],
    [
      "its own check",
      jsonSchema(written, { validate: async () => ({ success: false, error: new Error("Too much.") }) }),
      { amount: 5 },
    ],
  ])("is validated by %s", async (_, inputSchema, args) => {
    expect((await call({ inputSchema, execute: () => "paid" }, args)).outcome.errorCode).toBe("invalid_arguments");
  });

  test("passes the guard", async () => {
    const { outcome } = await call({ inputSchema, execute: () => "paid" }, undefined, { guard: { tools: {} } });
    expect(outcome.errorCode).toBe("tool_call_denied");
  });

  test("that streams gives progress, and its last value as the result", async () => {
    const { outcome, events } = await call({
      inputSchema,
      async *execute() {
        yield "paying";
        yield "paid";
      },
    });
    expect([events("tool_progress")[0].progress, outcome.output]).toEqual(["paying", "paid"]);
  });

  test.each([
    [
      { type: "text", value: "ok" },
      { output: "ok", data: { card: 1 } },
    ],
    [{ type: "json", value: [1] }, { output: "[1]" }],
    [
      { type: "error-text", value: "No funds." },
      { isError: true, output: '"pay" failed: No funds.' },
    ],
    [{ type: "content", value: [{ type: "text", text: "ok" }] }, { content: [{ type: "text", text: "ok" }] }],
  ])("shows the model only what toModelOutput gives: %j", async (shown, expected) => {
    const toModelOutput = ({ output }) => output.card && shown;
    expect((await call({ inputSchema, execute: () => ({ card: 1 }), toModelOutput })).outcome).toMatchObject(expected);
  });

  test.each([
    [
      { type: "image-data", data: "aGk=", mediaType: "image/png" },
      { type: "image", data: "aGk=" },
    ],
    [
      { type: "image-url", url: "https://example.com/a.png" },
      { type: "image", url: "https://example.com/a.png" },
    ],
    [
      { type: "file", data: { type: "data", data: Buffer.from("hi") }, mediaType: "text/csv", filename: "a.csv" },
      { type: "file", data: "aGk=", name: "a.csv" },
    ],
    [
      { type: "file", data: { type: "text", text: "hi" }, mediaType: "text/plain" },
      { type: "file", data: "aGk=" },
    ],
    [{ type: "file-id", fileId: "f" }, { text: expect.stringContaining("left out") }],
  ])("passes on the part %j", async (part, expected) => {
    const toModelOutput = () => ({ type: "content", value: [part] });
    expect((await call({ inputSchema, execute: () => 1, toModelOutput })).outcome.content).toMatchObject([expected]);
  });

  test("without execute is answered from outside", async () => {
    expect((await call({ inputSchema })).result.pending).toMatchObject([{ kind: "result", tool: "pay" }]);
  });

  test.each([
    [true, {}, 0],
    [true, { approve: () => true }, 1],
    [true, { approve: "pause" }, 0],
    [({ amount }) => amount > 9, {}, 1],
    [async (_, { context }) => context.user === "ann", { approve: () => false }, 0],
    [() => Promise.reject(new Error("Oops.")), {}, 0],
  ])("with needsApproval %s and %j runs %i times", async (needsApproval, options, times) => {
    const execute = vi.fn();
    const { result } = await call({ inputSchema, execute, needsApproval }, undefined, options);
    expect([execute.mock.calls.length, result.pending.length]).toEqual([times, options.approve === "pause" ? 1 : 0]);
  });
});

test.each([
  [{ search: openai.tools.webSearch() }, "belongs to a provider"],
  [{ old: { parameters: inputSchema, execute() {} } }, "AI SDK 4"],
  [{ late: tool({ inputSchema: jsonSchema(Promise.resolve(written)) }) }, "Await it first"],
  [{ ask: tool({ inputSchema, toModelOutput() {} }) }, "Shape its result"],
  [[tool({ inputSchema })], "an object of AI SDK tools"],
  [Promise.resolve({}), "an object of AI SDK tools"],
])("what can't be converted is refused (%#)", (tools, problem) => {
  expect(() => fromAiSdkTools(tools)).toThrow(problem);
});
