import { execFile } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { agentWith, callOf } from "../../test/scripted-agent.ts";
import { ConversationBuffer, FileTracer, InMemoryRunStore, tool, toolResult } from "../index.ts";

const FIXTURE = new URL("fixtures/runs-v1.jsonl", import.meta.url);
const usage = { inputTokens: 10, outputTokens: 5 };
const paris = { ...callOf("get_weather", { city: "Paris" }), usage };
const pausing = { guard: { tools: { get_weather: { action: "approve" } } }, approve: "pause" };

let folder;
let path;
let tracer;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "toolsure-trace-"));
  path = join(folder, "runs.jsonl");
  tracer = new FileTracer(path);
});
afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
});

const say = (prompt, through = tracer) => agentWith(["Ok"], { tracer: through }).agent.run(prompt);
const outline = async (from = tracer) => (await from.readRuns()).map(({ prompt, status }) => `${prompt}: ${status}`);

/** Runs `code` in another process, where `agentWith` and a `tracer` on the file are at hand. */
function inProcess(code) {
  const source = `
    import { FileTracer, MockProvider, UniversalAgent } from ${JSON.stringify(new URL("../index.ts", import.meta.url))};
    const tracer = new FileTracer(${JSON.stringify(path)});
    const tools = [{ name: "get_weather", description: "Weather.", parameters: { type: "object" }, execute: () => "Sun" }];
    const agentWith = (replies) => new UniversalAgent({ model: new MockProvider({ replies }), tools, tracer });
    ${code}`;
  return promisify(execFile)(process.execPath, ["--conditions=toolsure-source", "--input-type=module", "-e", source], {
    timeout: 50_000,
  });
}

describe("runs", () => {
  test("a run reads back with its prompt, answer, usage and timed events, without deltas", async () => {
    const { agent } = agentWith([paris, { text: "Sunny.", reasoning: "Hm.", usage }], { tracer });
    const about = { principal: "p1", sessionId: "s1", metadata: { ticket: 7 } };
    const { runId, usage: spent } = await agent.run("Weather?", about);
    const [run, ...others] = await tracer.readRuns();
    expect(others).toEqual([]);
    expect(run).toMatchObject({ runId, prompt: "Weather?", status: "done", steps: 2, content: "Sunny.", ...about });
    expect(run.usage).toEqual(spent);
    expect(run.events.map(({ type }) => type).join(" ")).toBe(
      "start step model_output tool_call decision tool_result step model_output done",
    );
    expect([run.startedAt, run.endedAt]).toEqual([run.events[0].time, run.events.at(-1).time]);
    for (const { time } of run.events) expect(new Date(time).toISOString()).toBe(time);
  });

  test("a run whose answer was cut off is incomplete, also where its line says done", async () => {
    await agentWith([{ text: "It is 1", finishReason: "length" }], { tracer }).agent.run("Hi");
    const text = readFileSync(path, "utf8");
    appendFileSync(path, text.replace('"status":"incomplete"', '"status":"done"'));
    expect(await tracer.readRuns()).toMatchObject(Array(2).fill({ status: "incomplete", content: "It is 1" }));
  });

  test("a failed run has its error and what it had spent", async () => {
    await expect(agentWith([paris], { tracer, maxSteps: 1 }).agent.run("Hi")).rejects.toThrow();
    expect(await tracer.readRuns()).toMatchObject([
      { status: "failed", error: { name: "MaxStepsError", code: "max_steps" }, usage: { tokens: 15, toolCalls: 1 } },
    ]);
  });

  test("a run that pauses and resumes reads as one, and can be picked by its id", async () => {
    const { agent } = agentWith([paris, { text: "Sunny.", usage }], { tracer, ...pausing });
    const { runId, pending } = await agent.run("Weather?");
    await say("Meanwhile");
    expect(await outline()).toEqual(["Weather?: paused", "Meanwhile: done"]);
    await agent.resume(runId, { [pending[0].id]: true });
    expect(await tracer.readRuns({ runId })).toMatchObject([
      { prompt: "Weather?", status: "done", steps: 2, usage: { tokens: 30, toolCalls: 1 } },
    ]);
  });

  test("the loser of a race to resume does not make the run look failed", async () => {
    const options = { tracer, runs: new InMemoryRunStore(), ...pausing };
    const { runId, pending } = await agentWith([paris], options).agent.run("Weather?");
    const seen = [];
    const reply = async () => {
      seen.push(...(await outline()));
      return "Sunny.";
    };
    const resume = () => agentWith(reply, options).agent.resume(runId, { [pending[0].id]: true });
    await Promise.allSettled([resume(), resume()]);
    expect([...seen, ...(await outline())]).toEqual(["Weather?: unfinished", "Weather?: done"]);
  });

  test("an id that is used again without resuming names a new run", async () => {
    for (const prompt of ["One", "Two"]) await agentWith(["Ok"], { tracer }).agent.run(prompt, { runId: "same" });
    expect(await outline()).toEqual(["One: done", "Two: done"]);
  });

  test("a sub-agent is a run of its own that names its parent's call", async () => {
    const helper = agentWith(["Found."]).agent.asTool({ name: "helper" });
    await agentWith([callOf("helper", { input: "Find" }), "Ok"], { tracer, tools: [helper] }).agent.run("Hi");
    const [parent, child] = await tracer.readRuns();
    const { callId } = parent.events.find(({ type }) => type === "tool_call");
    expect(child).toMatchObject({ prompt: "Find", content: "Found.", parentRunId: parent.runId, parentCallId: callId });
  });

  test("odd text and data come back as they were, and images and earlier messages are left out", async () => {
    const text = 'a\n\u2028\u0085\u001b[2J"\\\ud800 {"toolsureTrace":2}';
    const data = { big: 2n ** 64n, inner: { toolsureTrace: 2 } };
    const content = [{ type: "image", data: "SU1BR0U=", mediaType: "image/png" }];
    const execute = () => toolResult({ content, data });
    const tools = [tool({ name: "look", description: "Looks.", parameters: z.object({}), execute })];
    const earlier = [
      { role: "user", content: "Earlier" },
      { role: "assistant", content: "Yes" },
    ];
    await agentWith([callOf("look", {}), text], { tracer, tools }).agent.run([
      ...earlier,
      { role: "user", content: text },
    ]);
    const [run] = await tracer.readRuns();
    expect(run).toMatchObject({ prompt: text, content: text });
    expect(run.events.find(({ type }) => type === "tool_result").data).toEqual({
      ...data,
      big: "18446744073709551616",
    });
    expect(readFileSync(path, "utf8")).not.toMatch(/SU1BR0U|Earlier|[^\n -~]/);
  });
});

describe("processes", () => {
  test("a finished run is in the file after an exit at once, and a killed one is unfinished", async () => {
    await inProcess('await agentWith(["Ok"]).run("Exits"); process.exit();');
    const replies = `[${JSON.stringify(paris)}, () => process.kill(process.pid, "SIGKILL")]`;
    await expect(inProcess(`await agentWith(${replies}).run("Dies");`)).rejects.toMatchObject({ signal: "SIGKILL" });
    expect(await outline()).toEqual(["Exits: done", "Dies: unfinished"]);
    expect((await tracer.readRuns())[1]).toMatchObject({
      steps: 2,
      usage: { tokens: 15, toolCalls: 1, requests: [usage] },
    });
  }, 60_000);

  test("four processes that append long lines to one new file lose nothing", async () => {
    const code = `
      const agent = agentWith(() => "x".repeat(20_000));
      await agent.run("All here?");
      while ((await tracer.readRuns()).length < 4) await new Promise((resolve) => setTimeout(resolve, 50));
      for (let n = 0; n < 24; n++) await agent.run("Go");`;
    await Promise.all([1, 2, 3, 4].map(() => inProcess(code)));
    const runs = await tracer.readRuns();
    expect(runs.map(({ content, events }) => [content.length, events.length])).toEqual(Array(100).fill([20_000, 4]));
  }, 60_000);
});

describe("the file", () => {
  test("the first format stays readable, also with a byte order mark and CRLF", async () => {
    const runs = await new FileTracer(FIXTURE).readRuns();
    expect(runs.map(({ prompt, status, steps, usage }) => [prompt, status, steps, usage.tokens])).toEqual([
      ["Weather in Zürich?", "done", 2, 30],
      ["Fails", "failed", 1, 0],
      ["Crashes", "unfinished", 1, 0],
    ]);
    writeFileSync(path, `\ufeff${readFileSync(FIXTURE, "utf8").replaceAll("\n", "\r\n")}`);
    expect(await tracer.readRuns()).toEqual(runs);
    await say("More");
    expect(await tracer.readRuns()).toHaveLength(4);
  });

  test("a file whose keys another tool has put in another order reads the same", async () => {
    const lines = readFileSync(FIXTURE, "utf8").trim().split("\n");
    const reversed = (line) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse()));
    writeFileSync(path, lines.map(reversed).join("\n"));
    expect(await tracer.readRuns()).toEqual(await new FileTracer(FIXTURE).readRuns());
  });

  test("a line that is torn at any byte loses only itself, with a warning", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const [first] = readFileSync(FIXTURE, "utf8").split("\n");
    const bytes = Buffer.from(first);
    for (let length = 1; length < bytes.length; length++) {
      writeFileSync(path, bytes.subarray(0, length));
      await say("Next");
      appendFileSync(path, bytes.subarray(0, length));
      expect(await outline()).toEqual(["Next: done"]);
      expect(JSON.parse(readFileSync(path, "utf8").split("\n")[1]).prompt).toBe("Next");
      expect(warn).toHaveBeenLastCalledWith(expect.stringContaining(`${path}: 2 of its lines, from line 1`));
    }
  });

  test.each(['{"tool', '{"toolsureTrace":1,"time":"20', "\0\0\0"])(
    "a line that lands straight after the torn %j is kept",
    async (torn) => {
      await say("First");
      appendFileSync(path, torn + readFileSync(FIXTURE, "utf8"));
      expect((await outline()).slice(0, 2)).toEqual(["First: done", "Weather in Zürich?: done"]);
    },
  );

  test.each(['{"tool\0\0\0', 'ep":1}', '{"toolsureTrace":1,"ti{"toolsureTr{"to'])(
    "the fragment %j in the middle of a file loses only itself",
    async (fragment) => {
      vi.spyOn(console, "warn").mockImplementation(() => {});
      await say("First");
      appendFileSync(path, fragment);
      await say("Second");
      expect(await outline()).toEqual(["First: done", "Second: done"]);
    },
  );

  test.each([
    ["a newer trace", '{"toolsureTrace":2,"kind":"start"}\n', "store_too_new"],
    ["a newer trace with a long line", `{"toolsureTrace":12,"a":"${"x".repeat(9000)}"}\n`, "store_too_new"],
    ["other JSON Lines", '{"prompt":"Hi","steps":[]}\n', "store_damaged"],
    ["indented JSON", '{\n  "name": "app"\n}\n', "store_damaged"],
    ["notes", "\nBuy milk", "store_damaged"],
    ["binary data", "\0".repeat(9000), "store_damaged"],
  ])("%s is named in an error and never written to", async (_, text, code) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    writeFileSync(path, text);
    await expect(tracer.readRuns()).rejects.toMatchObject({ code, message: expect.stringContaining(path) });
    for (const mode of ["append", "overwrite"]) await say("Hi", new FileTracer(path, { mode }));
    expect(warn.mock.calls).toEqual(Array(2).fill([expect.stringContaining(path)]));
    expect(readFileSync(path, "utf8")).toBe(text);
  });

  test("a damaged line is named by its number", async () => {
    await say("Hi");
    appendFileSync(path, '{"toolsureTrace":1,"time":"now","runId":"r","type":"done"}\n');
    await expect(tracer.readRuns()).rejects.toThrow("is damaged (line 5)");
  });

  test("overwrite empties the file at the first run, and not before or again", async () => {
    await say("Old");
    const fresh = new FileTracer(path, { mode: "overwrite" });
    expect(await outline(fresh)).toEqual(["Old: done"]);
    await say("One", fresh);
    await say("Two", fresh);
    expect(await outline()).toEqual(["One: done", "Two: done"]);
  });

  test.skipIf(process.platform === "win32")("a missing file has no runs, and is made for its owner alone", async () => {
    const deep = join(folder, "logs", "runs.jsonl");
    expect(await new FileTracer(deep).readRuns()).toEqual([]);
    await say("Hi", new FileTracer(deep));
    expect(statSync(deep).mode & 0o777).toBe(0o600);
  });

  test("a file that is rotated in the middle of a run is begun again", async () => {
    const rotate = () => {
      renameSync(path, `${path}.1`);
      return "Ok";
    };
    await agentWith([rotate], { tracer }).agent.run("Hi");
    expect(await tracer.readRuns()).toMatchObject([{ prompt: "", status: "done", content: "Ok" }]);
  });

  test("a wrong path or option is refused by name", async () => {
    expect(() => new FileTracer("")).toThrow("FileTracer needs a path");
    expect(() => new FileTracer(path, { mode: "w" })).toThrow('mode must be one of "append", "overwrite"');
    await expect(new FileTracer(folder).readRuns()).rejects.toThrow(`Could not use the trace file ${folder}`);
  });
});

test("the guard's record of sources is not written, be it a conversation's or a sub-agent's", async () => {
  const tools = [agentWith([paris, "Sunny."]).agent.asTool()];
  const options = { tools, tracer, guard: "careful", memory: new ConversationBuffer() };
  const { agent } = agentWith([callOf("agent", { input: "Weather?" }), "Sunny.", "Bye."], options);
  await agent.run("Weather in Paris?");
  expect(JSON.stringify((await agent.run("Thanks.")).messages)).toMatch(/"subAgentSources".*"sources"/);
  expect(readFileSync(path, "utf8")).not.toMatch(/sources"/i);
});
