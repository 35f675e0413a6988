import {
  ConfigError,
  ConversationBuffer,
  InMemoryRunStore,
  RunConflictError,
  tool,
  toolResult,
  UniversalAgent,
} from "toolsure";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { counted, failure, soon, withoutIds } from "../test/probes.ts";
import { calls, resultsOf, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";
import { payloadsIn, TemporalAgent } from "./index.ts";

const { serve, histories } = cluster;
const locate = tool({ name: "locate", parameters: z.object({ exact: z.boolean().default(false) }) });
const asksPlace = (options = {}) =>
  new UniversalAgent({ model: scripted(calls("locate")), tools: [locate], ...options });

describe.concurrent("a tool that is answered from outside", () => {
  test("pauses the run, and takes its result once, from any client", async () => {
    const agent = asksPlace({ model: scripted(calls("locate", ["locate", { exact: true }])) });
    const { remote, client, taskQueue } = await serve(agent);
    const other = new TemporalAgent({ client, taskQueue, agent: "main" });
    const answers = ({ pending: [one, two] }) => ({
      [one.id]: { output: { city: "Oslo" } },
      [two.id]: { error: "No GPS." },
    });
    const paused = await remote.run("Where am I?");
    const { runId, pending } = paused;
    expect(pending).toMatchObject([false, true].map((exact) => ({ kind: "result", tool: "locate", args: { exact } })));
    expect((await other.runs.load(runId)).pending).toEqual(pending);
    await expect(other.resume(runId, { [pending[0].id]: true })).rejects.toThrow(/waits for its result/);

    const done = await other.resume(runId, answers(paused));
    expect(resultsOf(done)).toEqual(['{"city":"Oslo"}', "The call failed: No GPS."]);
    const local = await agent.run("Where am I?");
    expect(withoutIds(done)).toEqual(withoutIds(await agent.resume(local.runId, answers(local))));
    await expect(remote.resume(runId, answers(paused))).rejects.toThrow(RunConflictError);
  });

  test("is approved first, which no result can stand in for, and its message says by whom", async () => {
    const { remote } = await serve(
      asksPlace({ guard: { tools: { locate: { action: "approve" } } }, approve: "pause" }),
    );
    const {
      runId,
      pending: [{ id, kind }],
    } = await remote.run("Where am I?");
    expect(kind).toBeUndefined();
    await expect(remote.resume(runId, { [id]: { output: "Oslo" } })).rejects.toThrow(ConfigError);
    expect((await remote.resume(runId, { [id]: { approved: true, by: "ada" } })).pending).toMatchObject([
      { id, kind: "result" },
    ]);
    const { messages } = await remote.resume(runId, { [id]: { output: "Oslo" } });
    expect(messages[2]).toMatchObject({
      content: "Oslo",
      approval: { approved: true, by: "ada", at: expect.any(Number) },
    });
  });

  test("times out by itself, and refuses a result after that", async () => {
    const { remote } = await serve(asksPlace({ tools: [tool({ name: "locate", timeoutMs: 500 })] }));
    const { runId } = await remote.start("Where am I?");
    await soon(async () => expect(await remote.runs.load(runId)).toMatchObject({ status: "done" }));
    const { messages } = await remote.resume(runId);
    expect(messages[2]).toMatchObject({ isError: true, content: expect.stringContaining("No result came") });
    await expect(remote.resume(runId, { [messages[2].callId]: { output: 1 } })).rejects.toThrow(RunConflictError);
  });

  test("can be cancelled, and memory learns that its outcome is unknown", async () => {
    const memory = new ConversationBuffer();
    const { remote } = await serve(asksPlace({ memory }));
    const {
      runId,
      pending: [{ id }],
    } = await remote.run("Where am I?");
    expect(await remote.cancel(runId)).toBe(true);
    expect((await memory.load({ sessionId: "default" })).at(-1)).toMatchObject({
      settles: id,
      content: expect.stringContaining("outcome is unknown"),
      interrupted: "stopped",
    });
    await expect(remote.resume(runId, { [id]: { output: "Oslo" } })).rejects.toThrow("cancelled");
  });

  test("waits inside a sub-agent, through new histories", async () => {
    const look = counted("look");
    const inner = asksPlace({
      model: scripted(calls("locate"), calls("look"), calls("locate"), "Found."),
      tools: [locate, look],
    });
    const agent = new UniversalAgent({
      model: scripted(calls(["agent", { input: "Find." }], "locate")),
      tools: [inner.asTool(), locate],
    });
    const { remote } = await serve(agent, { continueAsNewAfter: 1 });
    let result = await remote.run("Go.");
    const counts = [];
    while (result.status === "paused") {
      counts.push(result.pending.length);
      result = await remote.resume(result.runId, { [result.pending[0].id]: { output: `answer ${counts.length}` } });
    }
    expect([counts, resultsOf(result), look.execute.mock.calls.length]).toEqual([[2, 2, 1], ["Found.", "answer 3"], 1]);
    expect((await histories(result.runId)).length).toBeGreaterThan(2);
  });

  test.each([false, true])("has its result cut to the agent's limit (external storage: %s)", async (stores) => {
    const dataConverter = stores ? { externalStorage: payloadsIn(new InMemoryRunStore()) } : undefined;
    const agent = asksPlace({ limits: { toolResultChars: 500, keptResultChars: 2000 } });
    const { remote } = await serve(agent, { dataConverter });
    const answered = async (on) => {
      const { runId, pending } = await on.run("Where am I?");
      return (await on.resume(runId, { [pending[0].id]: { output: "word ".repeat(600_000) } })).messages[2];
    };
    const [there, here] = [await answered(remote), await answered(agent)];
    expect(there.content.length).toBeLessThan(1000);
    expect([there.content, there.rest]).toEqual([here.content, stores ? here.rest : undefined]);
  });

  test("goes on waiting if its result does not fit in Temporal", async () => {
    const { remote } = await serve(asksPlace());
    const image = (bytes) => [{ type: "image", mediaType: "image/png", data: "A".repeat(bytes) }];
    const {
      runId,
      pending: [{ id }],
    } = await remote.run([{ role: "user", content: image(400_000) }]);
    for (const bytes of [1_200_000, 3_000_000]) {
      const error = await failure(remote.resume(runId, { [id]: { output: toolResult({ content: image(bytes) }) } }));
      expect(error).toMatchObject({ code: "limit_exceeded", message: expect.stringContaining("result") });
    }
    expect(resultsOf(await remote.resume(runId, { [id]: { output: "Oslo" } }))).toEqual(["Oslo"]);
  });
});
