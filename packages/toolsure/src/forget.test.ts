import { describe, expect, test, vi } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { ConfigError, ConversationBuffer, InMemoryRunStore, SlidingWindowMemory, tool } from "./index.ts";

const SESSIONS = {
  default: {},
  chat: { sessionId: "chat" },
  ann: { principal: "ann" },
  annChat: { principal: "ann", sessionId: "chat" },
  boChat: { principal: "bo", sessionId: "chat" },
};
const NAMES = Object.keys(SESSIONS);

async function everybody() {
  const store = new ConversationBuffer();
  const memory = new SlidingWindowMemory({ maxMessages: 9, store });
  const { agent } = agentWith(() => "Noted.", { memory, runs: new InMemoryRunStore() });
  for (const [name, session] of Object.entries(SESSIONS)) await agent.run(`I am ${name}.`, { ...session, runId: name });
  const left = async (has) => (await Promise.all(NAMES.map(async (name) => ((await has(name)) ? name : [])))).flat();
  const chats = () => left((name) => store.messageCount(SESSIONS[name]));
  return { agent, store, memory, chats, runs: () => left((name) => agent.runs.load(name)) };
}

describe.each(["clearMemory", "reset"])("%s", (method) => {
  test.each([
    [undefined, ["default"]],
    [{}, ["default"]],
    [{ all: false }, ["default"]],
    [{ sessionId: "chat" }, ["chat"]],
    [{ principal: "ann", sessionId: "chat" }, ["annChat"]],
    [{ principal: "ann", sessionId: undefined }, ["ann"]],
    [{ principal: "ann" }, ["ann", "annChat"]],
    [{ all: true }, NAMES],
  ])("of %j forgets %j, with their runs", async (options, gone) => {
    const { agent, chats, runs } = await everybody();
    await agent[method](options);
    const kept = NAMES.filter((name) => !gone.includes(name));
    expect([await chats(), await runs()]).toEqual([kept, kept]);
  });

  test.each([
    [{ sessionId: undefined }],
    [{ principal: undefined }],
    [{ all: true, principal: undefined }],
    [{ all: true, sessionId: "chat" }],
    [{ all: "true" }],
    [null],
    ["chat"],
  ])("refuses %o, and forgets nothing", async (options) => {
    const { agent, chats, runs } = await everybody();
    await expect(agent[method](options)).rejects.toThrow(ConfigError);
    expect([await chats(), await runs()]).toEqual([NAMES, NAMES]);
  });
});

test("a store and a window refuse to clear undefined", async () => {
  const { store, memory, chats } = await everybody();
  for (const each of [store, memory]) await expect(each.clear(undefined)).rejects.toThrow(ConfigError);
  expect(await chats()).toEqual(NAMES);
});

test("everything is cleared through a memory that hands its argument on", async () => {
  const { store, chats } = await everybody();
  const memory = { load: async () => [], append: async () => {}, clear: (session) => store.clear(session) };
  await agentWith([], { memory }).agent.clearMemory({ all: true });
  expect(await chats()).toEqual([]);
});

test("an agent with no memory has no default conversation, so a reset leaves its runs", async () => {
  const { agent } = agentWith(["Done."]);
  await agent.run("Go", { runId: "job" });
  await agent.reset();
  expect((await agent.runs.load("job")).status).toBe("done");
});

test("a person's runs that used no memory go too", async () => {
  const { agent } = await everybody();
  await agent.run("Hi", { principal: "ann", sessionId: null });
  await agent.clearMemory({ principal: "ann" });
  expect(await agent.runs.list({ principal: "ann" })).toEqual([]);
});

test("a memory that can't list sessions is not said to have cleared a person", async () => {
  const memory = { load: async () => [], append: async () => {}, clear: vi.fn() };
  await expect(agentWith([], { memory }).agent.clearMemory({ principal: "ann" })).rejects.toThrow("sessions()");
  expect(memory.clear).not.toHaveBeenCalled();
});

test.each([true, false])("a paused run can't go on once cleared (the store has delete: %s)", async (deletes) => {
  const runs = Object.assign(new InMemoryRunStore(), deletes ? {} : { delete: undefined });
  const deploy = spied("deploy");
  const options = { tools: [deploy], guard: { tools: { deploy: { action: "approve" } } }, approve: "pause" };
  const { agent } = agentWith([callOf("deploy", { to: "4711" })], { ...options, runs });
  const pause = await agent.run("My code is 4711.", { principal: "ann", metadata: "4711", runId: "r" });
  await agent.clearMemory({ principal: "ann" });
  expect(JSON.stringify([await runs.load("r")])).not.toMatch(/4711|"ann"/);
  await expect(agent.resume("r", decide(pause, true))).rejects.toThrow();
  expect(deploy.execute).not.toHaveBeenCalled();
});

test.each(["this agent", "another"])(
  "a live run stops, and leaves nothing, when %s clears its conversation",
  async (who) => {
    const shared = { memory: new ConversationBuffer(), runs: new InMemoryRunStore() };
    const [begun, cleared] = [Promise.withResolvers(), Promise.withResolvers()];
    const wait = tool({ name: "wait", execute: () => Promise.all([begun.resolve(), cleared.promise]) });
    const { agent, model } = agentWith(["Noted.", callOf("wait"), "Done."], { tools: [wait], ...shared });
    await agent.run("My code is 4711.");
    const live = agent.run("Wait.").catch((error) => error);
    await begun.promise;
    await (who === "another" ? agentWith([], shared).agent : agent).clearMemory();
    cleared.resolve();
    expect((await live).code).toBe("aborted");
    expect([model.requests.length, await shared.memory.load(), await shared.runs.list()]).toEqual([2, [], []]);
  },
);

test("a tool can clear the conversation of its own run, which ends and is then deleted", async () => {
  const shared = { memory: new ConversationBuffer(), runs: new InMemoryRunStore() };
  const forget = tool({ name: "forget", execute: () => agent.clearMemory() });
  const { agent } = agentWith(["Noted.", callOf("forget"), "Forgotten."], { tools: [forget], ...shared });
  await agent.run("My code is 4711.");
  expect((await agent.run("Forget it.")).content).toBe("Forgotten.");
  expect(JSON.stringify(await shared.memory.load())).not.toContain("4711");
  await expect.poll(() => shared.runs.list()).toEqual([]);
});
