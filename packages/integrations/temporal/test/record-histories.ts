// Records the histories that the replay test keeps, into a new folder beside the old ones:
//   TOOLSURE_TEMPORAL_ADDRESS=… node --conditions=toolsure-source test/record-histories.ts <folder> [scenario…]
import assert from "node:assert";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { historyToJSON } from "@temporalio/common/proto-utils";
import { InMemoryGuardStore } from "@toolsure/guard";
import { type AgentOptions, ConversationBuffer, Guard, MockProvider, tool, UniversalAgent } from "toolsure";
import type { TemporalAgent } from "../src/index.ts";
import { connect } from "./cluster.ts";
import { calls, scripted } from "./script.ts";

interface Scenario extends AgentOptions {
  continueAsNewAfter?: number;
  /** What happens once the run has started. By default, it runs to its end. */
  afterStart?(remote: TemporalAgent, runId: string): Promise<unknown>;
}

const wait = (name: string, ms: number) => tool({ name, execute: (_, { signal }) => setTimeout(ms, "ok", { signal }) });
const entered = new EventTarget();
const neverEnd = () => new Promise<never>(() => entered.dispatchEvent(new Event("work")));
const endless = tool({ name: "endless", execute: neverEnd });
const tools = [wait("slow", 400), wait("quick", 0), endless];
const helper = new UniversalAgent({ model: scripted(calls("quick"), calls("slow")), tools }).asTool({
  timeoutMs: 60_000,
});
const asks = { guard: { tools: { slow: { action: "approve" }, "*": {} } }, approve: "pause" } as const;

async function approve(remote: TemporalAgent, runId: string): Promise<void> {
  const { pending } = await remote.resume(runId);
  await remote.resume(runId, Object.fromEntries(pending.map(({ id }) => [id, true])));
}

/** A store that is down when the approved call is checked. */
function failsSecondTime(): InMemoryGuardStore {
  const store = new InMemoryGuardStore();
  const answers = [store.reserve.bind(store)];
  store.reserve = (...args) => (answers.shift() ?? assert.fail("down"))(...args);
  return store;
}

async function answer(remote: TemporalAgent, runId: string): Promise<void> {
  const { pending } = await remote.resume(runId);
  await remote.resume(runId, Object.fromEntries(pending.map(({ id }) => [id, { output: "ok" }])), {
    tokenBudget: 9000,
  });
}

/** Cancels a run when its tool or its model has been entered. */
function cancelMidway(remote: TemporalAgent, runId: string): Promise<unknown> {
  return new Promise((resolve) =>
    entered.addEventListener("work", () => resolve(remote.cancel(runId)), { once: true }),
  );
}

const SCENARIOS: Record<string, Scenario> = {
  parallel: { model: scripted(calls("slow", "quick", "missing", "quick")), maxConcurrency: 2 },
  denial: { model: scripted(calls("slow", "quick")), guard: { tools: { quick: {} } } },
  pause: { model: scripted(calls("slow", "quick")), ...asks, afterStart: approve },
  expiry: {
    model: scripted(calls("slow")),
    ...asks,
    guard: { ...asks.guard, approvals: { expiresIn: "1s" } },
    afterStart: (remote, runId) => setTimeout(3000).then(() => remote.resume(runId)),
  },
  cancel: { model: scripted(calls("endless")), afterStart: cancelMidway },
  "stopped-request": { model: new MockProvider({ replies: neverEnd }), afterStart: cancelMidway },
  "handoff-and-result": {
    model: scripted(calls("handoff")),
    handoffs: [
      new UniversalAgent({ model: scripted("", calls("locate")), tools: [tool({ name: "locate" })] }).asHandoff(),
    ],
    afterStart: answer,
  },
  failure: {
    model: scripted(calls("quick")),
    maxSteps: 1,
    guard: { defaultAction: "allow", audit: { redact: ["token"] } },
    afterStart: (remote, runId) => remote.resume(runId).catch(() => {}),
  },
  "continue-as-new": { model: scripted(calls("quick"), calls("quick")), continueAsNewAfter: 40 },
  "writes-in-order": {
    model: scripted(calls("slow", "quick", "quick")),
    tools: tools.map((each) => ({ ...each, readOnly: false })),
    ...asks,
    afterStart: approve,
  },
  "kept-approval": {
    model: scripted(calls("slow")),
    ...asks,
    guard: new Guard({ tools: { slow: { action: "approve", maxCallsPerMinute: 1 } } }, { quotas: failsSecondTime() }),
    afterStart: (remote, runId) => approve(remote, runId).catch(() => {}),
  },
  "sub-agent": { model: scripted(calls(["agent", { input: "Go." }])), tools: [helper], ...asks, afterStart: approve },
};

const [name, ...only] = process.argv.slice(2);
if (!name) throw new Error("Name the new folder, by the version that is being recorded.");
const folder = new URL(`histories/${name}/`, import.meta.url);
// It fails if the folder exists: users have runs like the old ones.
mkdirSync(folder);

const cluster = await connect();
for (const [scenario, { afterStart, continueAsNewAfter, ...options }] of Object.entries(SCENARIOS)) {
  if (only.length > 0 && !only.includes(scenario)) continue;
  const agent = new UniversalAgent({ tools, memory: new ConversationBuffer(), ...options });
  const { remote } = await cluster.serve(agent, { continueAsNewAfter });
  const { runId } = await remote.start("Go.");
  await (afterStart ? afterStart(remote, runId) : remote.resume(runId));
  for (const [at, { events }] of (await cluster.histories(runId)).entries()) {
    // Stack traces hold the paths of the machine that made them, and a replay does not read them.
    const history = JSON.parse(historyToJSON({ events }), (key, value) => (key === "stackTrace" ? undefined : value));
    const lines = history.events.map((event: unknown) => JSON.stringify(event));
    writeFileSync(new URL(`${scenario}-${at + 1}.jsonl`, folder), `${lines.join("\n")}\n`);
  }
}
await cluster.close();
