import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { agentWith, callOf, eventsOf, resultsOf } from "../test/scripted-agent.ts";
import { ConversationBuffer, tool } from "./index.ts";

const MINUTE = 60_000;
beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"] }));
afterEach(() => vi.useRealTimers());

const taking = (minutes) =>
  tool({ name: "work", execute: () => new Promise((resolve) => setTimeout(resolve, minutes * MINUTE, "worked")) });

async function firstResult(agent, minutes) {
  const run = agent.run("Go");
  await vi.waitUntil(() => vi.getTimerCount() > 0);
  await vi.advanceTimersByTimeAsync(minutes * MINUTE);
  return resultsOf((await run).messages)[0].content;
}

test.each([
  [9, {}, "worked"],
  [11, {}, "timed out after 600000 ms"],
  [11, { toolTimeoutMs: Infinity }, "worked"],
])("a tool that takes %i minutes under %o: %s", async (minutes, options, outcome) => {
  const { agent } = agentWith([callOf("work"), "Done."], { tools: [taking(minutes)], ...options });
  expect(await firstResult(agent, 12)).toContain(outcome);
});

test("a sub-agent may take longer than each of its tools may", async () => {
  const helper = agentWith([callOf("work"), callOf("work"), "Both."], { tools: [taking(9)] }).agent.asTool();
  const { agent } = agentWith([callOf("agent", { input: "Go" }), "Done."], { tools: [helper] });
  expect(await firstResult(agent, 20)).toBe("Both.");
});

test("a stream that is dropped frees its session, and tells a reader who comes back", async () => {
  const { agent } = agentWith(() => "Hello.", { memory: new ConversationBuffer() });
  const dropped = agent.stream("Hi");
  await dropped.next();
  const next = agent.run("Hi again");
  await vi.advanceTimersByTimeAsync(11 * MINUTE);
  expect((await next).content).toBe("Hello.");
  await expect(eventsOf(dropped)).rejects.toMatchObject({ code: "aborted", cause: { message: /Nobody read/ } });
  expect(vi.getTimerCount()).toBe(0);
});

test("a slow reader, and one who waits for a slow tool, are not taken to have left", async () => {
  const { agent } = agentWith([callOf("work"), "Done."], { tools: [taking(30)], toolTimeoutMs: Infinity });
  const stream = agent.stream("Go");
  for (let read = 0; read < 3; read++) {
    await stream.next();
    await vi.advanceTimersByTimeAsync(9 * MINUTE);
  }
  const rest = eventsOf(stream);
  await vi.advanceTimersByTimeAsync(31 * MINUTE);
  expect((await rest).at(-1).result.content).toBe("Done.");
});

test("a run that outlasts many leases keeps its session", async () => {
  const memory = new ConversationBuffer();
  const { agent } = agentWith([callOf("work"), "Done."], { tools: [taking(5)], memory });
  const run = agent.run("Go");
  await vi.advanceTimersByTimeAsync(4 * MINUTE);
  expect(await memory.leases.take({ sessionId: "default" }, "another", 1)).not.toBe("another");
  await vi.advanceTimersByTimeAsync(2 * MINUTE);
  await run;
});

test("a tool's signal has fired if it is first read after the timeout, and the tool may replace it", async () => {
  let given;
  const execute = (_, context) => new Promise(() => (given = context));
  const { agent } = agentWith([callOf("work"), "Done."], { tools: [tool({ name: "work", execute })] });
  await firstResult(agent, 11);
  expect(given.signal.reason).toMatchObject({ code: "tool_timeout" });
  const { signal } = new AbortController();
  given.signal = signal;
  expect(given.signal).toBe(signal);
});
