import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { agentWith, callOf, calls } from "../../test/scripted-agent.ts";
import { Guard, InMemoryToolCache, PrintTracer, ProviderError, tool } from "../index.ts";

afterEach(() => vi.restoreAllMocks());

function printing(options) {
  const lines = [];
  const write = (line) => lines.push(line.replace(/[\d.]+ m?s\b/, "T"));
  return { lines, tracer: new PrintTracer({ prefix: "", write, ...options }) };
}

const usage = { inputTokens: 10, outputTokens: 5 };
const paris = { ...callOf("get_weather", { city: "Paris" }), usage };

test("a run is printed as its prompt, calls, results, answer and totals", async () => {
  const { lines, tracer } = printing({ prefix: "[agent]" });
  await agentWith([paris, { text: "Sunny.", usage }], { tracer }).agent.run("Weather?", { runId: "r1" });
  expect(lines).toEqual([
    "[agent] #1 run     r1 on mock/mock",
    "[agent] #1 prompt  Weather?",
    '[agent] #1 call    get_weather {"city":"Paris"}',
    "[agent] #1 result  get_weather (T): Sunny in Paris",
    "[agent] #1 answer  Sunny.",
    "[agent] #1 done    2 steps, 30 tokens, T",
  ]);
});

test("an answer that was cut off is printed, and marked incomplete", async () => {
  const { lines, tracer } = printing();
  await agentWith([{ text: "It is 1", finishReason: "length", usage }], { tracer }).agent.run("Hi");
  expect(lines.slice(2)).toEqual(["#1 answer  It is 1", "#1 incomplete 1 step, 15 tokens, T"]);
});

test("by default it prints to the console", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await agentWith(["100%s"], { tracer: new PrintTracer() }).agent.run("Hi");
  expect(log).toHaveBeenCalledWith("[toolsure] #1 answer  100%s");
});

test("a retry, an unknown tool, a denial and a failure each get one line", async () => {
  const { lines, tracer } = printing();
  const replies = [new ProviderError("Busy.", { status: 503 }), calls(["nope", {}], ["get_weather", { city: "Oslo" }])];
  await expect(agentWith(replies, { tracer, guard: { tools: {} }, maxSteps: 1 }).agent.run("Hi")).rejects.toThrow();
  expect(lines.slice(2).map((line) => line.split(":")[0])).toEqual([
    "#1 retry   request_failed",
    "#1 call    nope {}",
    "#1 error   nope",
    '#1 call    get_weather {"city"',
    "#1 denied  get_weather",
    "#1 failed  max_steps",
  ]);
});

test("a cached result and a dry run's would-be denial are marked", async () => {
  const { lines, tracer } = printing();
  const guard = new Guard({ tools: { get_weather: { maxCalls: 1 } } }, { mode: "dry-run" });
  await agentWith([paris, paris, "Ok"], {
    tracer,
    guard,
    cache: new InMemoryToolCache({ tools: ["get_weather"] }),
  }).agent.run("Hi");
  expect(lines.slice(5, 7)).toEqual([
    expect.stringMatching(/^#1 dry run get_weather would be denied: /),
    expect.stringContaining("#1 result  get_weather (cached): Sunny in Paris"),
  ]);
});

test("a pause names what waits, and the resume names the same run", async () => {
  const { lines, tracer } = printing();
  const guard = { tools: { get_weather: { action: "approve" } } };
  const { agent } = agentWith([paris, "Sunny."], { tracer, guard, approve: "pause" });
  const { runId, pending } = await agent.run("Hi");
  await agent.resume(runId, { [pending[0].id]: true });
  expect(lines.slice(3, 6)).toEqual([
    `#1 waiting get_weather needs a decision on ${pending[0].id}`,
    "#1 paused  1 step, 15 tokens, T",
    `#2 resume  ${runId} on mock/mock`,
  ]);
  expect(lines).toContainEqual(expect.stringMatching(/^#2 allowed get_weather/));
});

test("concurrent runs and their sub-agents have labels of their own", async () => {
  const { lines, tracer } = printing();
  const helper = agentWith(({ messages }) => `helped ${messages[0].content}`).agent.asTool({ name: "helper" });
  const delegate = ({ messages: [{ content }, ...later] }) =>
    later.length > 0
      ? `did ${content}`
      : calls(["helper", { input: `${content}1` }], ["helper", { input: `${content}2` }]);
  const { agent } = agentWith(delegate, { tracer, tools: [helper] });
  await Promise.all([agent.run("a"), agent.run("b")]);
  expect(lines.filter((line) => line.includes(" answer ")).sort()).toEqual([
    "#1 answer  did a",
    "#1.1 answer  helped a1",
    "#1.2 answer  helped a2",
    "#2 answer  did b",
    "#2.1 answer  helped b1",
    "#2.2 answer  helped b2",
  ]);
});

test("no escape code or line break from a user, a model or a tool reaches the terminal", async () => {
  const { lines, tracer } = printing();
  const text = "a\u001b[2J\u009b1m\b\u202e\u0085\r\n\u2028#1 done";
  const echo = tool({ name: "echo", description: "Echoes.", parameters: z.object({}), execute: () => text });
  const replies = [new ProviderError(text), calls(["echo", {}], [text, { text }]), text];
  await agentWith(replies, { tracer, tools: [echo] }).agent.run(text);
  expect(lines).toHaveLength(9);
  expect(lines.join("")).toMatch(/^[ -~]+$/);
  expect(lines).toContain("#1 answer  a\\u001b[2J\\u009b1m\\u0008\\u202e\\u0085 #1 done");
});

test("long text is cut, and never inside a character", async () => {
  const { lines, tracer } = printing();
  await agentWith([`a${"😀".repeat(500)}`], { tracer }).agent.run("Hi");
  expect(lines[2]).toBe(`#1 answer  a${"😀".repeat(99)}…`);
});

test("a write that rejects gives a warning, and the run goes on", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const tracer = new PrintTracer({ write: () => Promise.reject(new Error("closed")) });
  expect((await agentWith(["Ok"], { tracer }).agent.run("Hi")).content).toBe("Ok");
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("closed"));
});

test("a wrong option is refused by name", () => {
  expect(() => new PrintTracer({ prefx: ">" })).toThrow('Did you mean "prefix"?');
  expect(() => new PrintTracer({ write: process.stdout })).toThrow("write must be a function");
});

test("a call whose value has no source says so as it waits, and once it is approved", async () => {
  const { lines, tracer } = printing();
  const guard = { tools: { get_weather: { sources: { city: ["user"] } } } };
  const { agent } = agentWith([paris, "Sunny."], { tracer, guard, approve: "pause" });
  const { runId, pending } = await agent.run("Weather?");
  await agent.resume(runId, { [pending[0].id]: true });
  const explained = lines.filter((line) => line.includes("(`city` is not in the user's words"));
  expect(explained.map((line) => line.split(" ")[1])).toEqual(["waiting", "allowed"]);
});

test("hosted tools, sources, handoffs and the cost are printed", async () => {
  const { lines, tracer } = printing();
  const prices = { "mock/mock": { input: 1, output: 2 } };
  const hostedTools = [{ name: "web_search", input: { query: "rain" } }];
  const answer = { text: "Rain.", hostedTools, sources: [{ url: "https://a.example/", title: "A" }], usage };
  const handoffs = [agentWith([answer], { prices }).agent.asHandoff({ name: "desk", description: "Knows." })];
  await agentWith([{ ...callOf("desk", {}), usage }], { tracer, prices, handoffs }).agent.run("Weather?");
  expect(lines.slice(-5)).toEqual([
    "#1 handoff desk",
    '#1 hosted  web_search {"query":"rain"}',
    "#1 source  https://a.example/ (A)",
    "#1 answer  Rain.",
    "#1 done    2 steps, 30 tokens, cost 0.00004, T",
  ]);
});
