import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { spied } from "../test/spied-tool.ts";
import { ConfigError, ConversationBuffer, JsonFileMemory, SlidingWindowMemory, SqliteMemory, tool } from "./index.ts";

const counting = async ({ messages }) => sleep(20, `${messages.length}`);

describe.each([JsonFileMemory, SqliteMemory])("replicas on one %o", (Store) => {
  function opener() {
    const folder = mkdtempSync(join(tmpdir(), "turns-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return () => new SlidingWindowMemory({ maxMessages: 99, store: new Store(join(folder, "chat")) });
  }

  test("take turns, so each run sees those before it", async () => {
    const open = opener();
    const runs = [1, 2, 3].map(() => agentWith(counting, { memory: open() }).agent.run("Hi"));
    expect((await Promise.all(runs)).map(({ content }) => content).sort()).toEqual(["1", "3", "5"]);
  });

  test("wait for a lease until it lapses, and can be aborted meanwhile", async () => {
    const memory = opener()();
    const { agent } = agentWith(counting, { memory });
    await memory.leases.take({ sessionId: "default" }, "a dead process", 60_000);
    await expect(agent.run("Hi", { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ code: "aborted" });
    expect((await agent.run("Hi", { sessionId: "another" })).content).toBe("1");
    await memory.leases.take({ sessionId: "default" }, "a dead process", 50);
    // The stopped question, its ending, and this one.
    expect((await agent.run("Hi")).content).toBe("3");
  });

  test("don't wait for the run whose tool started them", async () => {
    const open = opener();
    const ask = tool({ name: "ask", execute: () => agentWith(["Inner."], { memory: open() }).agent.run("Hi") });
    const { agent } = agentWith([callOf("ask"), "Outer."], { memory: open(), tools: [ask] });
    expect((await agent.run("Go")).content).toBe("Outer.");
  });

  test("give the session back when a run fails", async () => {
    const memory = opener()();
    await expect(agentWith([], { memory, retry: false }).agent.run("Hi")).rejects.toThrow();
    expect(await memory.leases.take({ sessionId: "default" }, "next", 1)).toBe("next");
  });
});

describe("a label that another run earns meanwhile is kept under a window", () => {
  const guard = {
    tools: { read: { labels: ["untrusted"] }, meanwhile: {}, send: {} },
    rules: [{ tools: ["send"], after: ["untrusted"], action: "deny" }],
  };
  const obeying = ({ messages }) =>
    messages.at(-1).role === "tool" ? "Done." : callOf(messages.at(-1).content, { to: "x" });

  function replica(store, meanwhile) {
    const send = spied("send");
    const tools = [spied("read"), send, spied("meanwhile", { execute: meanwhile })];
    const memory = new SlidingWindowMemory({ maxMessages: 4, store });
    return { send, agent: agentWith(obeying, { tools, guard, memory }).agent };
  }

  test("when a tool starts that run", async () => {
    const { agent, send } = replica(new ConversationBuffer(), () => agent.run("read"));
    await agent.run("meanwhile");
    await agent.run("send");
    expect(send.execute).not.toHaveBeenCalled();
  });

  test("when the store has no leases", async () => {
    const store = Object.assign(new ConversationBuffer(), { leases: undefined });
    const read = Promise.withResolvers();
    const { agent, send } = replica(store, () => read.promise);
    await Promise.all([agent.run("meanwhile"), replica(store).agent.run("read").then(read.resolve)]);
    await agent.run("send");
    expect(send.execute).not.toHaveBeenCalled();
  });
});

describe("a sessionId that is undefined", () => {
  test("is refused where there is no principal", async () => {
    const { agent, model } = agentWith(counting, { memory: new ConversationBuffer() });
    await expect(agent.run("Hi", { sessionId: undefined })).rejects.toThrow(ConfigError);
    expect(() => agent.stream("Hi", { sessionId: undefined, principal: undefined })).toThrow("sessionId is undefined");
    expect(model.requests).toEqual([]);
  });

  test("is a principal's default conversation", async () => {
    const { agent } = agentWith(counting, { memory: new ConversationBuffer() });
    await agent.run("Hi", { principal: "ann" });
    expect((await agent.run("Hi", { principal: "ann", sessionId: undefined })).content).toBe("3");
  });
});
