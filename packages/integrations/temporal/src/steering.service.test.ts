import { ConversationBuffer, MockProvider, tool, UniversalAgent } from "toolsure";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { calls, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";

const { serve, histories } = cluster;
const tools = ["look", "finish"].map((name) => tool({ name, execute: () => "ok" }));
const contents = (messages) => messages.map(({ content }) => content);
const activitiesOf = async (runId) =>
  (await histories(runId)).flatMap(({ events }) =>
    events.flatMap((event) => event.activityTaskScheduledEventAttributes?.activityType.name ?? []),
  );

/** A model that says back the last message. Its answer to "Wait." comes when `goOn` is called. */
function echo() {
  const [asked, held] = [Promise.withResolvers(), Promise.withResolvers()];
  const replies = async ({ messages }) => {
    const { content } = messages.at(-1);
    if (content === "Wait.") await (asked.resolve() ?? held.promise);
    return content === "Look." ? calls("look") : `Heard ${content}`;
  };
  return { model: new MockProvider({ replies }), asked: asked.promise, goOn: held.resolve };
}

describe.concurrent("stopWhen", () => {
  test("ends a workflow, and only an agent that has it pays an activity", async () => {
    const told = [];
    const stopWhen = (step) => told.push(step) > 0 && step.calls[0].name === "finish";
    const model = scripted(calls("look"), calls("finish"));
    const { remote } = await serve(new UniversalAgent({ model, tools, stopWhen, maxSteps: 2 }), {
      context: () => "ann",
    });
    const result = await remote.run("Go.");
    expect(result).toMatchObject({ status: "done", finishReason: "stop_when", stepsTaken: 2 });
    expect(told[1]).toMatchObject({ step: 2, context: "ann", calls: [{ output: "ok" }], usage: result.usage });
    expect(await remote.resume(result.runId)).toEqual(result);
    await expect(remote.run("Go.", { output: z.object({}) })).rejects.toMatchObject({ code: "stopped_before_output" });
    await expect(remote.run("Go.", { stopWhen })).rejects.toThrow("options.stopWhen can't be sent to a worker");

    const plain = await serve(new UniversalAgent({ model, tools }));
    expect(await activitiesOf(result.runId)).toContain("toolsure.shouldStop");
    expect(await activitiesOf((await plain.remote.run("Go.")).runId)).not.toContain("toolsure.shouldStop");
  });
});

describe.concurrent("steer", () => {
  test.each([undefined, 1])("has a workflow answer again (continueAsNewAfter: %s)", async (continueAsNewAfter) => {
    const { model, asked, goOn } = echo();
    const agent = new UniversalAgent({ model, memory: new ConversationBuffer() });
    const { remote } = await serve(agent, { continueAsNewAfter });
    const { runId } = await remote.start("Wait.");
    await asked;
    expect(await remote.steer(runId, "More.")).toBe(true);
    await expect(remote.steer(runId, "x".repeat(1_499_900))).rejects.toMatchObject({ code: "limit_exceeded" });
    goOn();
    expect((await remote.resume(runId)).content).toBe("Heard More.");
    expect(contents(await agent.memory.load())).toEqual(["Wait.", "Heard Wait.", "More.", "Heard More."]);
    expect([await remote.steer(runId, "Late."), await remote.steer("unknown", "Hi.")]).toEqual([false, false]);
  });

  test("reaches a paused workflow", async () => {
    const guard = { tools: { look: { action: "approve" } } };
    const { remote } = await serve(new UniversalAgent({ model: echo().model, tools, guard, approve: "pause" }));
    const { runId, pending } = await remote.run("Look.");
    expect(await remote.steer(runId, "More.")).toBe(true);
    expect((await remote.resume(runId, { [pending[0].id]: true })).content).toBe("Heard More.");
  });

  test("keeps the message of a workflow that is cancelled while it waits for its session", async () => {
    const { model, asked, goOn } = echo();
    const agent = new UniversalAgent({ model, memory: new ConversationBuffer() });
    const { remote } = await serve(agent);
    const first = remote.run("Wait.");
    await asked;
    const { runId } = await remote.start("Second.");
    expect([await remote.steer(runId, "More."), await remote.cancel(runId)]).toEqual([true, true]);
    expect(contents(await agent.memory.load())).toEqual(["Second.", "More."]);
    goOn();
    await first;
  });
});
