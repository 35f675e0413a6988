import { expect, onTestFinished, test, vi } from "vitest";
import { BaseTracer, MockProvider, tool, UniversalAgent } from "../index.ts";

function agentWith(tracer, options) {
  const model = new MockProvider({ replies: [{ text: "Rolling.", toolCalls: [{ name: "roll" }] }, "A four."] });
  const tools = [tool({ name: "roll", description: "Roll a die.", execute: () => 4 })];
  return new UniversalAgent({ model, tools, tracer, ...options });
}

class Diary extends BaseTracer {
  lines = [];
  onRunStart = (run) => this.lines.push(`${run.runId} start ${run.input[0].content}`);
  onStepStart = (step, run) => this.lines.push(`${run.runId} step ${step}`);
  onModelOutput = (step, text, run) => this.lines.push(`${run.runId} said ${step} ${text}`);
  onToolCall = (step, call, run) => this.lines.push(`${run.runId} call ${step} ${call.toolName}`);
  onToolResult = (step, result, run) => this.lines.push(`${run.runId} result ${step} ${result.output}`);
  onRunEnd = (result, run) => this.lines.push(`${run.runId} end ${result.content}`);
  onRunError = (error, run) => this.lines.push(`${run.runId} error ${error.code}`);
}

test("each hook hears its part of a run, and whose it is", async () => {
  const diary = new Diary();
  await agentWith(diary).run("Roll.", { runId: "r" });
  expect(diary.lines).toEqual([
    "r start Roll.",
    "r step 1",
    "r said 1 Rolling.",
    "r call 1 roll",
    "r result 1 4",
    "r step 2",
    "r said 2 A four.",
    "r end A four.",
  ]);
});

test("a run that fails ends with onRunError", async () => {
  const diary = new Diary();
  await expect(agentWith(diary, { maxSteps: 1 }).run("Roll.", { runId: "r" })).rejects.toThrow("maxSteps");
  expect(diary.lines.slice(-2)).toEqual(["r result 1 4", "r error max_steps"]);
});

test("hooks may be left out, and one that fails costs neither the run nor the others", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  class Flaky extends BaseTracer {
    async onRunStart() {
      throw new Error("no start");
    }
    onToolCall() {
      throw new Error("no call");
    }
    onRunEnd({ content }) {
      this.answer = content;
    }
  }
  const flaky = new Flaky();
  await agentWith(flaky).run("Roll.");
  expect(flaky.answer).toBe("A four.");
  expect(warn.mock.calls.join()).toMatch(/no start.*no call/);
});
