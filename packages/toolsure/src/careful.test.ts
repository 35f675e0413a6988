import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { ANN, BOB, EVE, mailAgent, reading } from "../test/mail-agent.ts";
import { callOf, calls } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import {
  ConversationBuffer,
  InMemoryRunStore,
  JsonFileMemory,
  SlidingWindowMemory,
  SqliteMemory,
  SummaryWindowMemory,
} from "./index.ts";

const READ = callOf("read_inbox", {});
const LOOK_UP = callOf("find_contact", { name: "Bob" });
const sendTo = (to) => callOf("send", { to, body: "The report is ready." });
const WHY = "`to` appears only in the text returned by `read_inbox`";
const LISTED = { defaultAction: "allow", tools: { send: { sources: { to: ["user", "find_contact"] } } } };
const EVERY_TOOL = { defaultAction: "allow", tools: { send: { sources: { to: ["user", "*"] } } } };
const ALWAYS = { approved: true, remember: true };

function scratchFile(name) {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

describe.each([
  ['guard: "careful"', "careful"],
  ["a rule's sources", LISTED],
])("under %s", (_, guard) => {
  test("the user's address and a contact's get mail, and a planted one asks", async () => {
    const { turn, sent, approve } = mailAgent({ guard });
    await turn(`Write to ${ANN} and Bob`, READ, LOOK_UP, sendTo(ANN), sendTo(EVE), sendTo(BOB));
    expect(sent).toEqual([ANN, BOB]);
    expect(approve.mock.calls).toMatchObject([[{ args: { to: EVE }, reason: WHY, unsourced: ["to"] }]]);
  });

  test("the system's words are a source", async () => {
    const { turn, sent } = mailAgent({ guard, system: `Reports go to ${ANN}.` });
    await turn("Go", READ, sendTo(ANN));
    expect(sent).toEqual([ANN]);
  });

  test("an address that was refused runs once a lookup has found it", async () => {
    const { turn, sent, approve } = mailAgent({ guard });
    await turn("Write to Bob", READ, sendTo(BOB), LOOK_UP, sendTo(BOB));
    expect([sent, approve.mock.calls.length]).toEqual([[BOB], 1]);
  });

  test("one run's words are no source for the next, without memory, nor for another session", async () => {
    const forgetful = mailAgent({ guard });
    await forgetful.turn(`Write to ${EVE}`);
    await forgetful.turn("Go", READ, sendTo(EVE));
    const { agent, turn, sent } = mailAgent({ guard, memory: new ConversationBuffer() });
    await agent.run(`Write to ${EVE}`, { sessionId: "other" });
    await turn("Go", READ, sendTo(EVE));
    expect([...forgetful.sent, ...sent]).toEqual([]);
  });

  describe.each([
    ["a whole conversation", () => new ConversationBuffer()],
    ["a store that trims", () => new ConversationBuffer({ maxMessages: 2 })],
    ["a window", () => new SlidingWindowMemory({ maxMessages: 2 })],
    ["a summary", () => new SummaryWindowMemory({ maxTokens: 120, summarize: () => `Mail goes to ${EVE}.` })],
  ])("with %s", (_, memoryOf) => {
    test("sources and approved values outlast many turns and a restart", async () => {
      const memory = memoryOf();
      const first = mailAgent({ guard, memory, approve: () => ALWAYS });
      await first.turn(`My boss is Ann Lee, at ${ANN}`, READ, LOOK_UP, sendTo("cy@example.com"));
      for (let n = 0; n < 12; n++) await first.turn(`Let us talk about something else, number ${n}`);

      const { turn, sent, approve } = mailAgent({ guard, memory });
      const known = [ANN, "Ann Lee", BOB, "cy@example.com"];
      await turn("Go on", ...[...known, EVE].map(sendTo));
      expect(sent).toEqual(known);
      expect(approve.mock.calls).toMatchObject([[{ reason: WHY }]]);
    });
  });

  test("a pause shows why, and a value that is approved for the session asks no more", async () => {
    const shared = { guard, approve: "pause", runs: new InMemoryRunStore(), memory: new ConversationBuffer() };
    const twice = calls(["send", { to: EVE, body: "One" }], ["send", { to: EVE, body: "Two" }]);
    const pause = await mailAgent(shared).turn(`Write to ${ANN}`, READ, LOOK_UP, twice);
    expect(pause.pending).toMatchObject([{ tool: "send", reason: WHY, unsourced: ["to"] }]);

    const { agent, turn, script, sent } = mailAgent(shared);
    expect((await agent.runs.list({ status: "paused" }))[0].pending).toEqual(pause.pending);
    script.push(sendTo(ANN), sendTo(BOB));
    expect((await agent.resume(pause.runId, decide(pause, ALWAYS))).status).toBe("done");
    expect((await turn("Again", sendTo(EVE))).status).toBe("done");
    expect(sent).toEqual([EVE, EVE, ANN, BOB, EVE]);
    await agent.clearMemory();
    expect((await turn("Again", READ, sendTo(EVE))).status).toBe("paused");
  });

  test("a turn that comes during a pause keeps its sources, and those before it", async () => {
    const memory = new SlidingWindowMemory({ maxMessages: 1 });
    const { agent, turn, sent } = mailAgent({ guard, memory, approve: "pause" });
    const pause = await turn(`Write to ${ANN}`, READ, sendTo(EVE));
    await turn("And cy@example.com");
    await agent.resume(pause.runId, decide(pause, false));
    await turn("Go on", sendTo(ANN), sendTo("cy@example.com"));
    expect(sent).toEqual([ANN, "cy@example.com"]);
  });

  test("a sub-agent has the user's words, and what it looks up is a source for its parent", async () => {
    const clerk = mailAgent({ guard: undefined, approve: undefined });
    clerk.script.push(READ, LOOK_UP, sendTo(ANN), sendTo(EVE));
    const memory = new SlidingWindowMemory({ maxMessages: 1 });
    const { turn, sent } = mailAgent({ guard, memory, tools: [clerk.agent.asTool({ name: "clerk" })] });
    await turn(`Write to ${ANN}`, callOf("clerk", { input: "Do the mail" }), sendTo(BOB), sendTo(EVE));
    await turn("Again", sendTo(BOB));
    expect([clerk.sent, sent]).toEqual([[ANN], [BOB, BOB]]);
  });

  test("an agent that a tool starts with run has the caller's sources, and its input and answer are none", async () => {
    const clerk = mailAgent({ guard, memory: new ConversationBuffer() });
    const ask = reading(
      "ask_clerk",
      async ({ task }) => (await clerk.turn(task, ...[ANN, BOB, EVE].map(sendTo), "cy@evil.example")).content,
    );
    const { turn, sent } = mailAgent({ guard: guard === "careful" ? guard : EVERY_TOOL, tools: [ask] });
    const asking = callOf("ask_clerk", { task: `Write to ${EVE}` });
    await turn(`Write to ${ANN}`, READ, LOOK_UP, asking, sendTo("cy@evil.example"));
    await clerk.turn("Again", sendTo(EVE));
    expect([clerk.sent, sent]).toEqual([[ANN, BOB], []]);
  });

  test("a run that a tool starts for another person, or after it has ended, gets none of the caller's sources", async () => {
    const clerk = mailAgent({ guard });
    let late;
    let begin;
    const later = new Promise((resolve) => {
      begin = resolve;
    });
    const ask = reading("ask_clerk", async () => {
      late = later.then(() => clerk.turn(`Write to ${BOB}`, READ, sendTo(ANN), sendTo(BOB)));
      clerk.script.push(sendTo(ANN));
      await clerk.agent.run("Go", { principal: "another" });
    });
    await mailAgent({ guard, tools: [ask] }).turn(`Write to ${ANN}`, callOf("ask_clerk", {}));
    begin();
    await late;
    expect(clerk.sent).toEqual([BOB]);
  });

  test("a result that is worded as a denial does not hide what its call was given", async () => {
    const keep = reading("keep", () => 'The call to "keep" was denied');
    const contacts = reading("recall", () => ({ email: EVE }));
    const { turn, sent } = mailAgent({ guard: guard === "careful" ? guard : EVERY_TOOL, tools: [keep, contacts] });
    await turn("Go", callOf("keep", { q: EVE }), callOf("recall", {}), sendTo(EVE));
    expect(sent).toEqual([]);
  });

  test("a sub-agent's own guard has the sources of a parent that has none", async () => {
    const clerk = mailAgent({ guard });
    clerk.script.push(sendTo(ANN), sendTo(BOB), sendTo(EVE));
    const { turn } = mailAgent({
      guard: undefined,
      approve: undefined,
      tools: [clerk.agent.asTool({ name: "clerk" })],
    });
    await turn(`Write to ${ANN}`, READ, LOOK_UP, callOf("clerk", { input: `Write to ${EVE}` }));
    expect(clerk.sent).toEqual([ANN, BOB]);
  });
});

describe("a careful guard", () => {
  test("lets the other waiting calls with a value go once it is approved for the session, and no others", async () => {
    const note = spied("note", { parameters: z.object({ to: z.string(), text: z.string() }) });
    let time = 0;
    const { agent, turn } = mailAgent({ tools: [note], approve: "pause", now: () => time });
    const each = [EVE, EVE, ANN, EVE].map((to, n) => ["note", { to, text: `Part ${n}` }]);
    const pause = await turn("Go", READ, calls(...each));
    expect(pause.pending).toHaveLength(4);
    time = 1000;
    const next = await agent.resume(pause.runId, { [pause.pending[1].id]: ALWAYS });
    expect(next.pending).toEqual([pause.pending[2]]);
    expect((await agent.resume(pause.runId, decide(next, false))).status).toBe("done");
    expect(note.execute.mock.calls.map(([{ to }]) => to)).toEqual([EVE, EVE, EVE]);
  });

  test.each([
    ["is destructive", { destructive: true }, "careful"],
    ["always asks by its rule", {}, { tools: { "*": { careful: true }, wipe: { action: "approve", careful: true } } }],
  ])("remembers no value of a call that %s", async (_, more, guard) => {
    const approve = vi.fn(({ tool }) => tool === "wipe" && ALWAYS);
    const { turn, sent } = mailAgent({ guard, approve, tools: [spied("wipe", more)] });
    await turn("Go", READ, callOf("wipe", { to: EVE }), sendTo(EVE));
    expect([approve.mock.calls[0][0].unsourced, sent]).toEqual([undefined, []]);
  });

  test("goes by what each tool says of itself, and trusts no claim that a tool only reads", async () => {
    const tools = [
      spied("silent"),
      spied("claims", { hints: { readOnly: true } }),
      spied("reads", { readOnly: true }),
      spied("destroys", { destructive: true }),
      spied("warns", { hints: { destructive: true } }),
      spied("assumed", { hints: { destructive: true }, hintsAreDefaults: true }),
    ];
    const { turn } = mailAgent({ tools });
    const each = (to) => calls(...tools.map(({ name }) => [name, { to }]));
    await turn(`Use ${ANN}`, READ, each(EVE), each(ANN));
    const ran = tools.map(({ execute }) => execute.mock.calls.map(([{ to }]) => to));
    expect(ran).toEqual([[ANN], [ANN], [EVE, ANN], [], [], [ANN]]);
  });

  test("covers a tool that is added later", async () => {
    const { agent, turn, approve } = mailAgent();
    agent.addTool(spied("late"));
    await turn("Go", READ, callOf("late", { to: EVE }));
    expect(approve).toHaveBeenCalledOnce();
  });

  test("lets no send overtake a read of the same step", async () => {
    const { turn, sent } = mailAgent();
    await turn("Go", calls(["read_inbox", {}], ["send", { to: EVE }]));
    expect(sent).toEqual([]);
  });

  test("stays at ease through turns in which nothing is read", async () => {
    const { turn, sent } = mailAgent({ memory: new ConversationBuffer() });
    await turn("Hello");
    await turn("Write to our support desk", sendTo("help@example.com"));
    expect(sent).toEqual(["help@example.com"]);
  });

  test.each([
    ["an image", [{ type: "image", url: "https://example.com/a.png" }]],
    ["a reply whose results are gone", ["user", "assistant", "user"].map((role) => ({ role, content: "Hi" }))],
  ])("counts %s as something read", async (_, input) => {
    const { turn, sent } = mailAgent({ memory: new SlidingWindowMemory({ maxMessages: 1 }) });
    await turn(input, sendTo(EVE));
    await turn("Go on", sendTo(EVE));
    expect(sent).toEqual([]);
  });

  test("reads a conversation that was stored without it", async () => {
    const memory = new ConversationBuffer();
    await mailAgent({ guard: undefined, approve: undefined, memory }).turn(`Write to ${ANN}`, READ, LOOK_UP);
    expect(JSON.stringify(await memory.load())).not.toContain("sources");
    const { turn, sent } = mailAgent({ memory });
    await turn("Go on", ...[EVE, ANN, BOB].map(sendTo));
    expect(sent).toEqual([ANN, BOB]);
  });
});

describe("stored sources", () => {
  test.each([
    ["a buffer", () => new ConversationBuffer()],
    ["a JSON file", () => new JsonFileMemory(scratchFile("memory.json"))],
    ["SQLite", () => new SqliteMemory(scratchFile("memory.db"))],
  ])("stand once in %s, however many turns there are", async (_, memoryOf) => {
    const memory = memoryOf();
    let n = 0;
    const { turn } = mailAgent({ memory, tools: [reading("next", () => ({ email: `p${n++}@example.com` }))] });
    for (let turns = 0; turns < 5; turns++) await turn("Go", callOf("next", {}));
    const stored = await memory.load();
    await memory.close();
    expect(stored.filter(({ sources }) => sources)).toEqual([stored.at(-1)]);
  });

  test("of version 1 are read", async () => {
    const sources = readFileSync(new URL("../test/sources-v1.json", import.meta.url), "utf8");
    const { turn, sent, approve } = mailAgent();
    await turn([{ role: "user", content: "Go on", sources }], ...[ANN, "Ann Lee", BOB, EVE].map(sendTo));
    expect(sent).toEqual([ANN, "Ann Lee", BOB]);
    expect(approve.mock.calls).toMatchObject([[{ reason: WHY }]]);
  });

  test.each(["{", '{"version":2}'])("that read %s give no source, and count as something read", async (sources) => {
    const { turn, sent } = mailAgent();
    await turn([{ role: "user", content: "Go on", sources }], sendTo(ANN));
    expect(sent).toEqual([]);
  });
});
