import { AbortError, MockProvider, tool, UniversalAgent } from "toolsure";
import { expect, it, vi } from "vitest";
import { freshSchema, openStores, url } from "../test/server.ts";

const ANN = { principal: "ann", sessionId: "chat" };
const approveAll = ({ pending }) => Object.fromEntries(pending.map(({ id }) => [id, true]));

/** Two agents that share nothing but the database. Their model calls the tool that a question names. */
function replicas() {
  const schema = freshSchema();
  const refund = vi.fn(() => "refunded");
  const slow = vi.fn((_, { signal }) => new Promise((resolve) => signal.addEventListener("abort", resolve)));
  const replies = ({ messages }) => {
    const { role, content } = messages.at(-1);
    return role === "user" && content !== "Hello" ? { toolCalls: [{ name: content, args: {} }] } : "ok";
  };
  const [here, there] = [0, 1].map(() => {
    const { memory, runs } = openStores(url, { schema });
    return new UniversalAgent({
      model: new MockProvider({ replies }),
      tools: [tool({ name: "refund", execute: refund }), tool({ name: "slow", execute: slow })],
      guard: { defaultAction: "allow", tools: { refund: { action: "approve" } } },
      approve: "pause",
      memory,
      runs,
      runLeaseMs: 2000,
    });
  });
  return { here, there, refund, slow };
}

it.each([
  ["a short", "dropped"],
  ["a very long", "dropped".repeat(50)],
])("cancels another agent's pause that has %s id, and keeps the later part of a kept turn", async (_, runId) => {
  const { here, there, refund } = replicas();
  const kept = await here.run("refund", ANN);
  const dropped = await here.run("refund", { ...ANN, runId });
  await there.resume(kept.runId, approveAll(kept));

  expect(await there.rewind(ANN)).toMatchObject({ turns: 1, cancelled: [runId] });
  await expect(here.resume(runId, approveAll(dropped))).rejects.toThrow("it has been cancelled");
  await here.cancel(runId);
  expect(refund).toHaveBeenCalledOnce();
  const results = (await here.memory.load(ANN)).filter(({ role }) => role === "tool");
  expect(results).toMatchObject([{ waitsIn: kept.runId }, { content: "refunded" }]);
  expect(await here.runs.list({ status: "paused" })).toEqual([]);
});

it("stops a run that is live in another agent, which then stores nothing", async () => {
  const { here, there, slow } = replicas();
  const { messages } = await here.run("Hello", ANN);
  const live = here.run("slow", { ...ANN, runId: "live" }).catch((error) => error);
  await vi.waitFor(() => expect(slow).toHaveBeenCalled(), 10_000);

  expect(await there.rewind(ANN)).toMatchObject({ turns: 1, cancelled: ["live"] });
  expect(await live).toBeInstanceOf(AbortError);
  expect(await here.memory.load(ANN)).toEqual(messages);
});
