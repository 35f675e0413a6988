import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { ConversationBuffer, InMemoryRunStore, SlidingWindowMemory, SqliteRunStore } from "./index.ts";

const APPROVE_PAY = { guard: { tools: { pay: { action: "approve" } } }, approve: "pause" };
const mock = { chunkSize: 10_000 };

function onFile({ fixture, Store = SqliteRunStore } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-runs-"));
  const path = join(folder, "runs.db");
  if (fixture) copyFileSync(join(import.meta.dirname, "../test", fixture), path);
  const runs = new Store(path);
  onTestFinished(() => runs.close().then(() => rmSync(folder, { recursive: true })));
  function one(query) {
    const database = new DatabaseSync(path);
    const { value } = database.prepare(query).get();
    database.close();
    return value;
  }
  const inPieces = () => one("SELECT total(length(key || pieces || outline)) AS value FROM toolsure_run_pieces");
  const inRuns = () => one("SELECT total(length(summary || pieces || state)) AS value FROM toolsure_runs");
  return { runs, inRuns, inPieces, chars: () => inRuns() + inPieces() };
}

const numbered = () => {
  let count = 0;
  return () => `Answer ${++count}. `.repeat(200);
};

test.each([
  ["a whole memory", () => ({ memory: new ConversationBuffer() })],
  ["a sliding window", () => ({ memory: new SlidingWindowMemory({ maxMessages: 50 }) })],
  ["a careful guard", () => ({ memory: new ConversationBuffer(), guard: "careful" })],
  ["messages that are passed back", () => ({})],
])("with %s, a late turn stores about as much as an early one, and clearing leaves nothing", async (_, given) => {
  const [{ runs, chars }, options] = [onFile(), given()];
  const { agent } = agentWith(numbered(), { runs, mock, ...options });
  const sizes = [];
  let [input, result] = [];
  for (let turn = 0; turn < 40; turn++) {
    const content = Array.from({ length: 12 }, (_, n) => `user${turn}.${n}@example.com`).join(" ");
    input = [...((!options.memory && result?.messages) || []), { role: "user", content }];
    result = await agent.run(input, { runId: `${turn}`, sessionId: "s" });
    sizes.push(chars());
  }
  expect(sizes[39] - sizes[29]).toBeLessThan(1.4 * (sizes[12] - sizes[2]));

  await options.memory?.clear({ sessionId: "s" });
  expect((await agent.run(input, { runId: "39", sessionId: "s" })).messages).toEqual(result.messages);
  await agent.clearMemory({ sessionId: "s" });
  expect(chars()).toBe(0);
});

test.each(["a run", "a sub-agent"])("the row that each step of %s rewrites does not grow", async (kind) => {
  const { runs, inRuns, inPieces } = onFile();
  const [rows, text] = [[], numbered()];
  const write = spied("write", { readOnly: false, execute: () => void rows.push(inRuns()) });
  const replies = () => (rows.length < 80 ? callOf("write", { to: text() }) : "Done.");
  const options = { tools: [write], maxSteps: 99, maxRepeatedCalls: 5 };
  const tools = [agentWith(replies, options).agent.asTool({ name: "coder", description: "Writes." })];
  const { agent } =
    kind === "a run"
      ? agentWith(replies, { ...options, runs })
      : agentWith([callOf("coder", { input: "Go." }), "Done."], { tools, runs });

  const { runId, messages, usage } = await agent.run("Go.");
  expect(rows).toHaveLength(80);
  expect(Math.max(...rows)).toBeLessThan(2 * rows[1]);
  expect(await agent.resume(runId)).toMatchObject({ messages, usage });
  await runs.delete(runId);
  expect(inPieces()).toBe(0);
});

test("a subclass that encrypts the state stores none of its text", async () => {
  const recoded = (run, from, to) => run && { ...run, state: Buffer.from(run.state, from).toString(to) };
  class Store extends SqliteRunStore {
    save = (run) => super.save(recoded(run, "utf8", "hex"));
    load = async (runId) => recoded(await super.load(runId), "hex", "utf8");
  }
  const { runs, inPieces } = onFile({ Store });
  const { agent } = agentWith([callOf("pay", { to: "a" }), "Done."], { tools: [spied("pay")], runs, ...APPROVE_PAY });
  const paused = await agent.run("Pay. ".repeat(2000));
  expect(inPieces()).toBe(0);
  expect((await agent.resume(paused.runId, decide(paused, true))).messages[0]).toEqual(paused.messages[0]);
});

test("a long run that is cancelled in the store, or copied to another, still shares its history", async () => {
  const { runs, chars } = onFile();
  const { agent } = agentWith(() => callOf("pay", { to: "a" }), { tools: [spied("pay")], runs, ...APPROVE_PAY });
  const text = numbered();
  const input = Array.from({ length: 30 }, () => ({ role: "user", content: text() }));
  for (const runId of ["kept", "cancelled"]) await agent.run(input, { runId });
  const before = chars();
  await agent.cancel("cancelled");
  const [stored, other] = [await runs.load("kept"), new InMemoryRunStore()];
  await other.save({ ...stored, revision: 1 });
  await runs.save({ ...(await other.load("kept")), runId: "copy" });
  expect((await runs.load("copy")).state).toBe(stored.state);
  expect(chars()).toBeLessThan(before * 1.2);
});

test.each([1, 2])("a file of format version %i gives its finished run, and resumes its paused one", async (version) => {
  const { runs, chars } = onFile({ fixture: `runs-v${version}.db` });
  const pay = spied("pay");
  const { agent } = agentWith(["Paid."], { tools: [pay], runs, ...APPROVE_PAY });
  const history = [1, 2, 3, 4, 5].flatMap((n) => [`Question ${n}`, `Answer ${n}: Straße\0\ud800. `.repeat(40).trim()]);
  const textsOf = ({ messages }) => messages.map(({ content }) => content.trim());

  expect(textsOf(await agent.resume("done"))).toEqual(history);
  await agent.resume("paused", decide(await runs.load("paused"), true));
  expect(textsOf(await agent.resume("paused"))).toEqual([...history, "Pay cy.", "", "pay cy", "Paid."]);
  expect(pay.execute).toHaveBeenCalledOnce();
  await agent.clearMemory({ principal: "bo" });
  expect(chars()).toBe(0);
});
