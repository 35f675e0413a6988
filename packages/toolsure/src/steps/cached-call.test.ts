import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { agentWith, callOf, resultsOf } from "../../test/scripted-agent.ts";
import { spied } from "../../test/spied-tool.ts";
import { InMemoryToolCache, toolResult } from "../index.ts";

const once =
  (call) =>
  ({ messages }) =>
    resultsOf(messages)[0]?.content ?? call;
const look = callOf("look", { to: "a" });
const cached = (tool, options) =>
  agentWith(once(look), { tools: [tool], cache: new InMemoryToolCache(), ...options }).agent;

test("a second call is a hit, for the same principal alone, until the cache is reset", async () => {
  const tool = spied("look");
  const agent = cached(tool);
  await agent.run("1", { principal: "ada", context: {} });
  const { trace, content } = await agent.run("2", { principal: "ada", context: {}, returnTrace: true });
  expect([content, trace.find(({ type }) => type === "tool_result").cached]).toEqual(["look a", true]);
  await agent.run("3", { principal: "bo" });
  expect(await agent.cache.stats()).toEqual({ hits: 1, misses: 2, size: 2 });
  await agent.reset();
  await agent.run("4", { principal: "bo" });
  expect(tool.execute).toHaveBeenCalledTimes(3);
});

test("a hit still passes the guard", async () => {
  const agent = cached(spied("look"), { guard: { tools: { look: { maxCalls: 1 } } } });
  await agent.run("1");
  expect((await agent.run("2")).content).toMatch(/denied/);
});

class Secret {
  #text;
  constructor(text) {
    this.#text = text;
  }
  toString = () => this.#text;
}

test.each([
  ["an error", { tool: { execute: () => Promise.reject(new Error("no")) } }],
  ["a tool with cache: false", { tool: { cache: false } }],
  ["a result with data", { tool: { execute: () => toolResult({ content: "x", data: 1 }) } }],
  [
    "arguments that JSON can't show",
    { tool: { parameters: z.object({ to: z.string().transform((to) => new Secret(to)) }) } },
  ],
  [
    "a call that needed approval",
    { agent: { guard: { tools: { look: { action: "approve" } } }, approve: () => true } },
  ],
  ["a run with a context and no principal", { run: { context: { user: 1 } } }],
  ["one of extraTools", { agent: { tools: [] }, extra: true }],
])("%s is not cached", async (_, { tool: more, agent: options, run, extra }) => {
  const tool = spied("look", more);
  const agent = cached(tool, options);
  for (const input of ["1", "2"]) await agent.run(input, { ...run, ...(extra && { extraTools: [tool] }) });
  expect(tool.execute).toHaveBeenCalledTimes(2);
});

test("a sub-agent is not cached, also inside another tool", async () => {
  const { agent: helper, model } = agentWith(() => "Found.");
  const sub = helper.asTool();
  const agent = cached(spied("look", { execute: ({ to }, call) => sub.execute({ input: to }, call) }));
  await Promise.all([agent.run("1"), agent.run("2")]);
  await agent.run("3");
  expect(model.requests).toHaveLength(3);
});

test("identical calls in flight run once, and one whose run is aborted hands over", async () => {
  const tool = spied("look", { execute: () => setTimeout(30, "seen") });
  const agent = cached(tool);
  const stop = new AbortController();
  const first = agent.run("0", { signal: stop.signal }).catch(({ code }) => code);
  await vi.waitFor(() => expect(tool.execute).toHaveBeenCalled(), { interval: 1 });
  const others = Promise.all([1, 2, 3].map(async (n) => (await agent.run(`${n}`)).content));
  stop.abort();
  expect([await first, await others]).toEqual(["aborted", ["seen", "seen", "seen"]]);
  expect(tool.execute).toHaveBeenCalledTimes(2);
});

test("a cache that fails is bypassed, with a warning", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const down = () => Promise.reject(new Error("down"));
  const agent = cached(spied("look"), { cache: { covers: () => true, get: down, set: down, clear: down } });
  expect((await agent.run("1")).content).toBe("look a");
  expect(warn).toHaveBeenCalledWith("toolsure: the cache failed, and is bypassed: down");
  warn.mockRestore();
});
