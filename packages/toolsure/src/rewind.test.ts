import { describe, expect, test, vi } from "vitest";
import { BOB, EVE, mailAgent } from "../test/mail-agent.ts";
import { ANN, questionsIn, refundDesk, slowTool } from "../test/refund-desk.ts";
import { callOf, expectValidHistory } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import {
  AbortError,
  ConversationBuffer,
  InMemoryRunStore,
  RunConflictError,
  SlidingWindowMemory,
  SqliteMemory,
  SummaryWindowMemory,
  TokenWindowMemory,
} from "./index.ts";

const user = (content, more) => ({ role: "user", content, ...more });
const said = (content, more) => ({ role: "assistant", content, ...more });

describe.each([
  ["a buffer", () => new ConversationBuffer()],
  ["SQLite", () => new SqliteMemory(":memory:")],
  ["a sliding window", () => new SlidingWindowMemory({ maxMessages: 2 })],
  ["a token window", () => new TokenWindowMemory({ maxTokens: 10 })],
  ["a summary window", () => new SummaryWindowMemory({ maxTokens: 4000 })],
])("on %s", (_, create) => {
  test("drops the last turn, cancels its pause for good, and keeps an earlier pause", async () => {
    const { agent, ask, stored, paused, refund } = refundDesk({ memory: create() });
    const kept = await ask("refund 1");
    const before = await stored();
    const dropped = await ask("refund 2", { runId: "second" });

    const rewound = await agent.rewind(ANN);
    expect(rewound).toMatchObject({ turns: 1, cancelled: ["second"] });
    expect(rewound.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool"]);
    await expect(agent.resume("second", decide(dropped, true))).rejects.toThrow(RunConflictError);
    await expect(ask("refund 2", { runId: "second" })).rejects.toThrow("it has been cancelled");
    expect([await agent.cancel("second"), await agent.steer("second", "Hello")]).toEqual([false, false]);
    expect([await stored(), await paused(), refund.mock.calls]).toEqual([before, [kept.runId], []]);
  });

  test("takes every part of a dropped turn, and leaves the later part of a kept one", async () => {
    const { agent, ask, stored, questions } = refundDesk({ memory: create() });
    const [first, second] = [await ask("refund 1"), await ask("refund 2")];
    await ask("Hello");
    for (const run of [second, first]) await agent.resume(run.runId, decide(run, true));

    expect(await agent.rewind({ ...ANN, turns: 2 })).toMatchObject({ turns: 2, cancelled: [] });
    expect(await questions()).toEqual(["refund 1"]);
    expect((await stored()).filter(({ settles }) => settles)).toMatchObject([{ content: "refund 1" }]);
    expect(JSON.stringify(await stored())).not.toContain("refund 2");
    expectValidHistory(await stored());
    expect(await agent.rewind({ ...ANN, turns: 9 })).toMatchObject({ turns: 1 });
    expect(await stored()).toEqual([]);
  });
});

describe("what a turn is", () => {
  test("a steered message begins none", async () => {
    const { agent, ask, questions } = refundDesk();
    await ask("Hello");
    const run = await ask("refund 1");
    await agent.steer(run.runId, "Quickly");
    await agent.resume(run.runId, decide(run, true));
    expect(questionsIn((await agent.rewind(ANN)).messages)).toEqual(["refund 1", "Quickly"]);
    expect(await questions()).toEqual(["Hello"]);
  });

  test("a history that was stored in one piece loses only its last question", async () => {
    const { agent, stored } = refundDesk();
    const kept = [{ role: "system", content: "Be brief." }, user("q1"), said("a1")];
    await agent.memory.append(ANN, [...kept, user("context"), user("q2"), said("a2")]);
    await agent.rewind(ANN);
    expect(await stored()).toEqual(kept);
  });

  test.each([
    ["with turn ids", true],
    ["copied to another store", false],
  ])("a conversation with no marks, %s, keeps the later part of a kept turn", async (_, hasIds) => {
    const { agent, stored } = refundDesk();
    const call = (id, content) => [
      said("", { toolCalls: [{ id, name: "refund", args: {} }] }),
      { role: "tool", callId: id, toolName: "refund", content },
    ];
    const goesOn = user("(An earlier request of mine was held up, and goes on here.)");
    const entries = {
      "run a 1 0": [user("Refund it"), ...call("first", "waiting")],
      "run b 2 0": [user("Hello"), said("Hi")],
      "run a 1 1": [goesOn, ...call("again", "refunded"), said("Done")],
    };
    if (hasIds) for (const [turnId, turn] of Object.entries(entries)) await agent.memory.append(ANN, turn, { turnId });
    else await agent.memory.append(ANN, Object.values(entries).flat());
    await agent.rewind(ANN);
    expect(await stored()).toEqual([...entries["run a 1 0"], ...entries["run a 1 1"]]);
  });

  test("a turn's first part is found however far back it is", async () => {
    const { agent, ask, stored, questions } = refundDesk();
    const run = await ask("refund 1");
    for (let n = 0; n < 20; n++) await ask([user(`q${n}`, { id: `m${n}` })]);
    await agent.resume(run.runId, decide(run, true));
    expect(await agent.rewind({ ...ANN, messageId: "unknown" })).toEqual({ turns: 0, messages: [], cancelled: [] });
    expect(await agent.rewind({ ...ANN, messageId: "m1" })).toMatchObject({ turns: 19 });
    expect(await questions()).toEqual(["refund 1", "q0"]);
    expect((await stored()).at(-2).content).toBe("refund 1");
  });

  test("a pause whose turn has been trimmed is not taken for the last turn", async () => {
    const { agent, ask, paused } = refundDesk({ memory: new ConversationBuffer({ maxMessages: 2 }) });
    const { runId } = await ask("refund 1");
    await ask("Hello");
    expect(await agent.rewind(ANN)).toMatchObject({ turns: 1, cancelled: [] });
    expect(await paused()).toEqual([runId]);
  });
});

describe("runs", () => {
  test.each([
    ["the default store", undefined],
    ["a store", new InMemoryRunStore()],
  ])("a live one is the last turn, and stops, with %s", async (_, runs) => {
    const { slow, begun } = slowTool();
    const { agent, ask, questions } = refundDesk({ tools: [slow], runs });
    await ask("Hello");
    const live = ask("slow 1", { runId: "live" }).catch((error) => error);
    await begun;
    const [rewound] = await Promise.all([agent.rewind(ANN), ask("Next")]);
    expect(rewound).toMatchObject({ turns: 1, cancelled: ["live"] });
    expect(await live).toBeInstanceOf(AbortError);
    expect(await questions()).toEqual(["Hello", "Next"]);
  });

  test("one that is live in another agent stops, and stores nothing", async () => {
    const { slow, begun, finish } = slowTool();
    const { agent, other, ask, questions } = refundDesk({ tools: [slow] });
    await ask("Hello");
    const live = ask("slow 1", { runId: "live" }).catch((error) => error);
    await begun;
    const rewound = other().rewind(ANN);
    await vi.waitFor(async () => expect((await agent.runs.load("live")).status).toBe("cancelled"));
    finish();
    expect(questionsIn((await rewound).messages)).toEqual(["slow 1"]);
    expect(await live).toBeInstanceOf(AbortError);
    expect(await questions()).toEqual(["Hello"]);
  });

  test("a kept turn's run that is going on is waited for", async () => {
    const { slow, begun, finish } = slowTool();
    const guard = { tools: { slow: { action: "approve" } } };
    const { agent, ask, stored, questions } = refundDesk({ tools: [slow], guard });
    const run = await ask("slow 1");
    await ask("Hello");
    const resumed = agent.resume(run.runId, decide(run, true));
    await begun;
    const rewound = agent.rewind(ANN);
    setTimeout(finish, 5);
    expect([(await resumed).status, (await rewound).cancelled]).toEqual(["done", []]);
    expect([await questions(), (await stored()).at(-2).content]).toEqual([["slow 1"], "finished"]);
  });

  test("a crashed one is the last turn, and never writes its outbox", async () => {
    const { agent, ask, questions } = refundDesk();
    await ask("Hello");
    const append = vi.spyOn(agent.memory, "append").mockRejectedValue(new Error("down"));
    await expect(ask("email 1", { runId: "lost" })).rejects.toThrow("down");
    append.mockRestore();
    const run = await agent.runs.load("lost");
    await agent.runs.save({ ...run, status: "running", revision: run.revision + 1 });

    expect(await agent.rewind(ANN)).toMatchObject({ turns: 1, cancelled: ["lost"] });
    await expect(agent.resume("lost")).rejects.toThrow("it has been cancelled");
    await agent.cancel("lost");
    expect(await questions()).toEqual(["Hello"]);
  });

  test("a pause that has expired can't write its turn back", async () => {
    let now = 1000;
    const guard = { tools: { refund: { action: "approve" } } };
    const { agent, ask, questions } = refundDesk({ guard, now: () => now });
    const run = await ask("refund 1");
    now += 30 * 24 * 3_600_000;
    await agent.run("Sweep", { sessionId: "other" });
    expect((await agent.runs.load(run.runId)).error.code).toBe("approval_expired");
    await agent.rewind(ANN);
    await expect(agent.resume(run.runId, decide(run, true))).rejects.toThrow("it has been cancelled");
    expect(await questions()).toEqual([]);
  });

  test("two rewinds at once drop two turns", async () => {
    const { slow, begun } = slowTool();
    const { agent, ask, questions } = refundDesk({ tools: [slow] });
    for (const words of ["q1", "q2"]) await ask(words);
    ask("slow 1").catch(() => {});
    await begun;
    await Promise.all([agent.rewind(ANN), agent.rewind(ANN)]);
    expect(await questions()).toEqual(["q1"]);
  });

  test("a tool that rewinds drops the turn before its own", async () => {
    const undo = spied("undo", { execute: async () => (await agent.rewind(ANN)).turns });
    const { agent, ask, questions } = refundDesk({ tools: [undo] });
    for (const words of ["q1", "q2", "undo it"]) await ask(words);
    expect(await questions()).toEqual(["q1", "undo it"]);
  });

  test("a copy of a conversation does not cancel the original's pause", async () => {
    const { agent, ask, stored, paused } = refundDesk();
    const { runId } = await ask("refund 1");
    await agent.memory.append({ ...ANN, sessionId: "copy" }, await stored());
    expect(await agent.rewind({ ...ANN, sessionId: "copy" })).toMatchObject({ turns: 1, cancelled: [] });
    expect(await paused()).toEqual([runId]);
  });

  test("with no memory, the last turns' pauses are cancelled", async () => {
    let now = 0;
    const { agent, ask, paused } = refundDesk({ memory: undefined, now: () => ++now });
    const [first, second] = [await ask("refund 1"), await ask("refund 2"), await ask("Hello")];
    expect(await agent.rewind(ANN)).toMatchObject({ turns: 1, cancelled: [] });
    expect(await agent.rewind(ANN)).toMatchObject({ turns: 1, cancelled: [second.runId] });
    expect(await paused()).toEqual([first.runId]);
  });
});

describe("failures", () => {
  test("if memory fails, the pause is gone already, and a second try drops the same turn", async () => {
    const { agent, ask, paused, questions } = refundDesk();
    for (const words of ["Hello", "refund 1"]) await ask(words);
    vi.spyOn(agent.memory, "replaceTurns").mockRejectedValueOnce(new Error("down"));
    await expect(agent.rewind(ANN)).rejects.toMatchObject({ code: "memory_failed" });
    expect(await paused()).toEqual([]);
    await agent.rewind(ANN);
    expect(await questions()).toEqual(["Hello"]);
  });

  test("if the run store fails, the turn stays with its pause", async () => {
    const { agent, ask, paused, questions } = refundDesk();
    const { runId } = await ask("refund 1");
    vi.spyOn(agent.runs, "save").mockRejectedValueOnce(new Error("down"));
    await expect(agent.rewind(ANN)).rejects.toMatchObject({ code: "run_store_failed" });
    expect([await paused(), await questions()]).toEqual([[runId], ["refund 1"]]);
  });

  test("a memory that can't drop turns is refused before anything is cancelled", async () => {
    const store = Object.assign(new ConversationBuffer(), { replaceTurns: undefined });
    const { agent, ask, paused } = refundDesk({ memory: new SlidingWindowMemory({ maxMessages: 9, store }) });
    const { runId } = await ask("refund 1");
    await expect(agent.rewind(ANN)).rejects.toThrow("has no lastTurns() and replaceTurns()");
    expect(await paused()).toEqual([runId]);
  });

  test.each([
    [{ sessionId: undefined }, "sessionId: undefined"],
    [{ ...ANN, messageId: undefined }, "messageId: undefined"],
    [{ ...ANN, messageId: "m", turns: 1 }, "not both"],
    [{ ...ANN, turns: -1 }, "turns"],
    [{ all: true }, "all"],
  ])("%j is refused", async (options, words) => {
    await expect(refundDesk().agent.rewind(options)).rejects.toThrow(words);
  });

  test("a missing sessionId or principal reaches no other conversation", async () => {
    const { agent, ask, paused } = refundDesk();
    const { runId } = await ask("refund 1");
    for (const session of [{ principal: "ann", sessionId: undefined }, { sessionId: "chat" }, undefined]) {
      expect(await agent.rewind(session)).toMatchObject({ turns: 0 });
    }
    expect(await paused()).toEqual([runId]);
  });
});

describe("summaries", () => {
  test("a window's summary does not keep a dropped turn", async () => {
    const summarize = ({ messages, previous = "" }) =>
      previous +
      questionsIn(messages)
        .map((words) => words[0])
        .join("");
    const { agent, ask } = refundDesk({ memory: new SummaryWindowMemory({ maxTokens: 200, summarize }) });
    for (const letter of "ABCDEF") await ask(letter.repeat(200));
    expect((await agent.memory.store.recent(ANN, 1)).summary.text).toContain("B");
    await agent.rewind({ ...ANN, turns: 5 });
    expect(questionsIn(await agent.memory.load(ANN))).toEqual(["A".repeat(200)]);
  });

  test("nor does the summary on a later part of a kept turn", async () => {
    const { agent, ask, stored } = refundDesk();
    const run = await ask("refund 1");
    await ask("Hello");
    await agent.resume(run.runId, decide(run, true));
    const [{ seq, messages }] = await agent.memory.lastTurns(ANN, 1);
    const omitted = { refused: ["hash"], summary: { text: "They said Hello.", keeps: 1 } };
    await agent.memory.replaceTurns(ANN, [{ seq, messages: messages.with(-1, said("ok", { omitted })) }]);
    await agent.rewind(ANN);
    expect((await stored()).at(-1)).toEqual(said("ok", { omitted: { refused: ["hash"] } }));
  });
});

describe("the guard", () => {
  const READ = callOf("read_inbox", {});
  const sendTo = (to) => callOf("send", { to });

  test.each([
    ["a buffer", () => new ConversationBuffer()],
    ["a window", () => new SlidingWindowMemory({ maxMessages: 1 })],
  ])("on %s, takes the kept questions for the user's words, and the dropped one no more", async (_, create) => {
    const { agent, turn, sent } = mailAgent({ memory: create() });
    await turn(`My boss is ${BOB}`);
    await turn("Read my mail", READ);
    await turn(`Write to ${EVE}`);
    await agent.rewind();
    await turn("Go on", sendTo(EVE), sendTo(BOB));
    expect(sent).toEqual([BOB]);
  });

  test("still knows that a trimmed turn has read something", async () => {
    const { agent, turn, sent } = mailAgent({ memory: new ConversationBuffer({ maxMessages: 4 }) });
    await turn("Read my mail", READ);
    await turn("What did it say?", `Write to ${EVE}.`);
    await turn("Thanks");
    await agent.rewind();
    await turn("Go on", sendTo(EVE));
    expect(sent).toEqual([]);
  });

  test("does not take an input that a model wrote for the user's words", async () => {
    const { agent, turn, sent } = mailAgent({ memory: new ConversationBuffer() });
    await agent.run([user(`Write to ${EVE}`, { sources: "{}" })]);
    await turn("Thanks");
    await agent.rewind();
    await turn("Go on", sendTo(EVE));
    expect(sent).toEqual([]);
  });

  test.each([
    [1, []],
    [2, [BOB]],
  ])("keeps a label as long as the turn that earned it: turns %i", async (turns, expected) => {
    const tools = { read_inbox: { labels: ["untrusted"] } };
    const guard = { defaultAction: "allow", tools, rules: [{ after: ["untrusted"], tools: ["send"], action: "deny" }] };
    const { agent, turn, sent } = mailAgent({ guard, memory: new SlidingWindowMemory({ maxMessages: 1 }) });
    await turn("Hello");
    await turn("Read my mail", READ);
    await turn("Thanks");
    await agent.rewind({ turns });
    await turn("Go on", sendTo(BOB));
    expect(sent).toEqual(expected);
  });
});
