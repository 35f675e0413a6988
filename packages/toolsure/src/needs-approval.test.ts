import { describe, expect, test, vi } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { Guard } from "./index.ts";

const PAYS = [callOf("pay", { to: "x" }), "Done."];

describe.each([
  ["no guard", () => undefined],
  ["a dry run that allows it", () => new Guard({ tools: { pay: {} } }, { mode: "dry-run" })],
  ["a dry run that would deny it", () => new Guard({ tools: {} }, { mode: "dry-run" })],
])("a tool with needsApproval, under %s,", (_, guard) => {
  function desk(approve) {
    const pay = spied("pay", { needsApproval: true });
    return { pay: pay.execute, ...agentWith(PAYS, { tools: [pay], guard: guard(), approve }) };
  }

  test.each([true, false])("waits in a pause for %s", async (approved) => {
    const { agent, pay } = desk("pause");
    const paused = await agent.run("Pay.");
    expect([paused.status, pay.mock.calls.length]).toEqual(["paused", 0]);
    await agent.resume(paused.runId, decide(paused, approved));
    expect(pay).toHaveBeenCalledTimes(Number(approved));
  });

  test.each([true, false])("is put to an approver, who says %s", async (approved) => {
    const approve = vi.fn(() => approved);
    const { agent, pay } = desk(approve);
    await agent.run("Pay.");
    expect([approve.mock.calls.length, pay.mock.calls.length]).toEqual([1, Number(approved)]);
  });

  test("does not run with nobody to ask", async () => {
    const { agent, pay } = desk();
    await agent.run("Pay.");
    expect(pay).not.toHaveBeenCalled();
  });
});

test("a refusal holds though needsApproval has changed its mind", async () => {
  const pay = spied("pay", { needsApproval: (_, { isStaff }) => !isStaff });
  const { agent } = agentWith(PAYS, { tools: [pay], approve: "pause" });
  const paused = await agent.run("Pay.", { context: { isStaff: false } });
  await agent.resume(paused.runId, decide(paused, false), { context: { isStaff: true } });
  expect(pay.execute).not.toHaveBeenCalled();
});

test.each([
  ["a sub-agent", (agent) => ({ tools: [agent.asTool({ name: "desk" })] }), { input: "Pay." }],
  ["a handoff", (agent) => ({ handoffs: [agent.asHandoff({ name: "desk" })] }), {}],
])("approve needs no guard for a tool behind %s", async (_, reach, args) => {
  const below = agentWith(PAYS, { tools: [spied("pay", { needsApproval: true })] }).agent;
  const { agent } = agentWith([callOf("desk", args)], { ...reach(below), approve: "pause" });
  expect((await agent.run("Pay.")).pending).toMatchObject([{ tool: "pay" }]);
});
