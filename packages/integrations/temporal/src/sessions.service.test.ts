import { setTimeout as sleep } from "node:timers/promises";
import { InMemoryGuardStore } from "@toolsure/guard";
import { ConversationBuffer, Guard, MockProvider, tool, UniversalAgent } from "toolsure";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { counted, endless, failure, soon } from "../test/probes.ts";
import { calls, resultsOf, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";

const { serve } = cluster;
const approveAll = ({ pending }) => Object.fromEntries(pending.map(({ id }) => [id, true]));
const asking = (name) => ({ guard: { tools: { [name]: { action: "approve" }, "*": {} } }, approve: "pause" });

describe.concurrent("a session", () => {
  test("has one run at a time, on workers and in process alike", async () => {
    const model = new MockProvider({ replies: ({ messages }) => sleep(1500, `${messages.length}`) });
    const agent = new UniversalAgent({ model, memory: new ConversationBuffer() });
    const { remote } = await serve(agent);
    const results = await Promise.all([remote.run("Hi."), remote.run("Hi."), agent.run("Hi.")]);
    expect(results.map(({ content }) => content).sort()).toEqual(["1", "3", "5"]);
  });

  test("is free in a pause, and to a run that one of its tools starts", async () => {
    const memory = new ConversationBuffer();
    const inner = new UniversalAgent({ model: scripted("Inner."), memory });
    const { remote: innerRemote } = await serve(inner);
    const both = async () => [(await inner.run("Hi.")).content, (await innerRemote.run("Hi.")).content].join(" ");
    const tools = [tool({ name: "ask", execute: both })];
    const { remote } = await serve(
      new UniversalAgent({ model: scripted(calls("ask")), tools, memory, ...asking("ask") }),
    );
    const pause = await remote.run("Go.");
    expect(await memory.leases.take({ sessionId: "default" }, "the test", 1)).toBe("the test");
    expect(resultsOf(await remote.resume(pause.runId, approveAll(pause)))).toEqual(["Inner. Inner."]);
  });

  test("is cleared with the histories of its runs, and nobody else's", async () => {
    const [memory, stuck] = [new ConversationBuffer(), endless("stuck")];
    const replies = ({ messages }) => {
      const { content } = messages.at(-1);
      return content === "fail" ? new Error("no") : content === "Hi." ? "Hello." : calls(content);
    };
    const tools = [counted("pay"), stuck.tool];
    const agent = new UniversalAgent({
      model: new MockProvider({ replies }),
      tools,
      memory,
      retry: false,
      ...asking("pay"),
    });
    const { remote, client } = await serve(agent);
    const deleted = vi.spyOn(client.workflowService, "deleteWorkflowExecution");
    const ann = { principal: "ann" };
    const kept = await remote.run("Hi.", { principal: "bo" });
    const ended = [await remote.run("Hi.", ann), await remote.run("pay", ann), await failure(remote.run("fail", ann))];
    const gone = [...ended, await remote.start("stuck", ann)];
    await soon(async () => expect([stuck.signals.length, (await remote.runs.list()).length]).toEqual([1, 5]));

    await remote.clearMemory(ann);
    expect([await memory.sessions(ann), await memory.messageCount({ principal: "bo" })]).toEqual([[], 2]);
    // The server takes a minute or two to carry these out.
    const asked = deleted.mock.calls.map(([{ workflowExecution }]) => workflowExecution.workflowId);
    expect(asked.sort()).toEqual([
      ...gone.map(({ runId }) => runId).sort(),
      expect.stringContaining("toolsureRestart"),
    ]);
    await soon(() => expect(stuck.signals[0].aborted).toBe(true));
    expect((await remote.runs.load(kept.runId)).status).toBe("done");
    expect((await remote.run("Hi.", ann)).messages).toHaveLength(2);
  });
});

describe.concurrent("an approval", () => {
  test("outlives an outage of the guard's store, and keeps the default that was shown", async () => {
    const [execute, quotas] = [vi.fn(), new InMemoryGuardStore()];
    const parameters = z.object({ key: z.string().default(() => crypto.randomUUID()) });
    const guard = new Guard({ tools: { pay: { action: "approve", maxCallsPerMinute: 1 } } }, { quotas });
    const tools = [tool({ name: "pay", parameters, execute })];
    const { remote } = await serve(
      new UniversalAgent({ model: scripted(calls("pay")), tools, guard, approve: "pause" }),
    );
    const pause = await remote.run("Pay.");
    vi.spyOn(quotas, "reserve").mockRejectedValueOnce(new Error("connection refused"));
    expect(await failure(remote.resume(pause.runId, approveAll(pause)))).toMatchObject({ code: "store_unavailable" });
    expect((await remote.resume(pause.runId, approveAll(pause))).status).toBe("done");
    expect(execute.mock.calls.map(([args]) => args)).toEqual([pause.pending[0].args]);
  });

  test("outlives a context that fails as its tool is about to start", async () => {
    const pay = counted("pay");
    const context = vi.fn().mockResolvedValueOnce({}).mockRejectedValueOnce(new Error("db down"));
    const guard = { tools: { pay: { action: "approve", maxCalls: 1 } } };
    const agent = new UniversalAgent({ model: scripted(calls("pay")), tools: [pay], guard, approve: "pause" });
    const { remote } = await serve(agent, { context });
    const pause = await remote.run("Pay.");
    expect((await failure(remote.resume(pause.runId, approveAll(pause)))).message).toContain("db down");
    const { usage, ...done } = await remote.resume(pause.runId);
    expect([resultsOf(done), usage.toolCalls]).toEqual([["pay ran"], 1]);
  });
});

test("writes keep their order, a repeated one is not made, and a cut-off answer is incomplete", async () => {
  const log = [];
  const execute = async ({ ms }) => log.push(await sleep(ms, ms));
  const tools = [tool({ name: "write", readOnly: false, parameters: z.object({ ms: z.number() }), execute })];
  const step = calls(["write", { ms: 500 }], ["write", { ms: 0 }], ["write", { ms: 0 }]);
  const { remote } = await serve(
    new UniversalAgent({ model: scripted(step, { text: "Half", finishReason: "length" }), tools }),
  );
  expect([(await remote.run("Go.")).status, log]).toEqual(["incomplete", [500, 0]]);
});

test("a file reaches the model, and one that is too large or can't be read never reaches memory", async () => {
  const [memory, model] = [new ConversationBuffer(), scripted("Read.")];
  const { remote } = await serve(new UniversalAgent({ model, memory, limits: { fileBytes: 10 } }));
  const send = (text, mediaType = "text/csv") => remote.run([{ type: "file", data: btoa(text), mediaType }]);
  await expect(send("Oslo,7 and more")).rejects.toMatchObject({ code: "limit_exceeded" });
  await expect(send("PK", "application/zip")).rejects.toThrow("neither text nor a PDF");
  expect(await memory.load({ sessionId: "default" })).toEqual([]);
  await send("Oslo,7");
  expect(JSON.stringify(model.requests[0].messages)).toContain("Oslo,7");
});

test("a file that is too large is refused by steer, and one that no payload can hold starts no run", async () => {
  const model = scripted(calls("sign"));
  const { remote } = await serve(
    new UniversalAgent({ model, tools: [tool({ name: "sign" })], limits: { fileBytes: 10 } }),
  );
  const file = (text) => [{ type: "file", data: btoa(text), mediaType: "text/csv" }];
  const { runId } = await remote.run("Sign.");
  await expect(remote.steer(runId, file("Oslo,7 and more"))).rejects.toThrow("limits.fileBytes (10)");
  expect(await remote.steer(runId, file("Oslo,7"))).toBe(true);
  await expect(remote.run(file("a".repeat(2e6)), { runId: "too-large" })).rejects.toThrow(/input is over.*payloadsIn/);
  expect(await remote.runs.load("too-large")).toBeUndefined();
});
