import { describe, expect, test, vi } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { ConversationBuffer, ProviderError, SummaryWindowMemory, TokenWindowMemory, UniversalAgent } from "./index.ts";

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
      'The call to "pay" was denied, and did not run. Go on without it. The reason given for refusing it: Ask for the receipt first.',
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

describe("a question that can't be sent", () => {
  const LONG = "vile ".repeat(2000);
  const filtered = () => new ProviderError("Filtered.", { reason: "refusal", status: 400 });

  test.each([{ tokenBudget: 1000 }, { costBudget: 1, prices: { mock: { input: 1000, output: 0 } } }])(
    "within %j does not fail the later turns too",
    async (budget) => {
      const { agent } = remembering(["Hello."], budget);
      await expect(agent.run(LONG)).rejects.toMatchObject({ code: "budget_exceeded" });
      expect((await agent.run("Hi")).content).toBe("Hello.");
    },
  );

  test("is sent again once its run has gone on", async () => {
    const { agent, model } = remembering(() => "Ok.", { tokenBudget: 1000 });
    await expect(agent.run(LONG, { runId: "r" })).rejects.toThrow("tokenBudget");
    await agent.resume("r", {}, { tokenBudget: 9000 });
    await agent.run("Hi", { tokenBudget: 9000 });
    expect(model.requests.at(-1).messages[0].content).toBe(LONG);
  });

  test("is left out of a history that the app keeps, unless it is asked again", async () => {
    const { agent, model } = agentWith([filtered(), "Hello.", "Fine."], { retry: false });
    const { messages } = await agent.run("Something vile").catch((error) => error);
    await agent.run([...messages, { role: "user", content: "Hi" }]);
    await agent.run(messages);
    expect(model.requests.map((request) => JSON.stringify(request).includes("vile"))).toEqual([true, false, true]);
  });

  test("takes no room in a window", async () => {
    const memory = new TokenWindowMemory({ maxTokens: 500 });
    const { agent, model } = remembering(["Hello, Ann.", filtered(), "Ann."], { memory });
    await agent.run("I am Ann.");
    await expect(agent.run(LONG)).rejects.toThrow("Filtered.");
    await agent.run("Who am I?");
    expect(model.requests.at(-1).messages[0].content).toBe("I am Ann.");
  });

  test("is in no request for a summary, which says that a reply was stopped", async () => {
    const memory = new SummaryWindowMemory({ maxTokens: 400 });
    await memory.append({}, [{ role: "user", content: "Something vile", interrupted: "refused", runId: "r" }]);
    await memory.append({}, [
      { role: "user", content: "Where is it?" },
      { role: "assistant", content: "In Os", interrupted: "stopped" },
    ]);
    await memory.append({}, [{ role: "user", content: "word ".repeat(250) }]);
    const { agent, model } = remembering(() => "Ok.", { memory });
    await agent.run("Hi");
    expect(JSON.stringify(model.requests)).not.toContain("vile");
    expect(model.requests[0].messages[0].content).toContain('assistant (stopped): "In Os"');
  });

  test("for its PDF does not fail the later turns too", async () => {
    const { agent } = remembering(["Hello."], { mock: { files: [] } });
    await expect(agent.run([{ type: "file", data: btoa("%PDF-1.4"), mediaType: "application/pdf" }])).rejects.toThrow(
      "extractPdf",
    );
    expect((await agent.run("Hi")).content).toBe("Hello.");
  });
});

describe("a stop", () => {
  test("after a call is told to the model too", async () => {
    const { agent, model } = remembering([callOf("get_weather", { city: "Oslo" }), "Hello."]);
    const stop = new AbortController();
    await expect(
      agent.run("Oslo, then Rome", { signal: stop.signal, onToolResult: () => stop.abort() }),
    ).rejects.toThrow();
    await agent.run("Hi");
    expect(model.requests.at(-1).messages.slice(2)).toMatchObject([
      { role: "tool" },
      { role: "assistant", content: "[This reply was stopped.]" },
      { content: "Hi" },
    ]);
  });

  test("while a summary is written keeps the question, and begins no other summary", async () => {
    const stop = new AbortController();
    const summarize = vi.fn(async ({ signal }) => {
      stop.abort();
      signal?.throwIfAborted();
      return "Words.";
    });
    const memory = new SummaryWindowMemory({ maxTokens: 400, summarize });
    await memory.append({}, [{ role: "user", content: "word ".repeat(300) }]);
    await expect(remembering([], { memory }).agent.run("Hi", { signal: stop.signal })).rejects.toThrow();
    expect(summarize).toHaveBeenCalledOnce();
    expect((await memory.store.load()).at(-1)).toMatchObject({ content: "Hi", interrupted: "stopped" });
  });

  test("keeps none of a sub-agent's words as the answer", async () => {
    const tools = [agentWith(["The parcel is in Oslo."], { mock: { chunkSize: 5 } }).agent.asTool()];
    const { agent } = remembering([callOf("agent", { input: "Find it." })], { tools });
    await stopAfter(2, agent.stream("Where is it?"));
    const stored = await agent.memory.load();
    expect(stored.at(-1)).toMatchObject({ role: "tool", interrupted: "stopped" });
    expect(JSON.stringify(stored)).not.toContain("parcel");
  });

  test.each(["tool_call", "decision", "tool_result", "delta"])(
    "at the %s after an approval leaves a call that runs once",
    async (last) => {
      const pay = spied("pay", { needsApproval: true });
      const reply = ({ messages }) => (messages.length > 1 ? "Paid." : callOf("pay", { to: "x" }));
      const { agent } = remembering(reply, { tools: [pay], approve: "pause" });
      const paused = await agent.run("Pay.");
      for await (const { type } of agent.resumeStream(paused.runId, decide(paused, true))) if (type === last) break;
      expect((await agent.resume(paused.runId, decide(paused, true))).content).toBe("Paid.");
      expect(pay.execute).toHaveBeenCalledOnce();
    },
  );
});
