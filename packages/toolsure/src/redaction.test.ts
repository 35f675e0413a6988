import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { agentWith, callOf, eventsOf } from "../test/scripted-agent.ts";
import { ConversationBuffer, FileTracer, Guard, PrintTracer, tool } from "./index.ts";

const SECRETS = /pw-4711|tk-0815/;
const parameters = { type: "object", additionalProperties: true };
const toolOf = (name, execute) => tool({ name, description: name, parameters, execute });
const logIn = toolOf("log_in", () => ({ access_token: "tk-0815", max_tokens: 77 }));
const fetchPage = toolOf("fetch_page", () => "A page.");
const LOG_IN = callOf("log_in", { user: "ann", password: "pw-4711" });
const FETCH = callOf("fetch_page", { url: "https://example.com/tk-0815" });
const shown = (value) => inspect(value, { depth: null });

function watching() {
  const seen = [];
  const note = (item) => seen.push(item);
  return { seen, tracer: { trace: (start) => note(start) && { event: note, failed: note } } };
}

test.each([true, false])("no trace holds a well-known secret (native: %s)", async (native) => {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-secrets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, printed] = [join(folder, "runs.jsonl"), []];
  const tracer = [new FileTracer(file), new PrintTracer({ write: (line) => printed.push(line) })];
  const replies = [LOG_IN, FETCH, "I used pw-4711 and got tk-0815."];
  const { agent } = agentWith(replies, { tools: [logIn, fetchPage], tracer, mock: { native } });
  const { trace } = await agent.run("Go", { returnTrace: true, metadata: { apiKey: "pw-4711" } });
  for (const record of [readFileSync(file, "utf8"), printed.join("\n"), shown(trace)]) {
    expect(record).not.toMatch(SECRETS);
    expect(record).toMatch(/max_tokens\W+77/);
  }
});

test("the app, the tool and the model get the real values, and a tracer still gets every delta", async () => {
  const { seen, tracer } = watching();
  const given = [];
  const tools = [toolOf("log_in", (args) => given.push(args) && { token: "tk-0815" })];
  const { agent, model } = agentWith([LOG_IN, "It is tk-0815."], { tools, tracer, mock: { chunkSize: 2 } });
  const events = await eventsOf(agent.stream("Go"));
  expect(shown([events, given, model.requests])).not.toContain("[redacted]");
  expect(events.at(-1).result.content).toBe("It is tk-0815.");
  const deltas = (all) => all.filter(({ type }) => type === "delta");
  expect(deltas(seen).length).toBeGreaterThan(1);
  expect(deltas(seen)).toEqual(deltas(events));
  expect(shown(seen)).not.toMatch(SECRETS);
});

test("a call that waits shows its secret to the approver, and not to a tracer", async () => {
  const { seen, tracer } = watching();
  const guard = { tools: { log_in: { action: "approve" } } };
  const { pending } = await agentWith([LOG_IN], { tools: [logIn], tracer, guard, approve: "pause" }).agent.run("Go");
  expect(pending[0].args.password).toBe("pw-4711");
  expect(shown(seen)).not.toMatch(SECRETS);
});

test("a tracer gets a masked copy of a denial's reason and of the run's error", async () => {
  const { seen, tracer } = watching();
  const guard = { tools: { log_in: { validate: ({ password }) => `${password} is weak` } } };
  const { agent } = agentWith([LOG_IN, new TypeError("pw-4711 broke it")], { tools: [logIn], tracer, guard });
  const error = await agent.run("Go").catch((thrown) => thrown);
  expect(error.message).toContain("pw-4711 broke it");
  expect(seen.at(-1)).toMatchObject({ code: error.code, message: expect.stringContaining("[redacted] broke it") });
  expect(shown(seen)).not.toMatch(SECRETS);
});

test("what holds no secret reaches a tracer as it is", async () => {
  const { seen, tracer } = watching();
  const thrown = new RangeError("Too far.");
  await agentWith([LOG_IN, "Ok"], { tools: [toolOf("log_in", () => Promise.reject(thrown))], tracer }).agent.run("Go");
  expect(seen.find(({ type }) => type === "tool_result").error).toBe(thrown);
});

test("the audit log masks a secret that a result gave and a later call holds under another key", async () => {
  const events = [];
  const guard = new Guard({ defaultAction: "allow" }, { onAudit: (event) => events.push(event) });
  await agentWith([LOG_IN, FETCH, "Ok"], { tools: [logIn, fetchPage], guard }).agent.run("Go");
  expect(events[1].args).toEqual({ url: "https://example.com/[redacted]" });
});

test("audit.reveal holds for traces too", async () => {
  const guard = { defaultAction: "allow", audit: { reveal: ["*_token"] } };
  const { trace } = await agentWith([LOG_IN, "Ok"], { tools: [logIn], guard }).agent.run("Go", { returnTrace: true });
  expect(shown(trace).match(new RegExp(SECRETS, "g"))).toEqual(["tk-0815", "tk-0815"]);
});

test("a trace masks a secret of an earlier turn, under whatever key it recurs", async () => {
  const { agent } = agentWith([LOG_IN, "Ok", FETCH, "Ok"], {
    tools: [logIn, fetchPage],
    memory: new ConversationBuffer(),
  });
  await agent.run("Log in.");
  const { trace } = await agent.run("Fetch it.", { returnTrace: true });
  expect(trace.find(({ type }) => type === "tool_call").args).toEqual({ url: "https://example.com/[redacted]" });
});
