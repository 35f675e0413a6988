import { createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CONTENDERS } from "./contenders.ts";
import { LINES } from "./lines.ts";
import { measure } from "./measure.ts";
import { readOptions } from "./options.ts";
import { readRequest } from "./read-request.ts";
import { report } from "./report.ts";
import { callAt, deltasOf, RESULT_TEXT, SYSTEM, TOOL_NAMES } from "./script.ts";
import { startMock } from "./start-mock.ts";
import { verifyWork } from "./verify-work.ts";

const named = (name) => CONTENDERS.find((contender) => contender.name === name);
const runs = { steps: 6, deltas: 25, latencyMs: 0, paced: false, runs: 2 };
const STEPS = { measured: runs, atOnce: true };
const STREAM = { measured: { ...runs, steps: 1, runs: 1 }, streamed: true };

describe.concurrent("a contender's process", () => {
  let mock;
  beforeAll(async () => {
    mock = await startMock();
  });
  afterAll(() => mock.stop());

  /** The floor, with code that spoils its `agent`. */
  function measureSpoilt(work, spoil) {
    const source = `import { createContender as floor } from "${new URL("client/contenders/fetch.mjs", import.meta.url)}";
      export function createContender(options) { const agent = floor(options); ${spoil}; return agent; }`;
    const module = `data:text/javascript,${encodeURIComponent(source)}`;
    return measure(named("fetch"), work, { baseUrl: mock.baseUrl, module });
  }

  test("gives a cost when toolsure calls all five tools and streams the answer", async () => {
    const launch = { baseUrl: mock.baseUrl, nodeFlags: ["--conditions=toolsure-source"] };
    const cost = await measure(named("toolsure"), { ...STEPS, streamed: true }, launch);
    expect(cost.cpuMs).toBeGreaterThan(0);
    expect(cost.sinceStartMs).toBeGreaterThan(cost.wallMs);
  });

  test("gives a cost for the floor", async () => {
    expect((await measure(named("fetch"), STEPS, { baseUrl: mock.baseUrl })).peakMiB).toBeGreaterThan(0);
  });

  test("is refused when deltas are merged", async () => {
    const spoil = "agent.stream = async (prompt, onDelta) => onDelta(await agent.run(prompt))";
    await expect(measureSpoilt(STREAM, spoil)).rejects.toThrow("1 deltas came of 25");
  });

  test("is ended before it reaches any server but the mock", async () => {
    let connections = 0;
    const other = createServer((socket) => socket.destroy(void connections++));
    await new Promise((listening) => other.listen(0, "127.0.0.1", listening));
    const address = `127.0.0.1:${other.address().port}`;
    const spoil = `agent.stream = () => fetch("http://${address}").catch(() => {})`;
    await expect(measureSpoilt(STREAM, spoil)).rejects.toThrow(`Refused a connection to ${address}`);
    other.close();
    expect(connections).toBe(0);
  });
});

test("work is refused unless each call ran once, as asked, and the answer is the model's", () => {
  const script = { ...runs, run: 0, steps: 3 };
  const [first, second] = [callAt(script, 1), callAt(script, 2)];
  const right = { calls: [first, second], replies: [{ answer: deltasOf(script).join("") }] };
  const verify = (change) => () => verifyWork({ ...right, ...change }, [script], {});

  expect(verify({})).not.toThrow();
  expect(verify({ calls: [first] })).toThrow("get_order did not run as step 2 asked");
  expect(verify({ calls: [{ ...first, args: { ...first.args, limit: "5" } }, second] })).toThrow("as step 1 asked");
  expect(verify({ calls: [first, second, second] })).toThrow("tools ran 3 times for 2 calls");
  expect(verify({ replies: [{ answer: "Done." }] })).toThrow("the answer is not the model's");
});

test("the mock takes only a request with every tool and the whole history", () => {
  const script = { run: 0, ...runs };
  const step = (number) => {
    const { name, args } = callAt(script, number);
    return [
      { role: "assistant", tool_calls: [{ id: "a", function: { name, arguments: JSON.stringify(args) } }] },
      { role: "tool", tool_call_id: "a", content: `${args.ref} ${RESULT_TEXT}` },
    ];
  };
  const tools = TOOL_NAMES.map((name) => ({ function: { name, parameters: { properties: {} } } }));
  const opening = [{ content: SYSTEM }, { content: JSON.stringify(script) }];
  const read = (history, offered = tools) =>
    readRequest(JSON.stringify({ messages: [...opening, ...history], tools: offered }));

  expect(read([...step(1), ...step(2)]).step).toBe(3);
  expect(() => read(step(2))).toThrow("lacks the call of step 1");
  expect(() => read([step(1)[0], { ...step(1)[1], content: "" }])).toThrow("lacks the result of step 1");
  expect(() => read([], tools.slice(1))).toThrow("lacks the tool get_weather");
});

test("the table compares our median with the best peer's, and not with the floor's", () => {
  const line = LINES.find(({ name }) => name === "start");
  const times = { toolsure: [90, 100, 130], "ai-sdk": [400], mastra: [190, 210], fetch: [50] };
  const samples = Object.entries(times).flatMap(([name, values]) =>
    values.map((sinceStartMs) => ({ line, contender: named(name), cost: { sinceStartMs } })),
  );
  expect(report([line], Object.keys(times).map(named), samples)).toContain(
    "| 100 ±20% | 400 | 200 ±5% | 50.0 | Mastra | **0.50×** | 0.9×, met |",
  );
});

test("a wrong flag is told what it may be", () => {
  expect(() => readOptions(["--only", "toolsure,vercel"])).toThrow('--only has no "vercel". Choose from toolsure,');
  expect(() => readOptions(["--rounds", "0"])).toThrow("--rounds takes 1 or more");
});
