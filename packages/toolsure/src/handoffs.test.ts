import { describe, expect, test } from "vitest";
import { agentWith, callOf, calls, eventsOf, expectValidHistory, resultsOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { ConversationBuffer, InMemoryRunStore } from "./index.ts";

const REFUNDS = callOf("refund", { to: "ann" });

function desk({ first = {}, second = {}, replies = [REFUNDS, "Refunded."], triage = [callOf("billing")] } = {}) {
  const refund = spied("refund");
  const billing = agentWith(replies, { system: "You do billing.", tools: [refund], ...second });
  const handoffs = [billing.agent.asHandoff({ name: "billing", description: "Money matters." })];
  return { refund, billing, ...agentWith(triage, { system: "You sort requests.", handoffs, ...first }) };
}

describe("a handoff", () => {
  test("gives the conversation to the other agent's model, instructions and tools, in the same run", async () => {
    const { agent, billing, model } = desk({ first: { memory: new ConversationBuffer() } });
    const events = await eventsOf(agent.stream("Refund me."));
    const { result } = events.at(-1);
    expect(result).toMatchObject({ content: "Refunded.", handedTo: "billing", stepsTaken: 3 });
    expect(events.filter(({ type }) => type === "handoff")).toEqual([
      { type: "handoff", to: "billing", runId: result.runId, step: 1 },
    ]);
    expect(model.requests).toHaveLength(1);
    const [{ system, tools, messages }] = billing.model.requests;
    expect([system, tools.map(({ name }) => name), messages[0].content]).toEqual([
      "You do billing.",
      ["refund"],
      "Refund me.",
    ]);
    expect(await agent.memory.load()).toEqual(result.messages);
    expectValidHistory(result.messages);
  });

  test.each([
    ["the first agent's", { first: { guard: { tools: { billing: {}, get_weather: {} } } } }],
    ["the second agent's", { second: { guard: { tools: { refund: { action: "deny" } } } } }],
  ])("leaves a call under %s guard", async (_, guards) => {
    const { agent, refund } = desk(guards);
    expect(resultsOf((await agent.run("Refund me.")).messages)[1]).toMatchObject({ denied: true });
    expect(refund.execute).not.toHaveBeenCalled();
  });

  test("that the guard denies leaves the first agent in charge", async () => {
    const { agent } = desk({
      first: { guard: { tools: { get_weather: {} } } },
      triage: [callOf("billing"), "I can't."],
    });
    const result = await agent.run("Refund me.");
    expect([result.content, result.handedTo]).toEqual(["I can't.", undefined]);
  });

  test("outlasts a pause, in another process", async () => {
    const first = { runs: new InMemoryRunStore() };
    const second = { guard: { tools: { refund: { action: "approve" } } }, approve: "pause" };
    const paused = await desk({ first, second }).agent.run("Refund me.");
    const later = desk({ first, second, replies: ["Refunded."], triage: [] });
    expect((await later.agent.resume(paused.runId, decide(paused, true))).content).toBe("Refunded.");
    expect(later.refund.execute).toHaveBeenCalledOnce();
  });

  test("that is gone when its run is resumed is named, and the run can still go on", async () => {
    const runs = new InMemoryRunStore();
    const second = { guard: { tools: { refund: { action: "approve" } } }, approve: "pause" };
    const { agent } = desk({ first: { runs }, second });
    const paused = await agent.run("Refund me.");
    const without = agentWith([], { runs }).agent;
    const before = await runs.load(paused.runId);
    await expect(without.resume(paused.runId, decide(paused, false))).rejects.toThrow('the handoff "billing"');
    expect(await runs.load(paused.runId)).toEqual(before);
    await expect(without.resume(paused.runId, decide(paused, true))).rejects.toThrow('the handoff "billing"');
    expect((await agent.resume(paused.runId, decide(paused, true))).content).toBe("Refunded.");
  });

  test("takes effect after the other calls of its step, and only the first is taken", async () => {
    const triage = [calls(["billing"], ["sales"], ["get_weather", { city: "Oslo" }])];
    const { agent } = desk({ triage, replies: ["Billing here."] });
    agent.addTool(agentWith(["Sales here."]).agent.asHandoff({ name: "sales" }));
    const { content, messages } = await agent.run("Hi");
    expect(content).toBe("Billing here.");
    expect(resultsOf(messages).map(({ isError }) => isError)).toEqual([undefined, true, undefined]);
  });

  test("can go back, and the run's bounds end a rally", async () => {
    const { agent, billing } = desk({ triage: () => callOf("billing"), replies: () => callOf("triage") });
    billing.agent.addTool(agent.asHandoff({ name: "triage" }));
    await expect(agent.run("Hi", { maxSteps: 5 })).rejects.toMatchObject({ code: "max_steps" });
    expect(billing.model.requests).toHaveLength(2);
  });

  test.each([
    ["acct-9931", 1],
    ["acct-1111", 0],
  ])("leaves the user's words a source for a careful guard: a refund to %s runs %i times", async (to, times) => {
    const first = { guard: "careful", approve: () => false };
    const { agent, refund } = desk({ first, replies: [callOf("refund", { to }), "Done."] });
    await agent.run("Refund me, to acct-9931.");
    expect(refund.execute).toHaveBeenCalledTimes(times);
  });

  test("keeps the second agent's secrets out of the trace", async () => {
    const second = { guard: { tools: { refund: {} }, audit: { redact: ["to"] } } };
    const { agent } = desk({ second, replies: [callOf("refund", { to: "acct-9931" }), "Done."] });
    expect(JSON.stringify((await agent.run("Go", { returnTrace: true })).trace)).not.toContain("acct-9931");
  });

  test("must come from asHandoff", () => {
    expect(() => agentWith([], { handoffs: [agentWith([]).agent] })).toThrow("agent.asHandoff()");
  });
});
