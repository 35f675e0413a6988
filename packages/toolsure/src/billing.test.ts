import { describe, expect, test, vi } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { ProviderError, UniversalAgent } from "./index.ts";

const OSLO = callOf("get_weather", { city: "Oslo" });
const PRICE = { input: 2, output: 10 };

/** A model whose each request is one of these lists of events. An error among them is thrown. */
function modelWith(...replies) {
  return {
    specVersion: 1,
    name: "acme",
    model: "big",
    capabilities: () => ({ nativeTools: true, constrainedDecoding: false }),
    async *stream() {
      for (const event of replies.shift()) {
        if (event instanceof Error) throw event;
        yield event;
      }
    },
  };
}
const answer = (finish) => [
  { type: "text", text: "Hi." },
  { type: "finish", reason: "stop", ...finish },
];
const usage = { inputTokens: 1_000_000, outputTokens: 100_000, cachedInputTokens: 400_000, cacheWriteTokens: 100_000 };

describe("cost", () => {
  test.each([
    [{ "acme/big": PRICE }, 3],
    [{ big: { ...PRICE, cachedInput: 0.5, cacheWrite: 4 } }, 2.6],
    [{ big: PRICE, "acme/big-2027": { input: 1, output: 0 } }, 1],
    [({ outputTokens }) => outputTokens / 1000, 100],
  ])("comes from the prices %j", async (prices, cost) => {
    const result = await new UniversalAgent({ model: modelWith(answer({ usage, model: "big-2027" })), prices }).run(
      "Hi",
    );
    expect(result.usage.cost).toBeCloseTo(cost, 9);
    expect(result.usage.requests[0].cost).toBe(result.usage.cost);
  });

  test("is absent, and not too low, if one request has no price", async () => {
    const warned = vi.spyOn(console, "warn").mockImplementation(() => {});
    const prepareStep = ({ step }) => (step === 2 ? { model: modelWith(answer({ usage })) } : undefined);
    const result = await agentWith([OSLO], { prices: { mock: PRICE }, prepareStep }).agent.run("Hi");
    expect([result.usage.cost, result.usage.requests[0].cost > 0]).toEqual([undefined, true]);
    expect(warned).toHaveBeenCalledWith(expect.stringContaining('"acme/big"'));
    warned.mockRestore();
  });

  test("stops a run at its budget, with its sub-agents' requests counted at its prices", async () => {
    const helper = agentWith(() => OSLO, { maxRepeatedCalls: 99 });
    const options = { tools: [helper.agent.asTool()], prices: () => 1, costBudget: 3.5 };
    const error = await agentWith([callOf("agent", { input: "Go" })], options)
      .agent.run("Hi")
      .catch((error) => error);
    expect(error).toMatchObject({ code: "budget_exceeded", limitKind: "cost", limit: 3.5, used: 3 });
    expect([error.usage.cost, helper.model.requests.length]).toEqual([3, 2]);
  });

  test("can't be budgeted for a model with no price", async () => {
    const { agent, model } = agentWith(["Hi."], { prices: { other: PRICE } });
    await expect(agent.run("Hi", { costBudget: 1 })).rejects.toThrow('costBudget needs a price for "mock/mock"');
    expect(model.requests).toEqual([]);
  });

  test.each([
    [{ big: { input: 1 } }],
    [{ big: { ...PRICE, cached: 1 } }],
    [{ big: { input: -1, output: 1 } }],
    [3],
    [new Map()],
  ])("can't come from %j", (prices) => expect(() => agentWith([], { prices })).toThrow(/prices/));
});

describe("a request is counted", () => {
  test("when it is stopped, by what had come", async () => {
    const onUsage = vi.fn();
    const { agent } = agentWith(["word ".repeat(200)], { mock: { chunkSize: 100 }, onUsage, prices: { mock: PRICE } });
    const stop = new AbortController();
    let deltas = 0;
    const read = async () => {
      for await (const { type } of agent.stream("x".repeat(400), { signal: stop.signal })) {
        if (type === "delta" && ++deltas === 4) stop.abort();
      }
    };
    const { usage } = await read().catch((error) => error);
    expect(usage).toMatchObject({ outputTokens: 100, estimated: true, cost: expect.any(Number) });
    expect(usage.inputTokens).toBeGreaterThan(100);
    expect(onUsage.mock.calls.map(([request]) => request)).toEqual(usage.requests);
  });

  test("when its reader leaves", async () => {
    const onUsage = vi.fn();
    for await (const { type } of agentWith(["Hi there."], { onUsage }).agent.stream("Hi")) if (type === "delta") break;
    expect(onUsage).toHaveBeenCalledOnce();
  });

  test("when it breaks off and is made again, but not when it is refused", async () => {
    const down = () => new ProviderError("Down.", { status: 503 });
    const model = modelWith([down()], [{ type: "text", text: "x".repeat(40) }, down()], answer({ usage }));
    const result = await new UniversalAgent({ model, retry: { initialDelayMs: 0 } }).run("Hi");
    expect(result.usage.requests).toMatchObject([{ outputTokens: 10, estimated: true }, { estimated: false }]);
  });

  test("once, across a pause, a sub-agent and a repeated run", async () => {
    const onUsage = vi.fn();
    const guard = { tools: { pay: { action: "approve" } } };
    const below = { tools: [spied("pay")], guard, approve: "pause", onUsage };
    const helper = agentWith([callOf("pay", { to: "x" }), "Paid."], below).agent.asTool();
    const { agent } = agentWith([callOf("agent", { input: "Pay." }), "Done."], { tools: [helper], onUsage });
    const run = { runId: "r", principal: "ann", sessionId: "s", metadata: { plan: "pro" } };
    const done = await agent.resume("r", decide(await agent.run("Go", run), true));
    await agent.run("Go", run);
    expect(done.usage.requests).toHaveLength(4);
    expect(onUsage.mock.calls).toEqual(done.usage.requests.map((request) => [request, run]));
  });
});
