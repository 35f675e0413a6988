import { describe, expect, test } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { ConversationBuffer, ProviderError, UniversalAgent } from "./index.ts";

const remembering = (replies, options) =>
  agentWith(replies, { memory: new ConversationBuffer(), retry: false, ...options });

async function stopAfter(deltas, stream) {
  let seen = 0;
  for await (const { type } of stream) if (type === "delta" && ++seen === deltas) break;
}

describe.each([true, false])("a stopped turn (native: %s)", (native) => {
  test("keeps the question and the partial answer, and the model is told of the stop", async () => {
    const { agent, model } = remembering(["The parcel is in Oslo.", "Sure."], { mock: { native, chunkSize: 5 } });
    await stopAfter(2, agent.stream("Where is it?", { runId: "r" }));
    expect(await agent.memory.load()).toEqual([
      { role: "user", content: "Where is it?" },
      { role: "assistant", content: "The parcel", interrupted: "stopped", runId: "r" },
    ]);
    await agent.run("Go on.");
    expect(model.requests[1].messages[1].content).toMatch(/The parcel(\n|\\n)\[This reply was stopped\.\]/);
  });
});

describe("a failed turn", () => {
  const breaking = (...texts) => ({
    specVersion: 1,
    name: "acme",
    model: "m",
    capabilities: () => ({ nativeTools: true, constrainedDecoding: false }),
    async *stream() {
      yield { type: "text", text: texts.shift() };
      throw new ProviderError("Down.", { status: 503 });
    },
  });

  test("keeps the text of its last try alone, in memory and on the error", async () => {
    const retry = { maxAttempts: 2, initialDelayMs: 0 };
    const agent = new UniversalAgent({
      model: breaking("First try", "Second try"),
      retry,
      memory: new ConversationBuffer(),
    });
    const { messages } = await agent.run("Hi").catch((error) => error);
    expect(messages).toMatchObject([{ content: "Hi" }, { content: "Second try", interrupted: "failed" }]);
    expect(await agent.memory.load()).toEqual(messages);

    const again = agentWith(["Whole."]);
    await again.agent.run(messages);
    expect(again.model.requests[0].messages).toEqual([{ role: "user", content: "Hi" }]);
  });

  test("that got no reply is not taken for a request that still stands", async () => {
    const { agent, model } = remembering([new ProviderError("Down.", { status: 503 }), "Hello."]);
    await expect(agent.run("Delete it all.")).rejects.toThrow("Down.");
    await agent.run("Hi");
    expect(model.requests[1].messages).toEqual([
      { role: "user", content: "Delete it all." },
      { role: "assistant", content: "[This reply broke off with an error.]" },
      { role: "user", content: "Hi" },
    ]);
  });

  test("is not sent again if the provider refused its question", async () => {
    const { agent, model } = remembering([
      new ProviderError("Filtered.", { reason: "refusal", status: 400 }),
      "Hello.",
    ]);
    await expect(agent.run("Something vile")).rejects.toThrow("Filtered.");
    await agent.run("Hi");
    expect(JSON.stringify(model.requests.at(-1).messages)).not.toContain("vile");
    expect((await agent.memory.load())[0]).toMatchObject({ content: "Something vile", interrupted: "refused" });
  });

  test("goes on under a marked note when its run is resumed", async () => {
    const { agent, model } = remembering([new ProviderError("Down.", { status: 503 }), "Hello."]);
    await expect(agent.run("Hi", { runId: "r" })).rejects.toThrow("Down.");
    await agent.resume("r");
    expect(model.requests[1].messages).toEqual([{ role: "user", content: "Hi" }]);
    expect(await agent.memory.load()).toMatchObject([
      { content: "Hi", interrupted: "failed" },
      { role: "user", note: true, runId: "r", content: expect.stringContaining("not from the user") },
      { content: "Hello." },
    ]);
  });
});

test("a run that was aborted before it began leaves nothing", async () => {
  const { agent } = remembering(["Hello."]);
  await expect(agent.run("Hi", { signal: AbortSignal.abort() })).rejects.toMatchObject({ code: "aborted" });
  expect(await agent.memory.load()).toEqual([]);
});

describe("a person's refusal", () => {
  const guard = { tools: { pay: { action: "approve" } } };
  const PAYS = [callOf("pay", { to: "x" }), "I can't.", "Hello."];
  const word = { approved: false, by: "ada", reason: "Ask for the receipt first." };
  const refuse = {
    "in a pause": async (agent) => {
      const paused = await agent.run("Pay.");
      return agent.resume(paused.runId, decide(paused, word), { returnTrace: true });
    },
    "by an approver": (agent) => agent.run("Pay.", { returnTrace: true }),
  };

  test.each([
    ["in a pause", "pause"],
    ["by an approver", () => word],
  ])("%s gives the model the reason, and the app who and when", async (how, approve) => {
    const { agent, model } = remembering(PAYS, { tools: [spied("pay")], guard, approve, now: () => 5 });
    const { messages, trace } = await refuse[how](agent);
    expect(model.requests[1].messages.at(-1).content).toBe(
      'The call to "pay" was denied, and did not run. Go on without it. The person who refused it said: Ask for the receipt first.',
    );
    expect(messages.at(-2)).toMatchObject({ denied: true, approval: { ...word, at: 5 } });
    expect(trace.find(({ type }) => type === "decision").decision.approval).toEqual({ ...word, at: 5 });
    await agent.run("Hi");
    expect(JSON.stringify(model.requests)).not.toContain("ada");
  });

  test("is not what an expiry looks like", async () => {
    let now = 0;
    const { agent } = remembering(PAYS, { tools: [spied("pay")], guard, approve: "pause", now: () => now });
    const paused = await agent.run("Pay.");
    now = paused.pending[0].expiresAt;
    const result = (await agent.resume(paused.runId, decide(paused, true))).messages.at(-2);
    expect([result.content, result.approval]).toEqual([
      'The call to "pay" was denied, and did not run. Go on without it.',
      undefined,
    ]);
  });
});
