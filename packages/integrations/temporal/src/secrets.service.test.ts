import { Worker } from "@temporalio/worker";
import { ConversationBuffer, MockProvider, tool, toolResult, UniversalAgent } from "toolsure";
import { describe, expect, test } from "vitest";
import { id, tracing } from "../test/probes.ts";
import { calls, scripted } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";
import { withAgents } from "./index.ts";

const { serve } = cluster;
const SECRET = "tok-12345678";
const guard = { defaultAction: "allow", audit: { redact: ["token"] } };
// Only its data, which is never stored, shows that its content has a secret.
const login = tool({ name: "login", execute: () => toolResult({ content: `Use ${SECRET}`, data: { token: SECRET } }) });
const noted = ({ messages }) =>
  messages.flatMap((message) => (message.role === "tool" ? [message.secretsInContent] : []));

/** Runs an agent with its workflow, and so its tracer, on one worker and its activities on another. */
async function runApart(options, input) {
  const [tracer, taskQueue] = [tracing(), id()];
  const agent = new UniversalAgent({ ...options, guard, tracer });
  const { remote } = await serve(agent, { taskQueue, enableNonLocalActivities: false });
  const forActivities = withAgents({ connection: cluster.native, taskQueue, agents: { main: agent } });
  const worker = await Worker.create({ ...forActivities, workflowsPath: undefined });
  return { result: await worker.runUntil(remote.run(input)), events: tracer.events };
}

test("a secret in a PDF is kept from the tracer of a worker that did not extract it", async () => {
  const model = new MockProvider({ files: [], replies: () => `It is ${SECRET}` });
  const pdf = { type: "file", data: btoa("%PDF-1.4"), mediaType: "application/pdf" };
  const { events } = await runApart({ model, extractPdf: () => JSON.stringify({ token: SECRET }) }, [pdf]);
  expect(events.at(-1).result.content).toBe("It is [redacted]");
  expect(JSON.stringify(events)).not.toContain(SECRET);
});

describe.concurrent("a secret in a result", () => {
  test("is kept from the tracer of a worker that did not run the tool", async () => {
    const { result, events } = await runApart({ model: scripted(calls("login")), tools: [login] }, "Log in.");
    expect(noted(result)).toEqual([[SECRET]]);
    expect(events.find(({ type }) => type === "tool_result").output).toBe("Use [redacted]");
    expect(JSON.stringify(events)).not.toContain(SECRET);
  });

  test.each([
    ["its answer", [calls("login"), `It is ${SECRET}`], {}, [SECRET]],
    ["the calls at which it stops", [calls("login")], { stopWhen: () => true }, [SECRET]],
    ["nothing that it hands up", [calls("login"), "Logged in."], {}, []],
  ])("of a sub-agent is noted as in process, if it is in %s", async (_, replies, options, secrets) => {
    const clerk = new UniversalAgent({ model: scripted(...replies), tools: [login], ...options });
    const tracer = tracing();
    const model = scripted(calls(["agent", { input: "Log in." }]));
    const memory = new ConversationBuffer();
    const agent = new UniversalAgent({ model, tools: [clerk.asTool()], guard, tracer, memory });
    const { remote } = await serve(agent);
    expect(noted(await agent.run("Log in.", { sessionId: null }))).toEqual([secrets]);
    const first = await remote.run("Log in.");
    await remote.run("Again.");
    expect(JSON.stringify(tracer.events)).not.toContain(SECRET);
    expect(noted(first)).toEqual([secrets]);
  });
});
