import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { file, says } from "../../test/files.ts";
import { callOf, calls, eventsOf, weather } from "../../test/scripted-agent.ts";
import {
  ConfigError,
  ConversationBuffer,
  MockProvider,
  ProviderError,
  pinOf,
  recordModel,
  replayModel,
  tool,
  UniversalAgent,
} from "../index.ts";

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-recording-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "recordings", "run.json");
}

const agentOn = (model, options) =>
  new UniversalAgent({ model, tools: [weather], retry: { initialDelayMs: 0 }, ...options });
const ask = (model, input, options) => agentOn(model, options).run(input);
const recorder = (path, replies, options) => recordModel(new MockProvider({ replies, ...options }), path);
const shapeOf = (events) =>
  events.map(({ type, text, args, output, reason, result }) => [type, text, args, output, reason, result?.usage]);

test.each([
  ["native", { native: true }],
  ["constrained", { native: false, constrained: true }],
  ["prompted", { native: false }],
])("a %s run replays with the same events and usage", async (strategy, options) => {
  const path = newPath();
  const replies = [
    { reasoning: "Two cities.", ...calls(["get_weather", { city: "Oslo" }], ["get_weather", { city: "Rome" }]) },
    { text: "Sunny 🌞🌞 in both.", usage: { inputTokens: 70, outputTokens: 9, cachedInputTokens: 64 } },
  ];
  const live = await eventsOf(agentOn(recorder(path, replies, { ...options, chunkSize: 3 })).stream("Weather?"));
  const replayed = await eventsOf(agentOn(replayModel(path)).stream("Weather?"));
  expect(shapeOf(replayed)).toEqual(shapeOf(live));
  expect(replayed.at(-1).result).toMatchObject({ strategy, content: "Sunny 🌞🌞 in both." });
});

test.each([true, false])(
  "unused definitions are not sent, and a recording that has them replays (native: %s)",
  async (native) => {
    const path = newPath();
    const parameters = { type: "object", $defs: { unused: {} } };
    const tools = [tool({ name: "ping", parameters, execute() {} })];
    const guard = { tools: { ping: { pin: pinOf({ name: "ping", parameters }) } } };
    await ask(recorder(path, ["Hello."], { native }), "Hi", { tools, guard });

    const recording = JSON.parse(readFileSync(path, "utf8"));
    const { request } = recording.exchanges[0];
    expect(JSON.stringify(request)).toContain("ping");
    expect(JSON.stringify(request)).not.toContain("unused");
    if (native) request.tools[0].parameters = parameters;
    else request.system = request.system.map((line) => line.replace('{"type":"object"}', JSON.stringify(parameters)));
    expect(JSON.stringify(request)).toContain("unused");
    writeFileSync(path, JSON.stringify(recording));
    expect((await ask(replayModel(path), "Hi", { tools, guard })).content).toBe("Hello.");
  },
);

test("a named model is recorded through its adapter, with no key, and replays once its server is gone", async () => {
  const apiKey = "sk-test-0123456789";
  const answers = [
    [503, { error: { message: `Overloaded for ${apiKey}` } }],
    [200, { id: "req-1", choices: [{ message: { content: "Hello" }, finish_reason: "stop" }] }],
  ];
  const server = createServer((request, response) => {
    const [status, body] = request.method === "POST" ? answers.shift() : [404, {}];
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const path = newPath();
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  const settings = (key) => ({ providerOptions: { openai: { sources: [{ authentication: { key } }], top_k: 5 } } });
  const model = recordModel("openai/small", path, { apiKey, baseUrl });
  const live = await eventsOf(agentOn(model, { settings: settings("index-secret") }).stream("Hi")).finally(() =>
    server.close(),
  );

  expect(readFileSync(path, "utf8")).not.toMatch(/sk-test|index-secret/);
  const replayed = await eventsOf(agentOn(replayModel(path), { settings: settings("another") }).stream("Hi"));
  expect(shapeOf(replayed)).toEqual(shapeOf(live));
  expect(replayed.filter(({ type }) => type === "retry")).toHaveLength(1);
  expect(replayed.at(-1).result.usage.requests).toMatchObject([{ id: "req-1", provider: "openai", model: "small" }]);
});

test("errors replay as they were: one steps down, one is retried, and one ends the run", async () => {
  const path = newPath();
  const replies = [
    new ProviderError("No tools here.", { reason: "tools_unsupported", status: 400 }),
    new TypeError("fetch failed", { cause: Object.assign(new Error("Bearer abc"), { code: "ECONNRESET" }) }),
    new ProviderError("Out of credit.", { status: 402, retryAfterMs: 7 }),
  ];
  for (const open of [() => recorder(path, replies), () => replayModel(path)]) {
    const error = await ask(open(), "Hi").catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ProviderError);
    expect(error).toMatchObject({ message: "Out of credit.", reason: "quota", status: 402, retryAfterMs: 7 });
  }
  expect(readFileSync(path, "utf8")).not.toContain("Bearer");
});

test("a model that is down when asked for its capabilities is down in the replay too", async () => {
  const path = newPath();
  const model = new MockProvider({ replies: ["Back."] });
  model.capabilities = () => {
    delete model.capabilities;
    throw new ProviderError("Starting up.", { status: 503 });
  };
  const live = await eventsOf(agentOn(recordModel(model, path)).stream("Hi"));
  const replayed = await eventsOf(agentOn(replayModel(path)).stream("Hi"));
  expect(shapeOf(replayed)).toEqual(shapeOf(live));
  expect(replayed.find(({ type }) => type === "retry").message).toBe("Starting up.");
});

test("runs in parallel each get their own replies, in whatever order they come", async () => {
  const path = newPath();
  const cities = ["Oslo", "Rome", "Lima", "Pune"];
  const model = recorder(path, async ({ messages }) => {
    await sleep(messages[0].content === "Oslo" ? 20 : 0);
    return messages.length === 1 ? callOf("get_weather", { city: messages[0].content }) : messages.at(-1).content;
  });
  await Promise.all(cities.map((city) => ask(model, city)));
  const replay = replayModel(path);
  const results = await Promise.all(cities.toReversed().map((city) => ask(replay, city)));
  expect(results.map(({ content }) => content)).toEqual(cities.toReversed().map((city) => `Sunny in ${city}`));
});

test("a request made twice gets its replies in the order of asking, and then the last again", async () => {
  const path = newPath();
  const model = recorder(path, [() => sleep(20, "Heads."), "Tails."]);
  await Promise.all([ask(model, "Toss"), ask(model, "Toss")]);
  const replay = replayModel(path);
  for (const side of ["Heads.", "Tails.", "Tails."]) expect((await ask(replay, "Toss")).content).toBe(side);
});

test("a stream that was left early replays up to there, and says so if it is read further", async () => {
  const path = newPath();
  const firstDelta = async (model) => {
    for await (const event of agentOn(model).stream("Hi")) if (event.type === "delta") return event.text;
  };
  const live = await firstDelta(recorder(path, ["A long answer, which nobody reads to its end."]));
  await expect.poll(() => replayModel(path)).toBeDefined();
  expect(await firstDelta(replayModel(path))).toBe(live);
  await expect(ask(replayModel(path), "Hi")).rejects.toThrow("The recorded run was stopped during this reply");
});

const picture = (data) => [{ type: "image", data, mediaType: "image/png" }];
const rainy = { ...weather, execute: () => "Rain\u009b2J" };

test.each([
  ["question", "Weather in Oslo now?", {}, "2 of 4", "messages[0].content", '"Weather in Oslo?"', 'Oslo now?"'],
  ["result", "Weather in Oslo?", { tools: [rainy] }, "3 of 4", "messages[2].content", "Sunny in", "Rain\\u009b2J"],
  ["setting", "Tell a joke", { settings: { seed: 1 } }, "1 of 4", "settings.seed", "(nothing)", "1"],
  ["image", picture("Ynll"), {}, "4 of 4", "messages[0].content[0].data", "sha256:", "sha256:"],
  [
    "prompt",
    "Tell a joke",
    { system: `${"Be kind.\n".repeat(99)}Be long.` },
    "1 of 4",
    "system",
    "Be brief",
    "Be long",
  ],
])("a changed %s is shown beside the nearest request, and not retried", async (_, input, change, ...expected) => {
  const [nearest, where, recorded, now] = expected;
  const path = newPath();
  const system = `${"Be kind.\n".repeat(99)}Be brief.`;
  const model = recorder(path, ["Ha.", callOf("get_weather", { city: "Oslo" }), "Sunny.", "A cat."]);
  for (const each of ["Tell a joke", "Weather in Oslo?", picture("aGk=")]) await ask(model, each, { system });

  const error = await ask([replayModel(path), "mock/spare"], input, { system, ...change }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "replay_mismatch", retryable: false });
  expect(error.message.split("\n")).toEqual([
    `The recording ${path} has no reply to this request.`,
    `The nearest is request ${nearest}, which first differs at ${where}:`,
    expect.stringContaining(recorded),
    expect.stringContaining(now),
    expect.stringContaining('record again: run once with recordModel("mock/mock", path)'),
  ]);
  expect(error.message.length).toBeLessThan(700);
});

test("recording again gives the same file, and a set-up fault leaves it alone", async () => {
  const path = newPath();
  const replies = [callOf("get_weather", { city: "Oslo" }), "It is sunny in Oslo all day today."];
  await ask(recorder(path, replies), "Weather?", { system: "One.\nTwo." });
  const first = readFileSync(path, "utf8");
  expect(first).toMatch(/"One\.",\n +"Two\."[\s\S]*"text": "It is sunny in Oslo all day today\."/);
  await ask(recorder(path, replies), "Weather?", { system: "One.\nTwo." });
  await expect(ask(recorder(path, [new ConfigError("No key.")]), "Hi")).rejects.toThrow("No key.");
  expect(readFileSync(path, "utf8")).toBe(first);
});

test("a recording that can't be written ends the run, without asking the model again", async () => {
  const path = newPath();
  const inner = new MockProvider();
  const model = recordModel(inner, path);
  mkdirSync(path, { recursive: true });
  await expect(ask(model, "Hi")).rejects.toThrow(`The recording ${path} could not be written`);
  expect(inner.requests).toHaveLength(1);
});

test("a file that is no recording is not recorded over", () => {
  const path = join(newPath(), "../../package.json");
  writeFileSync(path, '{ "name": "my-app" }');
  expect(() => recordModel("mock/echo", path)).toThrow(`${path} is not a toolsure recording`);
});

test("a recording keeps its mode, also when two recorders write it at once", async () => {
  const path = newPath();
  await ask(recorder(path, ["One."]), "Hi");
  chmodSync(path, 0o664);
  await Promise.all(Array.from({ length: 6 }, () => ask(recorder(path, ["Two."]), "Hi")));
  expect(statSync(path).mode & 0o777).toBe(0o664);
});

test("streamed arguments are stored joined, and replay in their pieces with sources and hosted tools", async () => {
  const path = newPath();
  const cited = { text: "Sunny.", hostedTools: [{ name: "web_search" }], sources: [{ url: "https://a.example/" }] };
  const replies = [calls(["get_weather", { city: "Oslo" }], ["get_weather", { city: "Rome" }]), cited];
  const live = await eventsOf(agentOn(recorder(path, replies, { chunkSize: 6 })).stream("Weather?"));
  const replayed = await eventsOf(agentOn(replayModel(path)).stream("Weather?"));
  expect(shapeOf(replayed)).toEqual(shapeOf(live));
  expect(replayed.at(-1).result.messages.at(-1).citations).toEqual(cited.sources);
  const [{ events }] = JSON.parse(readFileSync(path, "utf8")).exchanges;
  expect(events.filter(({ type }) => type === "tool_call_delta")).toMatchObject([
    { index: 0, text: '{"city":"Oslo"}', pieces: "6 6 3" },
    { index: 1, text: '{"city":"Rome"}', pieces: "6 6 3" },
  ]);
});

test.each([true, false])(
  "a text file is stored as a hash, which tells it from another (native: %s)",
  async (native) => {
    const path = newPath();
    const input = (last) => [says("Weather?"), file(`city\n${"Oslo\n".repeat(20_000)}${last}`), file("", "empty.csv")];
    await ask(recorder(path, [callOf("get_weather", { city: "Oslo" }), "Sunny."], { native }), input("Rome"));
    expect(statSync(path).size).toBeLessThan(10_000);
    expect((await ask(replayModel(path), input("Rome"))).content).toBe("Sunny.");
    await expect(ask(replayModel(path), input("Lima"))).rejects.toMatchObject({ code: "replay_mismatch" });
  },
);

test.each([true, false])("a version 1 recording of a refusal and a resume replays (native: %s)", async (native) => {
  const path = newPath();
  const talk = async (model) => {
    const guard = { tools: { get_weather: { action: "approve" } } };
    const agent = agentOn(model, { guard, approve: "pause", memory: new ConversationBuffer() });
    const { runId, pending } = await agent.run("Weather?");
    await agent.resume(runId, { [pending[0].id]: { approved: false, reason: 'Not "now".\nLater.' } });
    return (await agent.run("Thanks")).content;
  };
  await talk(recorder(path, [callOf("get_weather", { city: "Oslo" }), "I can't.", "Bye."], { native }));

  // Version 1 had other words for the note, and no reason.
  const text = readFileSync(path, "utf8");
  expect(text).toContain("(An earlier request of mine was held up, and goes on here.)");
  expect(text).not.toMatch(/Automatic note|for refusing|Later/);
  writeFileSync(path, JSON.stringify({ ...JSON.parse(text), version: 1 }));
  expect(await talk(replayModel(path))).toBe("Bye.");
});
