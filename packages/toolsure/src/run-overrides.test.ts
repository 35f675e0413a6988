import { PARTS } from "@toolsure/runtime";
import { describe, expect, test } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { decide } from "../test/spied-tool.ts";
import { MockProvider, ProviderError } from "./index.ts";

const OSLO = callOf("get_weather", { city: "Oslo" });
const PAUSES = { guard: { tools: { get_weather: { action: "approve" } } }, approve: "pause" };

describe("a run's own options", () => {
  test("apply to that run alone", async () => {
    const { agent, model } = agentWith(() => "Own.", { system: "Be kind.", settings: { temperature: 1, seed: 7 } });
    const other = new MockProvider({ replies: ["Other."] });
    await agent.run("Hi", { system: "Be brief.", model: other, settings: { temperature: 0 } });
    await agent.run("Hi");
    expect(other.requests).toMatchObject([{ system: "Be brief.", settings: { temperature: 0, seed: 7 } }]);
    expect(model.requests).toMatchObject([{ system: "Be kind.", settings: { temperature: 1, seed: 7 } }]);
  });

  test("can be a list of models to fall back along", async () => {
    const model = [new ProviderError("Down.", { status: 503 }), "Second."].map(
      (reply) => new MockProvider({ replies: [reply] }),
    );
    expect((await agentWith([], { retry: false }).agent.run("Hi", { model })).content).toBe("Second.");
  });

  test("add to the agent's providerOptions", async () => {
    const settings = { providerOptions: { mock: { store: false, user: "app" }, other: { a: 1 } } };
    const { agent, model } = agentWith(["Hi."], { settings });
    await agent.run("Hi", { settings: { providerOptions: { mock: { user: "ann" } } } });
    expect(model.requests[0].settings.providerOptions).toEqual({
      mock: { store: false, user: "ann" },
      other: { a: 1 },
    });
  });

  test("keep the providers of only so many names", async () => {
    const { models } = agentWith([]).agent[PARTS];
    const first = models.chosen("mock/first");
    expect(models.chosen("mock/first")).toBe(first);
    for (let at = 0; at < 100; at++) models.chosen(`mock/${at}`);
    expect(models.chosen("mock/first")).not.toBe(first);
  });

  test("spend no decision if the model of a resume is unknown", async () => {
    const { agent } = agentWith([OSLO, "Done."], PAUSES);
    const paused = await agent.run("Hi");
    const before = await agent.runs.load(paused.runId);
    await expect(agent.resume(paused.runId, decide(paused, true), { model: "nosuch/model" })).rejects.toThrow("nosuch");
    expect(await agent.runs.load(paused.runId)).toEqual(before);
  });

  test("give way to prepareStep", async () => {
    const { agent, model } = agentWith(["Hi."], { prepareStep: () => ({ system: "Step." }) });
    await agent.run("Hi", { system: "Run." });
    expect(model.requests[0].system).toBe("Step.");
  });

  test("outlast a pause", async () => {
    const { agent, model } = agentWith([OSLO, "Done."], { ...PAUSES, tokenBudget: 100_000 });
    const paused = await agent.run("Hi", { system: "Be brief.", settings: { seed: 7 }, tokenBudget: 90 });
    await expect(agent.resume(paused.runId, decide(paused, true))).rejects.toMatchObject({ limit: 90 });
    await agent.resume(paused.runId, {}, { tokenBudget: 900 });
    expect(model.requests[1]).toMatchObject({ system: "Be brief.", settings: { seed: 7 } });
  });

  test.each([
    ["model", () => ({ model: new MockProvider({ replies: [OSLO, "Done."] }) })],
    ["providerOptions", () => ({ settings: { providerOptions: { mock: { key: "sk-tenant" } } } })],
  ])("must be given again if they are a %s, which is not stored", async (name, make) => {
    const { agent } = agentWith([OSLO, "Done."], PAUSES);
    const options = make();
    const paused = await agent.run("Hi", options);
    expect((await agent.runs.load(paused.runId)).state).not.toContain("sk-tenant");
    await expect(agent.resume(paused.runId, decide(paused, true))).rejects.toThrow(name);
    expect((await agent.resume(paused.runId, decide(paused, true), options)).content).toBe("Done.");
  });

  test.each([{ model: [] }, { model: "nosuch/model" }, { system: 1 }, { tokenBudget: 0 }, { settings: { topP: 2 } }])(
    "can't be %j",
    (options) => expect(agentWith([]).agent.run("Hi", options)).rejects.toMatchObject({ code: "invalid_config" }),
  );
});
