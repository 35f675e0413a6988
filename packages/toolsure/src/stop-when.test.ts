import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { agentWith, callOf, calls, expectValidHistory, weather } from "../test/scripted-agent.ts";
import { AbortError, ConversationBuffer, InMemoryRunStore, PrintTracer, tool } from "./index.ts";

const PARIS = callOf("get_weather", { city: "Paris" });
const FINISH = { text: "That is all.", ...callOf("finish", { summary: "Sunny" }) };
const finish = tool({ name: "finish", parameters: z.object({ summary: z.string() }), execute: () => "Noted" });
const hasFinished = ({ calls }) => calls.some(({ name, isError }) => name === "finish" && !isError);
const finishing = (replies, options) =>
  agentWith(replies, { tools: [weather, finish], stopWhen: hasFinished, ...options });
const ASKS = { guard: { tools: { "*": {}, finish: { action: "approve" } } }, approve: "pause" };

describe("stopWhen", () => {
  test("ends the run normally, also at the last allowed step, and its id then gives the same result", async () => {
    const [memory, runs, lines] = [new ConversationBuffer(), new InMemoryRunStore(), []];
    const tracer = new PrintTracer({ write: (line) => lines.push(line) });
    const { agent, model } = finishing([PARIS, FINISH], { memory, runs, tracer, maxSteps: 2 });
    const result = await agent.run("Go", { runId: "r" });
    expect(result).toMatchObject({ status: "done", finishReason: "stop_when", content: "That is all.", stepsTaken: 2 });
    expect(result.messages.at(-1)).toMatchObject({ role: "tool", content: "Noted" });
    expect(await agent.run("Go", { runId: "r" })).toEqual(result);
    expect([await memory.load(), (await runs.load("r")).status]).toEqual([result.messages, "done"]);
    expect(model.requests).toHaveLength(2);
    expect(lines.at(-2)).toMatch(/stopped by stopWhen$/);
  });

  test("is told the step, what came of each call, the usage and the context, as copies", async () => {
    const told = [];
    const stopWhen = async (step) => {
      told.push(structuredClone(step));
      step.usage.steps = 99;
      step.calls[0].args.city = "Rome";
    };
    const first = calls(["get_weather", { citi: "Paris" }], ["finish", { summary: "No" }], ["missing", {}]);
    const { agent } = finishing([first, "Over."], { stopWhen, guard: { tools: { get_weather: {} } } });
    const result = await agent.run("Go", { context: { user: "ann" } });
    expect(told).toMatchObject([{ step: 1, context: { user: "ann" }, usage: { steps: 1, toolCalls: 1 } }]);
    expect(told[0].calls).toMatchObject([
      { name: "get_weather", args: { city: "Paris" }, output: "Sunny in Paris", isError: false },
      { name: "finish", isError: true, errorCode: "tool_call_denied" },
      { name: "missing", isError: true, errorCode: "tool_not_found" },
    ]);
    expect(result).toMatchObject({ finishReason: "stop", stepsTaken: 2 });
    expect(JSON.stringify(result.messages)).not.toContain("Rome");
  });

  test.each(["native_only", "emulated_only"])("leaves a session whose next turn works (%s)", async (mode) => {
    const first =
      mode === "native_only" ? FINISH : '<tool_call>{"name":"finish","arguments":{"summary":"x"}}</tool_call>';
    const { agent, model } = finishing([first, "Hello."], { memory: new ConversationBuffer(), mode });
    expect((await agent.run("Go")).finishReason).toBe("stop_when");
    const next = await agent.run("And now?");
    expect(next.content).toBe("Hello.");
    expectValidHistory(next.messages);
    expect(JSON.stringify(model.requests[1].messages)).toMatch(/Noted.*And now\?/);
  });

  test("fails a run with an output, since it has no data, and a resume goes on", async () => {
    const { agent } = finishing([FINISH, '{"degrees":20}']);
    const error = await agent.run("Go", { runId: "r", output: z.object({ degrees: z.number() }) }).catch((e) => e);
    expect([error.code, error.messages.at(-1).content]).toEqual(["stopped_before_output", "Noted"]);
    expect((await agent.resume("r")).data).toEqual({ degrees: 20 });
  });

  test("takes any truthy value for true", async () => {
    const { agent } = finishing([FINISH], { stopWhen: ({ calls }) => calls.find(({ name }) => name === "finish") });
    expect((await agent.run("Go")).finishReason).toBe("stop_when");
  });

  test("is asked on resume about a step whose calls had ended when the run failed", async () => {
    const runs = new InMemoryRunStore();
    const { agent, model } = finishing([FINISH, "Too far."], { runs });
    const save = runs.save.bind(runs);
    const failing = vi.spyOn(runs, "save").mockImplementation((run) => {
      if (!JSON.stringify(run).includes("Noted")) return save(run);
      failing.mockRestore();
      throw new Error("disk full");
    });
    await expect(agent.run("Go", { runId: "r" })).rejects.toMatchObject({ code: "run_store_failed" });
    expect([(await agent.resume("r")).finishReason, model.requests.length]).toEqual(["stop_when", 1]);
  });

  test("of a sub-agent gives its caller the last calls, and does not end the caller", async () => {
    const { agent: inner } = finishing([PARIS, FINISH]);
    const { agent } = agentWith([callOf("agent", { input: "Go" }), "Over."], { tools: [inner.asTool()] });
    const { content, messages } = await agent.run("Go");
    expect([content, messages[2].content]).toEqual([
      "Over.",
      'That is all.\n[the agent was stopped after these calls]\nfinish {"summary":"Sunny"} gave: Noted',
    ]);
  });

  test("is not asked in a pause, and sees the whole step after it", async () => {
    const stopWhen = vi.fn(hasFinished);
    const { agent } = finishing([calls(["missing", {}], ["finish", { summary: "x" }])], { ...ASKS, stopWhen });
    const { runId, pending } = await agent.run("Go");
    expect(stopWhen).not.toHaveBeenCalled();
    expect((await agent.resume(runId, { [pending[0].id]: true })).finishReason).toBe("stop_when");
    expect(stopWhen.mock.calls).toMatchObject([[{ calls: [{ errorCode: "tool_not_found" }, { isError: false }] }]]);
  });

  test("fails the run if it throws, with the results kept, and is asked again on a resume", async () => {
    const stopWhen = vi.fn(hasFinished).mockRejectedValueOnce(new Error("boom"));
    const { agent, model } = finishing([FINISH], { stopWhen, memory: new ConversationBuffer() });
    await expect(agent.run("Go", { runId: "r" })).rejects.toMatchObject({
      code: "run_failed",
      cause: { message: "boom" },
    });
    expect((await agent.memory.load()).at(-1).content).toBe("Noted");
    expect(await agent.resume("r")).toMatchObject({ status: "done", finishReason: "stop_when" });
    expect([model.requests.length, (await agent.memory.load()).length]).toEqual([1, 3]);
  });

  test("can't hold up an abort", async () => {
    const stop = new AbortController();
    const { agent } = finishing([FINISH], { stopWhen: () => new Promise(() => stop.abort()) });
    await expect(agent.run("Go", { signal: stop.signal })).rejects.toThrow(AbortError);
  });

  test("of a run takes the place of the agent's", async () => {
    const { agent } = finishing([FINISH, PARIS]);
    const result = await agent.run("Go", { stopWhen: ({ step }) => step === 2 });
    expect(result).toMatchObject({ finishReason: "stop_when", stepsTaken: 2 });
    await expect(agent.run("Go", { stopWhen: 2 })).rejects.toThrow("options.stopWhen must be a function");
  });
});
