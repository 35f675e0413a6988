import { expect, test, vi } from "vitest";
import { z } from "zod";
import { agentWith, callOf, calls, eventsOf, expectValidHistory, resultsOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import {
  ConversationBuffer,
  Guard,
  InMemoryRunStore,
  RunConflictError,
  StructuredOutputAgent,
  wrapProvider,
} from "./index.ts";

const POLICY = { tools: { deploy: { action: "approve" }, look: {} } };
const deployProd = callOf("deploy", { to: "prod" });

function pausing(replies, options = {}) {
  const [deploy, look] = [spied("deploy"), spied("look")];
  return {
    deploy,
    look,
    ...agentWith(replies, { tools: [deploy, look], guard: POLICY, approve: "pause", ...options }),
  };
}

test("a run pauses before the tool, and goes on when the call is approved", async () => {
  const { agent, deploy, model } = pausing([deployProd, "Deployed."]);
  const paused = await agent.run("Ship it", { principal: "ada", metadata: { ticket: 7 } });

  expect(paused).toMatchObject({ status: "paused", pending: [{ tool: "deploy", args: { to: "prod" } }] });
  expect(deploy.execute).not.toHaveBeenCalled();
  expectValidHistory(paused.messages);
  expect(await agent.runs.list({ status: "paused" })).toMatchObject([
    { runId: paused.runId, principal: "ada", pending: paused.pending },
  ]);

  const done = await agent.resume(paused.runId, decide(paused, { approved: true, by: "bo", reason: "planned" }), {
    context: 5,
  });

  expect(done).toMatchObject({
    status: "done",
    content: "Deployed.",
    pending: [],
    stepsTaken: 2,
    metadata: { ticket: 7 },
  });
  expect(done.usage).toMatchObject({ toolCalls: 1, requests: [{}, {}] });
  expect(deploy.execute.mock.calls).toMatchObject([[{ to: "prod" }, { principal: "ada", context: 5 }]]);
  expect(resultsOf(model.requests[1].messages)).toMatchObject([{ content: "deploy prod" }]);
  expect(agent.guard.auditLog).toMatchObject([
    { code: "approval_pending", allowed: false },
    { code: "approved", allowed: true, approval: { by: "bo", reason: "planned" } },
  ]);
});

test("a pause and its resumption stream, and the run can be resumed from inside the loop", async () => {
  const { agent } = pausing([deployProd, "Deployed."], { memory: new ConversationBuffer() });
  const types = [];
  for await (const event of agent.stream("Ship it")) {
    types.push(event.type);
    if (event.type !== "paused") continue;
    const later = await eventsOf(agent.resumeStream(event.runId, decide(event, true)));
    expect(later.map(({ type }) => type).join(" ")).toBe("tool_call decision tool_result step delta model_output done");
  }
  expect(types.join(" ")).toBe("step tool_call_delta model_output tool_call decision paused done");
});

test("a refusal goes to the model, also when the policy would now allow the call", async () => {
  const runs = new InMemoryRunStore();
  const paused = await pausing([deployProd], { runs }).agent.run("Ship it");
  const { agent, deploy } = pausing(["I could not."], { runs, guard: { defaultAction: "allow" } });
  const done = await agent.resume(paused.runId, decide(paused, { approved: false, reason: "freeze" }));
  expect(deploy.execute).not.toHaveBeenCalled();
  expect(resultsOf(done.messages)).toMatchObject([
    { isError: true, content: expect.stringMatching(/refusing it: freeze$/) },
  ]);
});

test("other calls of the step run at once and only once, and pending calls can be decided one at a time", async () => {
  const step = calls(["deploy", { to: "a" }], ["look", { to: "b" }], ["deploy", { to: "c" }]);
  const memory = new ConversationBuffer();
  const { agent, deploy, look } = pausing([step, "Done."], { memory, maxRepeatedCalls: 2 });
  const first = await agent.run("Go");
  const second = await agent.resume(first.runId, { [first.pending[1].id]: true });
  expect(second).toMatchObject({ status: "paused", pending: [first.pending[0]] });
  expect(await agent.resume(first.runId)).toMatchObject({ status: "paused", pending: second.pending });

  const done = await agent.resume(first.runId, decide(second, true));

  expect(look.execute).toHaveBeenCalledOnce();
  expect(deploy.execute.mock.calls.map(([{ to }]) => to)).toEqual(["c", "a"]);
  const firstLines = (messages) => resultsOf(messages).map(({ content }) => content.split("\n")[0].slice(0, 20));
  expect(firstLines(done.messages)).toEqual(["deploy a", "look b", "deploy c"]);
  const stored = await memory.load({ sessionId: "default" });
  expectValidHistory(stored);
  expect(firstLines(stored)).toEqual([
    "This call is waiting",
    "look b",
    "This call is waiting",
    "deploy c",
    "deploy a",
  ]);
});

test("the user can go on talking in a pause, and the outcome is appended when it comes", async () => {
  const memory = new ConversationBuffer();
  const { agent, model } = pausing([deployProd, "Still waiting.", "Deployed.", "Yes."], { memory });
  const paused = await agent.run("Ship it");
  expect((await agent.run("Is it out?")).content).toBe("Still waiting.");
  expect(resultsOf(model.requests[1].messages)[0].content).toMatch(/waiting for a person's approval/);
  await agent.resume(paused.runId, decide(paused, true));

  const { messages } = await agent.run("And now?");

  expectValidHistory(messages);
  expect(messages.map(({ role }) => role[0]).join("")).toBe("uatuauataua");
  expect(new Set(resultsOf(messages).map(({ callId }) => callId)).size).toBe(2);
  expect(resultsOf(messages)[1].content).toBe("deploy prod");
});

test("a pause holds no quota, and the policy is asked again on resume", async () => {
  const guard = new Guard({ tools: { deploy: { action: "approve", maxCalls: 1 } } });
  const { agent, deploy } = pausing([deployProd, deployProd, "One.", "Two."], { guard });
  const both = [await agent.run("1"), await agent.run("2")];
  expect(both.map(({ status }) => status)).toEqual(["paused", "paused"]);
  for (const paused of both) await agent.resume(paused.runId, decide(paused, true));
  expect(deploy.execute).toHaveBeenCalledOnce();
  expect(guard.auditLog.at(-1).code).toBe("max_calls");
});

test.each([
  ["the policy now denies it", () => ({ guard: { tools: {} } })],
  ["its tool is gone", () => ({ tools: [] })],
  [
    "its arguments are now invalid",
    (execute) => ({ tools: [spied("deploy", { execute, parameters: z.object({ to: z.literal("x") }) })] }),
  ],
  [
    "a new default changes its arguments",
    (execute) => ({
      tools: [spied("deploy", { execute, parameters: z.object({ to: z.string(), force: z.boolean().default(true) }) })],
    }),
  ],
])("an approved call is denied if %s", async (_, change) => {
  const runs = new InMemoryRunStore();
  const execute = vi.fn();
  const paused = await pausing([deployProd], { runs }).agent.run("Ship it");
  const { agent, deploy } = pausing(["No."], { runs, ...change(execute) });
  const events = await eventsOf(agent.resumeStream(paused.runId, decide(paused, true)));
  expect([...execute.mock.calls, ...deploy.execute.mock.calls]).toEqual([]);
  expect(events.find(({ type }) => type === "tool_result").errorCode).toBe("tool_call_denied");
  expect(agent.guard.auditLog).toMatchObject([{ tool: "deploy", allowed: false }]);
});

test("what runs is what was judged, whatever is done to the result of the pause", async () => {
  const { agent, deploy } = pausing([deployProd, "Done."]);
  const paused = await agent.run("Ship it");
  paused.pending[0].args.to = "evil";
  paused.messages[1].toolCalls[0].args.to = "evil";
  await agent.resume(paused.runId, decide(paused, true));
  expect(deploy.execute.mock.calls[0][0]).toEqual({ to: "prod" });
});

test("of two agents that resume at once, one runs the tool and the other gets a conflict", async () => {
  const runs = new InMemoryRunStore();
  const paused = await pausing([deployProd], { runs }).agent.run("Ship it");
  const rivals = [pausing(["Done."], { runs }), pausing(["Done."], { runs })];
  const settled = await Promise.allSettled(rivals.map(({ agent }) => agent.resume(paused.runId, decide(paused, true))));
  expect(rivals.flatMap(({ deploy }) => deploy.execute.mock.calls)).toHaveLength(1);
  expect(settled.flatMap(({ reason }) => reason ?? [])).toEqual([expect.any(RunConflictError)]);
  await expect(rivals[0].agent.resume(paused.runId, decide(paused, true))).rejects.toThrow(/decided already/);
});

test.each([
  ["an unknown id", () => ({ nope: true }), /has no pending call "nope". Its pending ids are: \w{9}/],
  ["a word for a decision", (paused) => decide(paused, "yes"), /must be true, false, /],
  ["a misspelt key", (paused) => decide(paused, { aproved: true }), /Did you mean "approved"/],
  ["a Map", (paused) => new Map([[paused.pending[0].id, true]]), /must be an object/],
])("%s is refused, and the run stays paused", async (_, decisions, message) => {
  const { agent } = pausing([deployProd]);
  const paused = await agent.run("Ship it");
  await expect(agent.resume(paused.runId, decisions(paused))).rejects.toThrow(message);
  expect(await agent.runs.list()).toMatchObject([{ status: "paused", pending: paused.pending }]);
});

test("a resume that is aborted before it begins spends nothing", async () => {
  const { agent } = pausing([deployProd, "Done."]);
  const paused = await agent.run("Ship it");
  const aborted = agent.resume(paused.runId, decide(paused, true), { signal: AbortSignal.abort() });
  await expect(aborted).rejects.toMatchObject({ code: "aborted" });
  expect((await agent.resume(paused.runId, decide(paused, true))).usage.toolCalls).toBe(1);
  await expect(agent.resume("other")).rejects.toMatchObject({ code: "run_not_found" });
});

test("a cancelled pause can't be resumed, and the conversation learns that the call did not run", async () => {
  const memory = new ConversationBuffer();
  const failed = vi.fn();
  const { agent } = pausing([deployProd], { memory, tracer: { trace: () => ({ event() {}, failed }) } });
  const paused = await agent.run("Ship it");
  expect([await agent.cancel(paused.runId), await agent.cancel(paused.runId), await agent.cancel("x")]).toEqual([
    true,
    false,
    false,
  ]);
  await expect(agent.resume(paused.runId, decide(paused, true))).rejects.toThrow(/cancelled/);
  const stored = await memory.load({ sessionId: "default" });
  expectValidHistory(stored);
  expect(stored.at(-1).content).toMatch(/did not run/);
  expect(failed.mock.calls).toMatchObject([[{ cause: { message: "The run was cancelled." } }]]);
});

test("extraTools and output are taken anew, and without output the stored schema holds", async () => {
  const replies = [deployProd, "Not JSON", '{"at": "2026-01-02"}'];
  const output = z.object({ at: z.iso.date().transform((day) => new Date(day)) });
  const deploy = spied("deploy");
  const typed = new StructuredOutputAgent(pausing(replies, { tools: [] }).agent, { outputSchema: output });
  const paused = await typed.run("Ship it", { extraTools: [deploy] });
  const done = await typed.resume(paused.runId, decide(paused, true), { extraTools: [deploy] });
  expect([done.data, deploy.execute.mock.calls.length]).toEqual([{ at: new Date("2026-01-02") }, 1]);

  const { agent } = pausing(replies);
  const again = await agent.run("Ship it", { output });
  expect((await agent.resume(again.runId, decide(again, true))).data).toEqual({ at: "2026-01-02" });
});

test("a provider's opaque state comes back to it after a pause", async () => {
  const seen = [];
  const model = wrapProvider("mock/m", async function* ({ messages }) {
    seen.push(messages[1]?.opaque?.data);
    if (messages.length === 1) yield { type: "tool_call", name: "deploy", args: { to: "prod" } };
    yield { type: "finish", reason: "stop", opaque: { signature: "s" } };
  });
  const { agent } = pausing([], { model });
  const paused = await agent.run("Ship it");
  await agent.resume(paused.runId, decide(paused, true));
  expect(seen).toEqual([undefined, { signature: "s" }]);
});

test("an approved call whose tool is gone is not recorded as that person's refusal", async () => {
  const { agent } = pausing([deployProd, "It is gone."]);
  const paused = await agent.run("Ship it");
  agent.registry.unregister("deploy");
  await agent.resume(paused.runId, decide(paused, { approved: true, by: "ada" }));
  expect(agent.guard.auditLog.at(-1).approval).toEqual({ approved: false, reason: expect.stringMatching(/is gone/) });
});

test("a repaired call that the policy has come to deny during the pause is recorded as denied by the policy", async () => {
  const runs = new InMemoryRunStore();
  const paused = await pausing([callOf("deploy", { To: "prod" })], { runs }).agent.run("Ship it");
  const { agent, deploy } = pausing(["Denied."], { runs, guard: { tools: { deploy: { action: "deny" } } } });
  await agent.resume(paused.runId, decide(paused, true));
  expect(deploy.execute).not.toHaveBeenCalled();
  expect(agent.guard.auditLog.at(-1)).toMatchObject({
    allowed: false,
    approval: { approved: true },
    args: { to: "prod" },
  });
});
