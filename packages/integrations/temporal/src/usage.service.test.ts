import { once } from "node:events";
import {
  AbortError,
  BudgetExceededError,
  ConversationBuffer,
  MockProvider,
  ProviderError,
  tool,
  UniversalAgent,
} from "toolsure";
import { describe, expect, test, vi } from "vitest";
import { counted, failure, soon } from "../test/probes.ts";
import { calls, resultsOf, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";

const { serve, histories } = cluster;
const prices = () => 1;
const sign = tool({ name: "sign" });

/** A model that says a few words, and then waits for `end`. */
function breaksOff(end) {
  const model = { specVersion: 1, name: "odd", model: "m", spoke: false, capabilities: () => ({ nativeTools: true }) };
  model.stream = async function* ({ signal }) {
    yield { type: "text", text: "The answer is" };
    model.spoke = true;
    await end(signal);
  };
  return model;
}

describe.concurrent("usage", () => {
  test("has each request once, with its cost, across a pause, a sub-agent and new histories", async () => {
    const onUsage = vi.fn();
    const inner = new UniversalAgent({ model: scripted(calls("sign"), "Signed."), tools: [sign] });
    const model = scripted(calls(["agent", { input: "Sign." }]));
    const agent = new UniversalAgent({ model, tools: [inner.asTool()], prices, onUsage });
    const { remote } = await serve(agent, { continueAsNewAfter: 1 });
    const { runId, pending } = await remote.run("Go.", { principal: "ada", metadata: { plan: "pro" } });
    const { usage } = await remote.resume(runId, { [pending[0].id]: { output: "ok" } });
    expect([usage.cost, usage.requests.length]).toEqual([4, 4]);
    const run = { runId, principal: "ada", sessionId: "default", metadata: { plan: "pro" } };
    expect(onUsage.mock.calls).toEqual(usage.requests.map((request) => [request, run]));
  });

  test("of earlier steps counts toward the cost budget of an agent that a tool calls", async () => {
    const model = scripted(...Array.from({ length: 6 }, (_, n) => calls(["look", { n }])));
    const inner = new UniversalAgent({ model, tools: [counted("look")] }).asTool();
    const tools = [
      counted("look"),
      tool({ name: "wrap", execute: (_, call) => inner.execute({ input: "Go." }, call) }),
    ];
    const agent = new UniversalAgent({ model: scripted(calls("look"), calls("wrap")), tools, prices, costBudget: 5 });
    const here = await failure(agent.run("Go."));
    const there = await failure((await serve(agent)).remote.run("Go."));
    expect([there.limitKind, there.usage.cost]).toEqual(["cost", here.usage.cost]);
  });

  test.each([
    ["stopped", AbortError, (signal) => once(signal, "abort")],
    ["failed", ProviderError, () => Promise.reject(new ProviderError("The line dropped."))],
  ])("has a request that %s, whose question and first words are kept", async (how, kind, end) => {
    const [memory, onUsage, model] = [new ConversationBuffer(), vi.fn(), breaksOff(end)];
    const { remote, client } = await serve(new UniversalAgent({ model, memory, prices, onUsage, retry: false }));
    const { runId } = await remote.start("Why?");
    const ended = failure(remote.resume(runId));
    if (how === "stopped") {
      // Only a caller who is waiting already learns what a cancelled run had done.
      const waits = async () => (await client.workflow.getHandle(runId).fetchHistory()).events;
      await soon(async () =>
        expect(
          (await waits()).some((event) => event.workflowExecutionUpdateAcceptedEventAttributes) && model.spoke,
        ).toBe(true),
      );
      await remote.cancel(runId);
    }
    const error = await ended;
    expect(error).toBeInstanceOf(kind);
    const turn = [
      { role: "user", content: "Why?" },
      { role: "assistant", content: "The answer is", interrupted: how, runId },
    ];
    expect([await memory.load({ sessionId: "default" }), error.messages]).toEqual([turn, turn]);
    expect(error.usage).toMatchObject({ cost: 1, estimated: true });
    expect(onUsage).toHaveBeenCalledOnce();
  });
});

describe.concurrent("a run's own options", () => {
  test("replace the agent's, and a long system text is in the history once", async () => {
    const model = scripted(calls("look"), calls("sign"));
    const agent = new UniversalAgent({
      model,
      tools: [counted("look"), sign],
      system: "Agent.",
      settings: { seed: 1 },
    });
    const { remote } = await serve(agent);
    const system = "Be brief. ".repeat(20_000);
    const { runId, pending } = await remote.run("Go.", { system, settings: { temperature: 0.5, topP: 0.9 } });
    await remote.resume(runId, { [pending[0].id]: { output: "ok" } }, { settings: { topP: 0.1 } });
    expect(model.requests.map((request) => request.system === system)).toEqual([true, true, true]);
    expect(model.requests.map(({ settings }) => settings)).toEqual(
      [0.9, 0.9, 0.1].map((topP) => ({ seed: 1, temperature: 0.5, topP })),
    );
    expect((await histories(runId))[0].bytes).toBeLessThan(2 * system.length);
  });

  test("name a model, and a wrong name can be put right", async () => {
    const { remote } = await serve(new UniversalAgent({ model: scripted("Agent's.") }));
    const error = await failure(remote.run("Hi", { model: "mokc/other" }));
    expect(error).toMatchObject({ code: "invalid_config", message: expect.stringContaining("mock/other") });
    const { content, usage } = await remote.resume(error.runId, {}, { model: "mock/other" });
    expect([content, usage.requests[0].model]).toEqual(["Mock reply to: Hi", "other"]);
  });

  test.each([
    ["tokens", { tokenBudget: 1500 }, { tokenBudget: 9000 }],
    ["cost", { costBudget: 2 }, { costBudget: 9 }],
  ])("set a budget of %s, which a resume can raise", async (limitKind, low, high) => {
    const model = scripted({ ...calls("look"), usage: { inputTokens: 1499, outputTokens: 0 } });
    const { remote } = await serve(new UniversalAgent({ model, tools: [counted("look")], prices }));
    const error = await failure(remote.run("Go.", low));
    expect([error instanceof BudgetExceededError, error.limitKind]).toEqual([true, limitKind]);
    expect(resultsOf(await remote.resume(error.runId, {}, high))).toEqual(["look ran"]);
  });

  test("are refused if they can't travel", async () => {
    const { remote } = await serve(new UniversalAgent({ model: scripted() }));
    await expect(remote.run("Hi", { model: ["mock/m", new MockProvider()] })).rejects.toThrow(
      /options.model can't be sent/,
    );
    const settings = { providerOptions: { openai: { user: "ada" } } };
    await expect(remote.resume("any", {}, { settings })).rejects.toThrow(/providerOptions can't be sent/);
    await expect(remote.resume("any", {}, { system: "New." })).rejects.toThrow(/options.system can't change/);
  });
});
