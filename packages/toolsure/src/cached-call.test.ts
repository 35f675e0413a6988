import { setTimeout } from "node:timers/promises";
import { beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { agentWith, callOf, resultsOf } from "../test/scripted-agent.ts";
import { spied } from "../test/spied-tool.ts";
import { InMemoryToolCache, toolResult } from "./index.ts";

const once =
  (call) =>
  ({ messages }) =>
    resultsOf(messages)[0]?.content ?? call;
const look = callOf("look", { to: "a" });
const cached = (tool, options) =>
  agentWith(once(look), { tools: [tool], cache: new InMemoryToolCache({ tools: ["look"] }), ...options }).agent;

let warn;
beforeEach(() => {
  warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  return () => warn.mockRestore();
});

test("a second call is a hit, for the same principal alone, until the cache is reset", async () => {
  const tool = spied("look");
  const agent = cached(tool);
  await agent.run("1", { principal: "ada" });
  const { trace, content } = await agent.run("2", { principal: "ada", returnTrace: true });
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
  ["a run with a context", { run: { context: { user: 1 } } }],
  ["a run with a context and a principal", { run: { principal: "ada", context: { tenant: 1 } } }],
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
  const down = () => Promise.reject(new Error("down"));
  const agent = cached(spied("look"), { cache: { covers: () => true, get: down, set: down, clear: down } });
  expect((await agent.run("1")).content).toBe("look a");
  expect(warn).toHaveBeenCalledWith("toolsure: the cache failed, and is bypassed: down");
});

test.each([
  [{}, undefined, false],
  [{ readOnly: true }, undefined, false],
  [{ cache: true }, undefined, true],
  [{}, ["lo*"], true],
  [{ readOnly: false }, ["lo*"], false],
  [{ destructive: true }, ["*"], false],
  [{ hints: { readOnly: false } }, ["*"], false],
  [{ hints: { readOnly: false }, readOnly: true }, ["*"], true],
  [{ hints: { readOnly: false } }, ["look"], true],
])(
  "a tool with %j, and a cache with the tools %j: cached is %s, or else there is one warning",
  async (more, tools, isCached) => {
    const tool = spied("look", more);
    const agent = cached(tool, { tools: [], cache: new InMemoryToolCache({ tools }) });
    agent.registry.register(tool);
    for (const input of ["1", "2"]) await agent.run(input);
    expect(tool.execute).toHaveBeenCalledTimes(isCached ? 1 : 2);
    expect(warn.mock.calls).toEqual(isCached ? [] : [[expect.stringMatching(/^toolsure: the cache covers none/)]]);
  },
);

const byTenant = (cacheKey) =>
  spied("look", { cacheKey, execute: (_, { context }) => setTimeout(5, context?.tenant ?? "nobody") });
const askAs = async (agent, tenant, principal = "ada") =>
  (await agent.run("Look.", { principal, context: tenant && { tenant, requestId: crypto.randomUUID() } })).content;

/** A user's cache, which knows only the tool, the arguments and the principal. */
function ownCache() {
  const results = new Map();
  const idOf = ({ toolName, args, principal }) => JSON.stringify([toolName, args, principal]);
  return {
    covers: () => true,
    get: async (key) => results.get(idOf(key)),
    set: async (key, content) => void results.set(idOf(key), content),
    clear: async () => results.clear(),
  };
}

test.each([
  ["our cache", () => new InMemoryToolCache({ tools: ["look"] })],
  ["a user's cache", ownCache],
])("in %s, cacheKey keeps tenants apart, also while their calls are in flight", async (_, create) => {
  const tool = byTenant(({ tenant }) => tenant);
  const agent = cached(tool, { cache: create() });
  const askAll = () => Promise.all(["north", "south", undefined].map((tenant) => askAs(agent, tenant)));
  for (const answers of [await askAll(), await askAll()]) expect(answers).toEqual(["north", "south", "nobody"]);
  expect(tool.execute).toHaveBeenCalledTimes(3);
  await askAs(agent, "north", "bo");
  expect(tool.execute).toHaveBeenCalledTimes(4);
});

test("invalidate reaches a call in every context", async () => {
  const agent = cached(byTenant(({ tenant }) => tenant));
  for (const tenant of ["north", "south", undefined]) await askAs(agent, tenant);
  expect((await agent.cache.stats()).size).toBe(3);
  await agent.cache.invalidate("look", { to: "a" });
  expect((await agent.cache.stats()).size).toBe(0);
});

test("no principal can pass for another's context", async () => {
  const cache = ownCache();
  const set = vi.spyOn(cache, "set");
  const agent = cached(
    byTenant(({ tenant }) => tenant),
    { cache },
  );
  await askAs(agent, "north");
  expect(await askAs(agent, undefined, set.mock.calls[0][0].principal)).toBe("nobody");
});

test.each([
  ["throws", ({ org }) => org.id],
  ["gives undefined", ({ tenantId }) => tenantId],
  ["gives a field that is undefined", ({ tenantId }) => ({ tenantId })],
  ["gives what JSON can't show", ({ tenant }) => new Secret(tenant)],
  ["gives a promise that fails", async ({ org }) => org.id],
])("a cacheKey that %s caches nothing, with one warning", async (_, cacheKey) => {
  const agent = cached(byTenant(cacheKey));
  expect(await Promise.all([askAs(agent, "north"), askAs(agent, "south")])).toEqual(["north", "south"]);
  expect((await agent.cache.stats()).size).toBe(0);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"look" is not cached, because its cacheKey'));
});
