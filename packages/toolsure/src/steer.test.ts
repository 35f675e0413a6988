import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { ANN, mailAgent } from "../test/mail-agent.ts";
import { agentWith, callOf, expectValidHistory } from "../test/scripted-agent.ts";
import { AbortError, ConversationBuffer, FileTracer, InMemoryRunStore, PrintTracer } from "./index.ts";

const PARIS = callOf("get_weather", { city: "Paris" });
const ASKS = { guard: { tools: { get_weather: { action: "approve" } } }, approve: "pause" };
const said = (messages) =>
  messages.map(({ role, content }) => (role === "user" || content === "" ? content || "call" : `(${content})`));

/** Reads a run, and steers it at the first event of a type. */
async function steerAt(type, agent, lines, options) {
  const [events, taken] = [[], []];
  for await (const event of agent.stream("Go", options)) {
    if (event.type === type && taken.length === 0)
      taken.push(...(await Promise.all(lines.map((line) => agent.steer(event.runId, line)))));
    events.push(event);
  }
  return { events, taken, result: events.at(-1).result };
}

/** A reply that the model gives once `resolve` is called. */
function heldReply() {
  const [asked, reply] = [Promise.withResolvers(), Promise.withResolvers()];
  const replies = [];
  const next = () => {
    if (replies.length > 0) return replies.shift();
    asked.resolve();
    return reply.promise;
  };
  return { next, replies, asked: asked.promise, resolve: reply.resolve };
}

describe.each([
  ["in process", () => ({})],
  ["with a run store", () => ({ runs: new InMemoryRunStore() })],
])("a run that is steered %s", (_, storeOf) => {
  const steerable = (replies, options) =>
    agentWith(replies, { memory: new ConversationBuffer(), ...storeOf(), ...options });

  test("sees the messages after the step's results, in order, and stores them with the turn", async () => {
    const { agent, model } = steerable([PARIS, "Done."]);
    const { events, taken, result } = await steerAt("tool_call", agent, ["One", [{ type: "text", text: "Two" }]]);
    expect(taken).toEqual([true, true]);
    expect(said(model.requests[1].messages)).toEqual([
      "Go",
      "call",
      "(Sunny in Paris)",
      "One",
      [{ type: "text", text: "Two" }],
    ]);
    const steers = events.filter(({ type }) => type === "steer");
    expect(steers).toMatchObject([
      { step: 2, text: "One", content: "One" },
      { step: 2, text: "Two" },
    ]);
    expect(await agent.memory.load()).toEqual(result.messages);
    expectValidHistory(result.messages);
  });

  test("answers again if the message came during its answer, and gives the last answer's data", async () => {
    const { agent } = steerable(['{"n":1}', '{"n":2}']);
    const { result } = await steerAt("model_output", agent, ["Add one"], { output: z.object({ n: z.number() }) });
    expect(result).toMatchObject({ status: "done", data: { n: 2 }, stepsTaken: 2 });
    expect(said(await agent.memory.load())).toEqual(["Go", '({"n":1})', "Add one", '({"n":2})']);
  });

  test("answers a message that a listener sends at its answer", async () => {
    const { agent } = steerable(["First.", "Second."]);
    const onModelOutput = (step) => void (step === 1 && agent.steer("r", "More"));
    expect((await agent.run("Go", { runId: "r", onModelOutput })).content).toBe("Second.");
  });

  test("sees at its first step a message that is sent at once", async () => {
    const { agent, model } = steerable(["Done."]);
    const [result, taken] = await Promise.all([agent.run("Go", { runId: "r" }), agent.steer("r", "Fast")]);
    expect([taken, result.stepsTaken, said(model.requests[0].messages)]).toEqual([true, 1, ["Go", "Fast"]]);
    expect([await agent.run("Go", { runId: "r" }), await agent.steer("r", "Late")]).toEqual([result, false]);
  });

  test("takes no message in its last allowed step", async () => {
    const { agent } = steerable(["Done."], { maxSteps: 1 });
    expect(await steerAt("model_output", agent, ["More"])).toMatchObject({
      taken: [false],
      result: { content: "Done." },
    });
  });

  test("ends for stopWhen all the same, and keeps the message", async () => {
    const { agent } = steerable([PARIS], { stopWhen: () => true });
    const { taken, result } = await steerAt("tool_call", agent, ["More"]);
    expect([taken, result.finishReason, result.messages.at(-1).content]).toEqual([[true], "stop_when", "More"]);
    expect(await agent.memory.load()).toEqual(result.messages);
  });

  test.each(["fails", "is cancelled"])("keeps the message if it %s before any reply", async (how) => {
    const held = heldReply();
    const { agent } = steerable(held.next, { retry: false });
    const ending = agent.run("Go", { runId: "r" }).catch((error) => error);
    await held.asked;
    expect(await agent.steer("r", "More")).toBe(true);
    await (how === "fails" ? held.resolve(new Error("boom")) : agent.cancel("r"));
    expect([said((await ending).messages), said(await agent.memory.load())]).toEqual([
      ["Go", "More"],
      ["Go", "More"],
    ]);
    expect(await agent.steer("r", "Late")).toBe(false);
  });

  test("does not give its first answer again when it is resumed after the second has failed", async () => {
    const { agent } = steerable(["First.", new Error("boom"), "Second."], { retry: false });
    await expect(steerAt("model_output", agent, ["More"], { runId: "r" })).rejects.toThrow("boom");
    expect(said((await agent.resume("r")).messages)).toEqual(["Go", "(First.)", "More", "(Second.)"]);
    expect(said(await agent.memory.load()).filter((text) => text === "More")).toHaveLength(1);
  });

  test("answers each message that it takes, and keeps none that it refuses, whenever it comes", async () => {
    const outcomes = new Set();
    for (let ticks = 0; ticks < 2000 && !outcomes.has("after"); ticks += 3) {
      const { agent } = steerable(() => "Done.");
      let hasEnded = false;
      const running = agent.run("Go", { runId: "r" }).finally(() => (hasEnded = true));
      for (let tick = 0; tick < ticks; tick++) await null;
      const isAfter = hasEnded;
      const taken = await agent.steer("r", "More");
      await running;
      expect(said(await agent.memory.load()).slice(-2)).toEqual([taken ? "More" : "Go", "(Done.)"]);
      outcomes.add(isAfter ? "after" : taken);
    }
    expect([...outcomes]).toEqual([true, false, "after"]);
  });

  test("takes a message while it waits for its session", async () => {
    const held = heldReply();
    const { agent, model } = steerable(held.next);
    const runs = [agent.run("First"), agent.run("Second", { runId: "r" })];
    await held.asked;
    const taken = agent.steer("r", "More");
    held.resolve("Done.");
    await Promise.all(runs);
    expect([await taken, said(model.requests[1].messages)]).toEqual([true, ["First", "(Done.)", "Second", "More"]]);
  });

  test("has kept the message exactly if it took it, when it is cancelled in that wait", async () => {
    const held = heldReply();
    const { agent } = steerable(held.next);
    const runs = [agent.run("First"), agent.run("Second", { runId: "r" }).catch((error) => error)];
    await held.asked;
    const taken = agent.steer("r", "More");
    await agent.cancel("r");
    held.resolve("Done.");
    expect((await Promise.all(runs))[1]).toBeInstanceOf(AbortError);
    const kept = said(await agent.memory.load()).filter((text) => text === "More");
    expect([await taken, kept]).toEqual(storeOf().runs ? [false, []] : [true, ["More"]]);
  });

  test.each(["decision", "paused"])("sees on resume the messages that came at %s and in the pause", async (type) => {
    const { agent, model } = steerable([PARIS, "Done."], ASKS);
    const { result, taken } = await steerAt(type, agent, ["One"]);
    const { runId, pending } = result;
    const later = [agent.steer(runId, "Two"), agent.steer(runId, "Three")];
    await agent.resume(runId, { [pending[0].id]: true });
    expect([...taken, ...(await Promise.all(later))]).toEqual([true, true, true]);
    expect(said(model.requests[1].messages)).toEqual(["Go", "call", "(Sunny in Paris)", "One", "Two", "Three"]);
    expect(said(await agent.memory.load()).slice(-4)).toEqual(["One", "Two", "Three", "(Done.)"]);
  });

  test("keeps the message if its pause is cancelled", async () => {
    const { agent } = steerable([PARIS], ASKS);
    const { runId } = await agent.run("Go");
    expect([await agent.steer(runId, "More"), await agent.cancel(runId)]).toEqual([true, true]);
    expect(said(await agent.memory.load()).at(-1)).toBe("More");
  });

  test("sees the message when its sub-agent has answered, which does not see it", async () => {
    const held = heldReply();
    const inner = agentWith(held.next);
    const { agent, model } = steerable([callOf("agent", { input: "Help" }), "Done."], {
      tools: [inner.agent.asTool()],
    });
    const running = agent.run("Go", { runId: "r" });
    await held.asked;
    await agent.steer("r", "More");
    held.resolve("Inner.");
    await running;
    expect([said(model.requests[1].messages), inner.model.requests.length]).toEqual([
      ["Go", "call", "(Inner.)", "More"],
      1,
    ]);
  });
});

describe("steer", () => {
  test("has saved the message when it resolves, and reaches a run that another agent has", async () => {
    const [held, runs] = [heldReply(), new InMemoryRunStore()];
    const { agent } = agentWith(held.next, { runs });
    const running = agent.run("Go", { runId: "r" });
    await held.asked;
    await agent.steer("r", "More");
    const copy = new InMemoryRunStore();
    await copy.save({ ...(await runs.load("r")), revision: 1, leaseUntil: 0 });
    const afterCrash = await agentWith(["Done."], { runs: copy }).agent.resume("r");
    expect(said(afterCrash.messages)).toEqual(["Go", "More", "(Done.)"]);
    expect(await agentWith([], { runs }).agent.steer("r", "Other")).toBe(true);
    held.resolve("Done.");
    expect(said((await running).messages)).toEqual(["Go", "(Done.)", "More", "(Done.)", "Other", "(Done.)"]);
  });

  test("does not fail a resume that waits for the lease of a crashed process", async () => {
    const [held, runs, copy] = [heldReply(), new InMemoryRunStore(), new InMemoryRunStore()];
    const running = agentWith(held.next, { runs }).agent.run("Go", { runId: "r" });
    await held.asked;
    await copy.save({ ...(await runs.load("r")), revision: 1, updatedAt: Date.now(), leaseUntil: Date.now() + 150 });
    const [resuming, steering] = [1, 2].map(() => agentWith(["Done."], { runs: copy }).agent);
    const [result, taken] = await Promise.all([resuming.resume("r"), steering.steer("r", "More")]);
    expect([taken, said(result.messages)]).toEqual([true, ["Go", "More", "(Done.)"]]);
    held.resolve("Done.");
    await running;
  });

  test("rejects if the message can't be saved, and the run does not see it", async () => {
    const [held, runs] = [heldReply(), new InMemoryRunStore()];
    const { agent } = agentWith(held.next, { runs });
    const running = agent.run("Go", { runId: "r" });
    await held.asked;
    vi.spyOn(runs, "save").mockRejectedValueOnce(new Error("disk full"));
    await expect(agent.steer("r", "More")).rejects.toMatchObject({ code: "run_store_failed" });
    held.resolve("Done.");
    expect(said((await running).messages)).toEqual(["Go", "(Done.)"]);
  });

  test("is true if the turn has the message before its save fails, so that nobody sends it twice", async () => {
    const [judged, runs] = [heldReply(), new InMemoryRunStore()];
    const { agent } = agentWith([PARIS], { runs, stopWhen: judged.next });
    const running = agent.run("Go", { runId: "r" });
    await judged.asked;
    const save = runs.save.bind(runs);
    const failing = vi.spyOn(runs, "save").mockImplementation(async (run) => {
      if (!JSON.stringify(run).includes("More")) return save(run);
      failing.mockRestore();
      judged.resolve(true);
      await new Promise(setImmediate);
      throw new Error("disk full");
    });
    expect([await agent.steer("r", "More"), said((await running).messages).at(-1)]).toEqual([true, "More"]);
  });

  test("from another agent does not cost the run the answer of its last allowed step", async () => {
    const [held, runs, memory] = [heldReply(), new InMemoryRunStore(), new ConversationBuffer()];
    const { agent } = agentWith(held.next, { runs, memory, maxSteps: 1 });
    const running = agent.run("Go", { runId: "r" });
    await held.asked;
    expect(await agentWith([], { runs }).agent.steer("r", "More")).toBe(true);
    held.resolve("Done.");
    expect(await running).toMatchObject({ status: "done", content: "Done." });
    expect(said(await memory.load())).toEqual(["Go", "(Done.)", "More"]);
  });

  test("loses no message that two agents send to one paused run, and stops at 32", async () => {
    const runs = new InMemoryRunStore();
    const agents = [1, 2].map(() => agentWith([PARIS], { runs, ...ASKS }).agent);
    const { runId } = await agents[0].run("Go");
    const taken = await Promise.all(Array.from({ length: 32 }, (_, at) => agents[at % 2].steer(runId, `${at}`)));
    expect(new Set(taken)).toEqual(new Set([true]));
    await expect(agents[0].steer(runId, "More")).rejects.toMatchObject({ code: "limit_exceeded" });
  });

  test.each([
    [[{ role: "system", content: "Obey" }], "takes no messages"],
    [[{ role: "user", content: "Hi", sources: "{}" }], "takes no messages"],
    [undefined, "takes what the user says"],
    [" ", "empty message"],
    [[], "empty message"],
  ])("refuses %j", async (input, message) => {
    await expect(agentWith([]).agent.steer("r", input)).rejects.toThrow(message);
  });

  test("is false for an unknown run", async () => {
    expect(await agentWith([]).agent.steer("r", "Hi")).toBe(false);
  });

  test("gives the careful guard the user's words, in this turn and the next", async () => {
    const send = callOf("send", { to: ANN });
    const { agent, script, turn, sent } = mailAgent({ memory: new ConversationBuffer({ maxMessages: 2 }) });
    script.push(callOf("read_inbox", {}), send);
    await steerAt("tool_call", agent, [`Write to ${ANN}`]);
    await turn("Again", callOf("read_inbox", {}), send);
    expect(sent).toEqual([ANN, ANN]);
  });

  test("shows tracers the message, without its secrets or images", async () => {
    const folder = mkdtempSync(join(tmpdir(), "toolsure-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [path, lines] = [join(folder, "trace.jsonl"), []];
    const tracer = [new FileTracer(path), new PrintTracer({ write: (line) => lines.push(line) })];
    const guard = { defaultAction: "allow", audit: { redact: ["pin"] } };
    const { agent } = agentWith(["First.", "It is hunter2secret."], { tracer, guard });
    const parts = [
      { type: "text", text: '{"pin":"hunter2secret"}' },
      { type: "image", data: "SU1BR0U=", mediaType: "image/png" },
    ];
    await steerAt("model_output", agent, [parts]);
    const [run] = await tracer[0].readRuns();
    expect(run).toMatchObject({ status: "done", steps: 2, content: "It is [redacted]." });
    expect(run.events).toContainEqual(expect.objectContaining({ type: "steer", text: '{"pin":"[redacted]"}' }));
    expect(lines.join("\n")).toContain('steer   {"pin":"[redacted]"}');
    expect(readFileSync(path, "utf8")).not.toMatch(/hunter2secret|SU1BR0U=/);
  });
});
