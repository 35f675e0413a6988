import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { agentWith, callOf, calls, expectValidHistory, resultsOf } from "../test/scripted-agent.ts";
import { spied } from "../test/spied-tool.ts";
import { ConversationBuffer, InMemoryRunStore, ProviderError, RunConflictError } from "./index.ts";

const never = () => new Promise(() => {});
const untilAbort = (_, { signal }) => new Promise((resolve) => signal.addEventListener("abort", resolve));
const byResults =
  (step) =>
  ({ messages }) =>
    resultsOf(messages).length > 0 ? "Done." : step;

/** The same conversations, as another process has them. */
const elsewhere = (memory) =>
  memory && { load: (...args) => memory.load(...args), append: (...args) => memory.append(...args), clear() {} };

/** To others, a process that hangs in its save number `at` has crashed there. Its lease is over, since its clock is at 0. */
function crashing(runs, at, options) {
  const { promise: crashed, resolve } = Promise.withResolvers();
  let saves = 0;
  const save = (run) => (++saves < at ? runs.save(run) : new Promise(() => resolve(true)));
  const store = { save, load: (id) => runs.load(id), list: () => runs.list() };
  const { agent } = agentWith(options.replies, {
    ...options.agent,
    runs: store,
    memory: elsewhere(options.agent.memory),
    now: () => 0,
  });
  return Promise.race([crashed, agent.run("Go", { runId: "r" }).then(() => false)]);
}

test.each([false, true])(
  "after a crash at any save, a run finishes and no call runs twice (idempotent: %s)",
  async (idempotent) => {
    const replies = byResults(calls(["pay", { to: "a" }], ["pay", { to: "b" }]));
    const told = new Set();
    let reruns = 0;
    for (let at = 1; ; at++) {
      const [runs, memory, pay] = [new InMemoryRunStore(), new ConversationBuffer(), spied("pay", { idempotent })];
      const options = { tools: [pay], memory, maxConcurrency: 1 };
      if (!(await crashing(runs, at, { replies, agent: options }))) break;

      const done = await agentWith(replies, { ...options, runs }).agent.run("Go", { runId: "r" });

      const paid = pay.execute.mock.calls.map(([{ to }]) => to);
      expect(new Set(paid)).toEqual(new Set(["a", "b"]));
      reruns += paid.length - 2;
      expect(done).toMatchObject({ content: "Done.", stepsTaken: 2, usage: { toolCalls: 2 } });
      expect(await memory.load({ sessionId: "default" })).toEqual(done.messages);
      for (const { content } of resultsOf(done.messages)) told.add(content.replace(/.*\. /, ""));
    }
    expect(reruns).toBe(idempotent ? 2 : 0);
    expect(told).toEqual(new Set(["pay a", "pay b", ...(idempotent ? [] : ["Its outcome is unknown."])]));
  },
);

test("a call that is run again after a crash spends no second quota, and a new denial wins", async () => {
  for (const [rule, expected] of [
    [{ maxCalls: 1 }, "pay a"],
    [{ validate: () => false }, /unknown/],
  ]) {
    const runs = new InMemoryRunStore();
    const replies = byResults(callOf("pay", { to: "a" }));
    const tools = [spied("pay", { idempotent: true })];
    await crashing(runs, 4, { replies, agent: { tools } });
    const { agent } = agentWith(replies, { tools, runs, guard: { tools: { pay: rule } } });
    await agent.guard.check("pay", {});
    expect(resultsOf((await agent.resume("r")).messages)[0].content).toMatch(expected);
  }
});

test("a finished run gives its result again, and its id is refused for anything else", async () => {
  const { agent, model } = agentWith(["Hello."]);
  const first = await agent.run("Hi", { runId: "r", principal: "ada" });
  expect(await agent.run("Hi", { runId: "r", principal: "ada" })).toEqual(first);
  expect(await agent.resume("r")).toEqual(first);
  expect(model.requests).toHaveLength(1);
  for (const [input, more] of [
    ["Bye", {}],
    ["Hi", { principal: "eve" }],
    ["Hi", { sessionId: "s" }],
  ]) {
    await expect(agent.run(input, { runId: "r", principal: "ada", ...more })).rejects.toThrow(
      /another input, principal/,
    );
  }
});

test("a run that failed goes on from its last result, however often it fails", async () => {
  const [memory, pay] = [new ConversationBuffer(), spied("pay")];
  const down = () => new ProviderError("Down.");
  const replies = [callOf("pay", { to: "a" }), down, down, down, "Paid."];
  const { agent } = agentWith(replies, { tools: [pay], memory, retry: false, maxSteps: 2 });
  for (let tries = 0; tries < 3; tries++) await expect(agent.run("Pay", { runId: "r" })).rejects.toThrow("Down.");
  expect(await agent.runs.list()).toMatchObject([{ status: "failed", error: { code: "provider_failed" } }]);

  expect((await agent.run("Pay", { runId: "r" })).content).toBe("Paid.");

  expect(pay.execute).toHaveBeenCalledOnce();
  const stored = await memory.load({ sessionId: "default" });
  expectValidHistory(stored);
  expect(stored.map(({ role }) => role[0]).join("")).toBe("uatua");
});

test("a live run can't be taken, here or elsewhere, and a cancel from elsewhere reaches its tool", async () => {
  const [runs, pay] = [new InMemoryRunStore(), spied("pay", { execute: untilAbort })];
  const make = () => agentWith([callOf("pay", { to: "a" })], { tools: [pay], runs, runLeaseMs: 1200 }).agent;
  const [here, there] = [make(), make()];
  const running = here.run("Pay", { runId: "r" }).catch((error) => error);
  await vi.waitFor(() => expect(pay.execute).toHaveBeenCalled());

  await expect(here.resume("r")).rejects.toThrow(RunConflictError);
  await expect(there.resume("r")).rejects.toThrow(/another process is running it/);
  expect(await there.cancel("r")).toBe(true);

  expect(await running).toMatchObject({ code: "aborted", cause: { message: "The run was cancelled." } });
  expect(pay.execute.mock.calls[0][1].signal.aborted).toBe(true);
  expect(await runs.list()).toMatchObject([{ status: "cancelled" }]);
});

test("cancel stops a live run that has no store", async () => {
  const { agent } = agentWith([never]);
  const events = agent.stream("Hi");
  const { runId } = (await events.next()).value;
  expect(await agent.cancel(runId)).toBe(true);
  await expect(events.next()).rejects.toMatchObject({ code: "aborted" });
});

test("a process that wakes after its run was taken over does nothing more", async () => {
  const [runs, memory, { promise, resolve }] = [
    new InMemoryRunStore(),
    new ConversationBuffer(),
    Promise.withResolvers(),
  ];
  const pay = spied("pay", { execute: () => promise });
  const options = {
    tools: [pay],
    runs,
    memory: elsewhere(memory),
  };
  const replies = byResults(callOf("pay", { to: "a" }));
  const sleeper = agentWith(replies, { ...options, now: () => 0 });
  const slept = sleeper.agent.run("Pay", { runId: "r" }).catch((error) => error);
  await vi.waitFor(() => expect(pay.execute).toHaveBeenCalled());
  const done = await agentWith(replies, { ...options, memory }).agent.resume("r");
  resolve("late");

  expect(await slept).toBeInstanceOf(RunConflictError);
  expect(sleeper.model.requests).toHaveLength(1);
  expect(await memory.load({ sessionId: "default" })).toEqual(done.messages);
});

test.each([2, 3, 4, 5])(
  "if the answer to save %i is lost, the run fails with that cause, and can go on",
  async (at) => {
    const [runs, pay] = [new InMemoryRunStore(), spied("pay")];
    const save = runs.save.bind(runs);
    let saves = 0;
    runs.save = (run) => save(run).then((saved) => (++saves === at ? Promise.reject(new Error("cut off")) : saved));
    const { agent } = agentWith(byResults(callOf("pay", { to: "a" })), { tools: [pay], runs });

    await expect(agent.run("Go", { runId: "r" })).rejects.toMatchObject({ message: "Could not save the run: cut off" });
    expect(await runs.list()).toMatchObject([{ status: "failed" }]);
    expect(await agent.resume("r")).toMatchObject({ content: "Done.", usage: { toolCalls: at > 3 ? 1 : 0 } });
  },
);

test("if a call can't be saved as started, it does not start", async () => {
  const [runs, pay] = [new InMemoryRunStore(), spied("pay")];
  const save = runs.save.bind(runs);
  runs.save = (run) => (run.state.includes('"started"') ? Promise.reject(new Error("disk full")) : save(run));
  const run = agentWith([callOf("pay", { to: "a" })], { tools: [pay], runs }).agent.run("Pay");
  await expect(run).rejects.toMatchObject({ code: "run_store_failed", message: "Could not save the run: disk full" });
  await expect(run).rejects.toMatchObject({
    usage: { toolCalls: 0 },
    messages: [{}, {}, { content: expect.stringMatching(/did not run/) }],
  });
  expect(pay.execute).not.toHaveBeenCalled();
});

test.each([
  ["{", /is damaged/],
  ['{"version":1}', /is damaged/],
  ['{"version":2}', /newer toolsure/],
])("the state %s is left as it is", async (state, message) => {
  const { agent } = agentWith([]);
  await agent.runs.save({ runId: "r", status: "paused", pending: [], createdAt: 0, updatedAt: 0, revision: 1, state });
  await expect(agent.resume("r")).rejects.toThrow(message);
  expect(await agent.runs.load("r")).toMatchObject({ revision: 1, state });
});

test("runs on one session take turns, and each sees those before it", async () => {
  const reply = ({ messages }) => setTimeout(5, `${messages.length}`);
  const { agent } = agentWith(reply, { memory: new ConversationBuffer() });
  const stop = new AbortController();
  const results = Promise.allSettled([
    agent.run("a"),
    agent.run("b", { signal: stop.signal }),
    agent.run("c"),
    agent.run("d", { sessionId: "s" }),
  ]);
  stop.abort();
  expect((await results).map(({ value, reason }) => value?.content ?? reason.code)).toEqual(["3", "aborted", "5", "1"]);
});

test("a tool can run its own agent on its own session", async () => {
  const inner = spied("inner", { execute: async () => (await agent.run("Inside")).content });
  const { agent } = agentWith([callOf("inner", { to: "a" }), "In.", "Out."], {
    tools: [inner],
    memory: new ConversationBuffer(),
  });
  expect(resultsOf((await agent.run("Outside")).messages)[0].content).toBe("In.");
});

test.each([
  ["repeated", { maxSteps: 1 }, (agent) => agent.run("Go", { runId: "r" })],
  ["resumed", { tokenBudget: 1 }, (agent) => agent.resume("r")],
])("a run that passed a bound goes on when it is %s with the bound raised", async (_, low, goOn) => {
  const [runs, replies] = [new InMemoryRunStore(), byResults(callOf("get_weather", { city: "Oslo" }))];
  await expect(agentWith(replies, { runs, ...low }).agent.run("Go", { runId: "r" })).rejects.toThrow(/Raise/);
  expect((await goOn(agentWith(replies, { runs, tokenBudget: 9000 }).agent)).content).toBe("Done.");
});

test("a question that gets no reply is remembered as failed", async () => {
  const memory = new ConversationBuffer();
  const { agent } = agentWith([new ProviderError("Down.")], { memory, retry: false });
  const input = ["user", "assistant", "user"].map((role) => ({ role, content: "Hi" }));
  await expect(agent.run(input)).rejects.toThrow("Down.");
  expect((await memory.load()).map(({ interrupted }) => interrupted)).toEqual([undefined, undefined, "failed"]);
});
