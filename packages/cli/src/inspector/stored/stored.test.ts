import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  ConversationBuffer,
  InMemoryRunStore,
  MockProvider,
  ProviderError,
  SlidingWindowMemory,
  SqliteMemory,
  SqliteRunStore,
  SummaryWindowMemory,
  tool,
  UniversalAgent,
} from "toolsure";
import { expect, onTestFinished, test, vi } from "vitest";
import { inspectorApp } from "../inspector-app.ts";

const work = (args = {}) => ({ toolCalls: [{ name: "work", args }] });
const ASKS = { guard: { tools: { work: { action: "approve" } } }, approve: "pause" };

/** An agent that has run without the inspector, and what a page of it would fetch. */
function inspected({ replies = () => "Noted.", ...options } = {}) {
  const tools = [tool({ name: "work", parameters: { type: "object" }, execute: () => "worked" })];
  const agent = new UniversalAgent({ model: new MockProvider({ replies }), tools, ...options });
  const app = inspectorApp(agent, { onError: () => {} });
  onTestFinished(() => app.close({ graceMs: 0 }));
  const request = (path, init) => app.fetch(new Request(`http://localhost${path}`, init));
  const get = async (path, query) => (await request(`/inspector/api/${path}?${new URLSearchParams(query)}`)).json();
  const post = (path, body = {}) =>
    request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  const titles = async (query) => (await get("conversations", query)).conversations.map(({ title }) => title);
  const thread = async (address = "session=default") => (await get("thread", { address })).runs.map(outline);
  return { agent, get, post, titles, thread };
}

/** A run in a line: its prompt, its calls' results and its ending. */
function outline({ stored }) {
  const words = ({ type, prompt, content }) => {
    if (type === "start" || type === "result") return (prompt ?? content).map(({ text }) => text);
    return type === "restored" ? [] : type;
  };
  return stored ? stored.entries.flatMap(words).join(" | ") : "in the log";
}

test.each([
  ["a memory", { memory: SqliteMemory }, "stopped"],
  ["a run store", { runs: SqliteRunStore }, "paused"],
  ["both", { memory: SqliteMemory, runs: SqliteRunStore }, "paused"],
])("version 1 of %s is shown, each run once, and no note as the user's words", async (_, kinds, last) => {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-inspector-"));
  const file = join(folder, "old.db");
  copyFileSync(new URL("../../../test/fixtures/conversation-v1.db", import.meta.url), file);
  const stores = Object.entries(kinds).map(([name, Store]) => [name, new Store(file)]);
  onTestFinished(async () => {
    for (const [, store] of stores) await store.close();
    rmSync(folder, { recursive: true });
  });
  const { titles, thread } = inspected(Object.fromEntries(stores));
  expect(await titles()).toEqual(["Pay 5"]);
  expect(await thread("session=chat&principal=ann")).toEqual([
    "Pay 5 | call | Paid 5. | done",
    "Hi | done",
    `Pay 7 | call | ${last}`,
  ]);
});

test("a window shows all that its store has, and asks for no summary", async () => {
  const summarize = vi.fn(() => "In short.");
  const store = new ConversationBuffer();
  const { agent } = inspected({ memory: store });
  for (const prompt of ["one", "two", "three"]) await agent.run(prompt);
  for (const memory of [
    new SlidingWindowMemory({ maxMessages: 2, store }),
    new SummaryWindowMemory({ maxTokens: 4, store, summarize }),
  ]) {
    expect(await inspected({ memory }).thread()).toEqual(["one | done", "two | done", "three | done"]);
  }
  expect(summarize).not.toHaveBeenCalled();
});

test("the same session of two principals is two conversations, the latest first", async () => {
  const { agent, titles, thread } = inspected({ memory: new ConversationBuffer() });
  for (const principal of ["ann", undefined, "a&b=c"]) await agent.run(`I am ${principal}`, { principal });
  expect(await titles()).toEqual(["I am a&b=c", "I am undefined", "I am ann"]);
  expect(await thread()).toEqual(["I am undefined | done"]);
  expect(await thread("session=default&principal=a%26b%3Dc")).toEqual(["I am a&b=c | done"]);
});

test("a memory of one's own is read through load and sessions", async () => {
  const store = new ConversationBuffer();
  const memory = Object.fromEntries(
    ["load", "append", "clear", "sessions"].map((key) => [key, store[key].bind(store)]),
  );
  const { agent, titles, thread } = inspected({ memory });
  await agent.run("one");
  expect([await titles(), await thread()]).toEqual([["one"], ["one | done"]]);
});

test("turns with the same words are each shown once, whoever has them", async () => {
  const { agent, post, thread } = inspected({ memory: new ConversationBuffer() });
  await agent.run("yes");
  await agent.run("yes", { runId: "stored" });
  await post("/run", { prompt: "yes", session_id: "default" });
  expect(await thread()).toEqual(["yes | done", "yes | done", "in the log"]);
});

test("memory's parts of a turn that was held up, failed and went on are one run", async () => {
  const replies = [work(), "Hello.", new ProviderError("down", { status: 400 }), "Done."];
  const memory = new ConversationBuffer();
  const { agent } = inspected({ ...ASKS, replies, memory });
  const { runId, pending } = await agent.run("go");
  await agent.run("hi");
  await agent.resume(runId, { [pending[0].id]: true }).catch(() => {});
  const { thread } = inspected({ memory });
  expect(await thread()).toEqual(["go | call | approval | worked | failed", "hi | done"]);
  await agent.resume(runId);
  expect(await thread()).toEqual(["go | call | approval | worked | done", "hi | done"]);
});

test("a stored run whose turn has been rewound is marked as forgotten", async () => {
  const { agent, get } = inspected({ memory: new ConversationBuffer(), runs: new InMemoryRunStore() });
  for (const runId of ["kept", "dropped"]) await agent.run(runId, { runId });
  await agent.rewind({ sessionId: "default", turns: 1 });
  const { runs } = await get("thread", { address: "session=default" });
  expect(Object.fromEntries(runs.map(({ id, forgotten }) => [id, forgotten]))).toEqual({ kept: false, dropped: true });
});

test.each(["memory", "runs"])(
  "in %s, a note of standing calls is not the user's words, nor part of another turn",
  async (name) => {
    const store = { [name]: name === "memory" ? new ConversationBuffer() : new InMemoryRunStore() };
    const { agent, get, titles, thread } = inspected(store);
    const note = { role: "user", content: "These calls stand.", note: true };
    await agent.run([note, { role: "user", content: "again" }]);
    expect([await titles(), await thread()]).toEqual([["again"], ["again | note | done"]]);
    expect((await get("thread", { address: "session=default" })).runs[0].stored.entries[2].text).toBe(note.content);
  },
);

test("a turn that only memory has is found by its run's id", async () => {
  const memory = new ConversationBuffer();
  await inspected({ memory }).agent.run("one", { runId: "run-1" });
  expect(await inspected({ memory }).titles({ search: "run-1" })).toEqual(["one"]);
});

test("who approved a sub-agent's call is shown after the sub-agent has ended", async () => {
  const below = inspected({ ...ASKS, replies: [work(), "Worked."] }).agent.asTool();
  const replies = [{ toolCalls: [{ name: "agent", args: { input: "Work." } }] }, "Done."];
  const { agent, get } = inspected({ replies, tools: [below], memory: new ConversationBuffer() });
  const { runId, pending } = await agent.run("go");
  await agent.resume(runId, { [pending[0].id]: { approved: true, by: "maria" } });
  const [{ stored }] = (await get("thread", { address: "session=default" })).runs;
  expect(stored.entries.filter(({ type }) => type === "approval")).toMatchObject([
    { below: true, approval: { by: "maria" } },
  ]);
});

test("a sub-agent's answer that was stored before any policy redacted is masked whole", async () => {
  const memory = new ConversationBuffer();
  const tools = [inspected({ replies: [work({ pin: "hunter2" }), "I used hunter2."] }).agent.asTool()];
  const replies = [{ toolCalls: [{ name: "agent", args: { input: "Work." } }] }, "Done."];
  await inspected({ replies, tools, memory }).agent.run("go");
  const { thread } = inspected({ tools, memory, guard: { defaultAction: "allow", audit: { redact: ["pin"] } } });
  expect(await thread()).toEqual(["go | call | [redacted] | done"]);
});

test("under redaction too, a sub-agent that crashed has an unknown outcome", async () => {
  const [live, runs] = [new InMemoryRunStore(), new InMemoryRunStore()];
  // The store gets the run as it is during the call, with a lease that has run out.
  const execute = async () => void (await runs.save({ ...(await live.load("r")), revision: 1, leaseUntil: 1 }));
  const below = inspected({ replies: [work(), "Worked."], tools: [tool({ name: "work", execute })] });
  const options = { tools: [below.agent.asTool()], guard: { defaultAction: "allow", audit: { redact: ["pin"] } } };
  const replies = [{ toolCalls: [{ name: "agent", args: { input: "Work." } }] }, "Done."];
  await inspected({ ...options, replies, runs: live }).agent.run("go", { runId: "r" });
  const [{ stored }] = (await inspected({ ...options, runs }).get("thread", { address: "session=default" })).runs;
  const results = stored.entries.filter(({ type }) => type === "result");
  expect(results.map(({ errorCode }) => errorCode)).toEqual(["outcome_unknown", "outcome_unknown"]);
});

test("a paused sub-agent's steps are inside its call", async () => {
  const below = inspected({ ...ASKS, replies: [work()] }).agent.asTool();
  const replies = [{ toolCalls: [{ name: "agent", args: { input: "Work." } }] }];
  const { agent, get } = inspected({ replies, tools: [below] });
  const { runId } = await agent.run("go", { sessionId: null });
  const [{ stored }] = (await get("thread", { address: `run=${runId}` })).runs;
  const [outer, inner] = stored.entries.filter(({ type }) => type === "call");
  expect(inner).toMatchObject({ tool: "work", under: outer.callId });
  expect(await get("waiting")).toMatchObject([{ id: inner.callId, address: `run=${runId}` }]);
});

test.each(["memory", "runs"])(
  "a secret in %s is in no title, timeline or card, and no search finds it",
  async (name) => {
    const store = { [name]: name === "memory" ? new ConversationBuffer() : new InMemoryRunStore() };
    const guard = { ...ASKS.guard, audit: { redact: ["pin"] } };
    const { agent, get, titles } = inspected({ ...ASKS, ...store, guard, replies: [work({ pin: "hunter2" })] });
    await agent.run("Use hunter2 now");
    expect(await titles({ search: "use" })).toEqual(["Use [redacted] now"]);
    expect(await titles({ search: "hunter" })).toEqual([]);
    const shown = JSON.stringify([await get("thread", { address: "session=default" }), await get("waiting")]);
    expect([shown.includes("[redacted]"), shown.includes("hunter2")]).toEqual([true, false]);
  },
);

test("a list loads only the runs that it shows, and only once", async () => {
  const runs = new InMemoryRunStore();
  const { agent, titles } = inspected({ runs });
  for (let n = 0; n < 20; n++) await agent.run(`number ${n}.`, { sessionId: `s${n}` });
  const load = vi.spyOn(runs, "load");
  for (const _ of [1, 2]) expect(await titles({ limit: 3 })).toHaveLength(3);
  expect(load).toHaveBeenCalledTimes(3);
  expect(await titles({ search: "NUMBER 1." })).toEqual(["number 1."]);
});

test("a damaged run and a store that is down are named, and the rest is shown", async () => {
  const runs = new InMemoryRunStore();
  const memory = new ConversationBuffer();
  const { agent, get } = inspected({ runs, memory });
  await agent.run("fine");
  const times = { createdAt: 1, updatedAt: 1, revision: 1 };
  await runs.save({ runId: "bad", sessionId: "default", status: "failed", pending: [], ...times, state: "{" });
  memory.lastTurns = () => Promise.reject(new Error("no database"));
  const { runs: shown, problems } = await get("thread", { address: "session=default" });
  expect(shown.map(outline)).toEqual(["failed", "fine | done"]);
  expect(JSON.stringify(shown[0])).toContain("is damaged");
  expect(problems).toEqual(["The memory can't be read: no database"]);
});

test("a failed run is resumed, and one that can't be says why", async () => {
  const down = new ProviderError("down", { status: 400 });
  const { agent, post } = inspected({ runs: new InMemoryRunStore(), replies: [down, down, "Done."] });
  await agent.run("go", { runId: "plain" }).catch(() => {});
  await agent.run("go", { runId: "needy", context: {} }).catch(() => {});
  expect((await (await post("/inspector/api/resume/needy")).json()).error.message).toContain("was given a context");
  expect((await post("/inspector/api/resume/plain")).status).toBe(200);
  await expect.poll(async () => (await agent.runs.load("plain")).status).toBe("done");
});
