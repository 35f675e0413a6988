import { expect, test } from "vitest";
import { agentWith, callOf, resultsOf } from "../test/scripted-agent.ts";
import { spied } from "../test/spied-tool.ts";
import { InMemoryToolCache, tool, toolResult } from "./index.ts";

const logOf = (lines) => Array.from({ length: lines }, (_, line) => `line ${line}: pump 😀 ok`).join("\n");
const reading = (text) => spied("read", { execute: () => text });
const READ = callOf("read", { to: "log" });
const back = (args) => callOf("read_result", args);
const lastResult = ({ messages }) => resultsOf(messages).at(-1).content;
const MARKS = /\n\[(cut: )?\d+ more characters.*$/s;

test.each([
  ["the window", { contextWindow: 4096 }],
  ["limits.toolResultChars", { limits: { toolResultChars: 5001 } }],
])("a model that follows the marks reads all of a result that %s cut, and the tool runs once", async (_, options) => {
  const [log, seen] = [logOf(1500), []];
  const follow = (request) => {
    if (request.messages.length === 1) return READ;
    const page = lastResult(request);
    seen.push(page.replace(MARKS, ""));
    const next = /read_result\((\{.*\})\) reads on/.exec(page);
    return next ? back(JSON.parse(next[1])) : "Read.";
  };
  const read = reading(log);
  const { agent, model } = agentWith(follow, { tools: [read], maxSteps: 30, ...options });
  await agent.run("Read the log.");

  expect(seen.join("")).toBe(log);
  expect(read.execute).toHaveBeenCalledOnce();
  expect(model.requests[1].tools.map(({ name }) => name)).toEqual(["read", "read_result"]);
  expect(JSON.stringify(model.requests)).not.toContain('"rest"');
});

test.each([true, false])("a search finds text past the default cut, with its place (native: %s)", async (native) => {
  const log = `${logOf(12_000)}\nERROR (valve 7)`;
  const { agent } = agentWith([READ, back({ search: "error (VALVE" }), "Found."], {
    tools: [reading(log)],
    mock: { native },
  });
  const found = lastResult(await agent.run("Look."));
  expect(found).toMatch(/^id 3, offset \d+, result of "read": ".*ERROR \(valve 7\)"$/);
  expect(log.slice(Number(/offset (\d+)/.exec(found)[1]))).toHaveLength(135);
});

test("many matches come a few at a time", async () => {
  const next = (request) => back(JSON.parse(/read_result\((\{.*\})\) finds/.exec(lastResult(request))[1]));
  const { agent } = agentWith([READ, back({ id: 3, search: "00:" }), next, "Found."], {
    tools: [reading(logOf(1300))],
  });
  const pages = resultsOf((await agent.run("Look.")).messages).slice(1);
  expect(pages.map(({ content }) => content.match(/line \d+00:/g).length)).toEqual([8, 4]);
});

test("an argument that was left out can be read too", async () => {
  const replies = [callOf("read", { to: logOf(100) }), back({ id: 2, offset: 12, length: 6 }), "Done."];
  const result = await agentWith(replies, { tools: [reading("ok")] }).agent.run("Go.");
  expect(lastResult(result)).toMatch(/^line 0\n\[\d+ more/);
});

test("the text parts of a result are read as one, and so is a result from the cache", async () => {
  const content = [logOf(10), logOf(20), "The end."].map((text) => ({ type: "text", text }));
  const read = spied("read", { cache: true, execute: () => toolResult({ content }) });
  const options = { tools: [read], cache: new InMemoryToolCache(), limits: { toolResultChars: 300 } };
  for (const _ of [1, 2]) {
    const result = await agentWith([READ, back({ id: 3, offset: 400 }), "Done."], options).agent.run("Go.");
    expect(lastResult(result)).toBe(
      content
        .map(({ text }) => text)
        .join("\n")
        .slice(400),
    );
  }
  expect(read.execute).toHaveBeenCalledOnce();
});

test("past limits.keptResultChars the text is gone, and the mark counts all that is missing", async () => {
  const limits = { toolResultChars: 100, keptResultChars: 300 };
  const { agent } = agentWith([READ, back({ id: 3, offset: 290 }), "Done."], {
    tools: [reading("x".repeat(1000))],
    limits,
  });
  const results = resultsOf((await agent.run("Go.")).messages).map(({ content }) => content);
  expect(results).toEqual([
    `${"x".repeat(100)}\n[cut: 900 more characters]`,
    `${"x".repeat(10)}\n[cut: 700 more characters]`,
  ]);
});

test("what prepareStep hides can't be read back", async () => {
  const prepareStep = ({ messages }) => ({
    messages: messages.map((one) =>
      one.toolName === "read" ? { ...one, content: one.content.replaceAll("4111", "****") } : one,
    ),
  });
  const options = { tools: [reading("card 4111 ".repeat(100))], prepareStep, limits: { toolResultChars: 100 } };
  const result = await agentWith([READ, back({ search: "4111" }), "Done."], options).agent.run("Go.");
  expect(lastResult(result)).toMatch(/^No match/);
});

test.each([{}, { id: 99 }, { id: 1, offset: 50 }])("%j gets an error that says what to give", async (args) => {
  const { messages } = await agentWith([back(args), "Done."]).agent.run("Go.");
  expect(resultsOf(messages)[0]).toMatchObject({
    isError: true,
    content: expect.stringMatching(/id from 1 to 1|only 3 characters/),
  });
});

test("the agent's own tool of that name keeps it", async () => {
  const own = spied("read_result", { execute: () => logOf(2000) });
  const { agent, model } = agentWith([callOf("read_result", { to: "log" }), "Done."], {
    tools: [own],
    contextWindow: 4096,
  });
  await agent.run("Go.");
  expect(model.requests[1].tools.map(({ name }) => name)).toEqual(["read_result", "toolsure_read_result"]);
  expect(lastResult(model.requests[1])).toContain("[toolsure_read_result(");
});

test("assist lets the call through", async () => {
  const getLog = tool({ name: "get_log", execute: () => logOf(900) });
  const replies = [callOf("get_log", {}), back({ id: 3, offset: 7, length: 5 }), "It says pump."];
  const { agent } = agentWith(replies, { tools: [getLog], assist: true, contextWindow: 4096 });
  expect(lastResult(await agent.run("Get the log."))).toMatch(/^ pump/);
});

test("an image that was left out can be seen again", async () => {
  const content = [{ type: "image", data: "AAAA", mediaType: "image/png" }];
  const { agent } = agentWith([READ, back({ id: 3 }), "Done."], { tools: [reading(toolResult({ content }))] });
  expect(lastResult(await agent.run("Go."))).toEqual(content);
});

test.each([
  ["a well-known key", "password", {}],
  ["a key of audit.redact", "iban", { guard: { defaultAction: "allow", audit: { redact: ["iban"] } } }],
])("a trace has no half of a secret that a page or an excerpt would cut: %s", async (_, key, options) => {
  const before = `${"line\n".repeat(100)}{"${key}": "`;
  const log = `${before}QQ17 QQ28 QQ39 QQ40"}${" ".repeat(108)}needle${"\nline".repeat(100)}`;
  const reads = [{ offset: before.length + 7 }, { offset: 400, length: before.length - 393 }, { search: "needle" }];
  const { agent } = agentWith([READ, ...reads.map((args) => back({ id: 3, ...args })), "Done."], {
    tools: [reading(log)],
    limits: { toolResultChars: 300 },
    ...options,
  });
  const { messages, trace } = await agent.run("Go.", { returnTrace: true });
  expect(resultsOf(messages).map(({ content }) => content.includes("QQ17 QQ28 QQ39 QQ40"))).toEqual([
    false,
    true,
    true,
    true,
  ]);
  // A random call id may have those letters too.
  expect(JSON.stringify(trace).replace(/"(id|callId)":"\w{9}"|"callIds":\[.*?\]/g, "")).not.toContain("QQ");
});

test("a tracer does not get the half of a secret that the cut left in a result's rest", async () => {
  const events = [];
  const tracer = { trace: () => ({ event: (event) => events.push(event) }) };
  const tools = [reading('{"password": "QQ17 QQ28 QQ39"}')];
  const { messages } = await agentWith([READ, "Done."], { tools, tracer, limits: { toolResultChars: 18 } }).agent.run(
    "Go.",
  );
  expect(resultsOf(messages)[0].rest).toContain("QQ39");
  expect(events.at(-1).type).toBe("done");
  expect(JSON.stringify(events)).not.toContain("QQ39");
});

test.each([
  ["does not list it", {}, true],
  ["denies it by name", { read_result: { action: "deny" } }, false],
])("under a policy that %s", async (_, entries, isAllowed) => {
  const options = { tools: [reading(logOf(900))], contextWindow: 4096, guard: { tools: { read: {}, ...entries } } };
  const { agent, model } = agentWith([READ, back({ id: 3, offset: 7, length: 5 }), "Done."], options);
  expect(lastResult(await agent.run("Go."))).toMatch(isAllowed ? /^ pump/ : /was denied/);
  expect(JSON.stringify(model.requests[1]).includes("read_result")).toBe(isAllowed);
});
