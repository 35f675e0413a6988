import { PostgresMemory, PostgresRunStore } from "@toolsure/postgres";
import { MockProvider, RunConflictError, tool, UniversalAgent } from "toolsure";
import { expect, it, onTestFinished } from "vitest";

/** Agents that share nothing but one schema of the database, as replicas do. */
function replicas(count, { timeoutMs, now } = {}) {
  const where = [process.env.TOOLSURE_POSTGRES_URL, { schema: `outside_${crypto.randomUUID().slice(0, 8)}` }];
  const replies = ({ messages }) => {
    const { role, content } = messages.at(-1);
    return role === "tool" ? `Heard: ${content}` : { toolCalls: [{ name: "locate" }] };
  };
  return Array.from({ length: count }, () => {
    const [runs, memory] = [new PostgresRunStore(...where), new PostgresMemory(...where)];
    for (const store of [runs, memory]) onTestFinished(() => store.close());
    const tools = [tool({ name: "locate", timeoutMs })];
    return new UniversalAgent({ model: new MockProvider({ replies }), tools, runs, memory, now });
  });
}

const SESSION = { sessionId: "s", principal: "ada" };

it("a call that one agent sent out is answered in another", async () => {
  const [one, other] = replicas(2);
  const { runId, pending } = await one.run("Where am I?", SESSION);
  const [{ id }] = pending;
  expect(await other.runs.list({ status: "paused" })).toMatchObject([{ runId, pending: [{ id, kind: "result" }] }]);
  // PostgreSQL's text can't hold a NUL, and a browser may send one.
  const done = await other.resume(runId, { [id]: { output: "Os\0lo" } });
  expect(done).toMatchObject({ status: "done", content: "Heard: Os\0lo", usage: { toolCalls: 1 } });
  const results = (await one.memory.load(SESSION)).filter(({ role }) => role === "tool");
  expect(results).toMatchObject([
    { callId: id, waitsIn: runId },
    { settles: id, content: "Os\0lo" },
  ]);
});

it("of results that race, the model and memory get exactly one", async () => {
  const agents = replicas(4);
  for (let round = 0; round < 5; round++) {
    const session = { sessionId: `race ${round}` };
    const { runId, pending } = await agents[0].run("Where am I?", session);
    const answer = (agent, at) => agent.resume(runId, { [pending[0].id]: { output: `city ${at}` } });
    const outcomes = await Promise.allSettled(agents.map(answer));
    const winner = outcomes.findIndex(({ status }) => status === "fulfilled");
    expect(outcomes.map(({ value, reason }) => value?.content ?? reason.constructor)).toEqual(
      agents.map((_, at) => (at === winner ? `Heard: city ${winner}` : RunConflictError)),
    );
    const settled = (await agents[0].memory.load(session)).filter(({ settles }) => settles);
    expect(settled).toMatchObject([{ content: `city ${winner}` }]);
  }
  expect(agents.flatMap(({ model }) => model.requests)).toHaveLength(10);
});

it("a result that comes too late is a timeout", async () => {
  let time = Date.now();
  const [one, other] = replicas(2, { timeoutMs: 60_000, now: () => time });
  const { runId, pending } = await one.run("Where am I?", SESSION);
  time += 60_000;
  const { content } = await other.resume(runId, { [pending[0].id]: { output: "Oslo" } });
  expect(content).toContain("No result came");
});
