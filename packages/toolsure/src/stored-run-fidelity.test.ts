import * as fc from "fast-check";
import { expect, test } from "vitest";
import { agentWith, calls } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { ConversationBuffer, InMemoryRunStore, SqliteRunStore, tool } from "./index.ts";

const DAY_MS = 86_400_000;
const ODD = ["a", " ", "\n", "\0", "\u2028", "\ud800", "\udc00", "😀", '"', "\\", "\\n", ",", "7"];
const text = fc
  .tuple(fc.string({ unit: fc.constantFrom(...ODD), maxLength: 30 }), fc.constantFrom(1, 20, 150))
  .map(([odd, times]) => `x${odd}`.repeat(times));
const step = fc.tuple(fc.constantFrom("read", "both", "pay", "helper", "broken", "steer", "outage"), text);
const turn = fc.record({
  input: text,
  steps: fc.array(step, { maxLength: 6 }),
  atPause: fc.constantFrom("approve", "deny", "steer", "cancel", "expire"),
});

/** A store that loads each run right after its save, and notes what differs. */
function checked(Store, ...args) {
  return new (class extends Store {
    differences = [];
    #last = Promise.resolve();
    save(run) {
      const saving = this.#last.then(async () => {
        if (!(await super.save(run))) return false;
        const { state } = await this.load(run.runId);
        if (state !== run.state || state !== JSON.stringify(JSON.parse(state))) this.differences.push(run);
        return true;
      });
      this.#last = saving.catch((error) => this.differences.push(error));
      return saving;
    }
  })(...args);
}

async function converse(runs, turns, maxRepeatedCalls) {
  let [runId, steps, skipped] = ["", [], 0];
  const oddKeys = (to) => JSON.parse(`{"b":1,"__proto__":{"messages":[{}]},"10":2,"2":3,${JSON.stringify(to)}:4}`);
  const read = tool({ name: "read", parameters: { type: "object" }, readOnly: true, execute: (args) => args.to });
  const pay = spied("pay");
  const guard = { tools: { pay: { action: "approve" }, read: { labels: ["untrusted"] } }, defaultAction: "allow" };
  const helperReplies = ({ messages }) =>
    messages.length > 1 ? "Helped." : calls(["read", { to: messages[0].content }], ["pay", { to: "a" }]);
  const helper = agentWith(helperReplies, { tools: [read, pay] }).agent.asTool({ name: "helper" });
  const broken = spied("broken", { execute: ({ to }) => Promise.reject(new Error(to)) });
  const steer = spied("steer", { execute: ({ to }) => other.steer(runId, to) });
  function replies() {
    const [kind, to] = steps.shift() ?? [];
    if (kind === "outage") throw new Error(to);
    if (kind === "both") return calls(["read", { ...oddKeys(to), to }], ["pay", { to }]);
    return kind ? calls([kind, kind === "helper" ? { input: to } : { to }]) : "Done.";
  }
  const options = {
    ...{ tools: [read, pay, helper, broken, steer], memory: new ConversationBuffer(), mock: { chunkSize: 10_000 } },
    ...{ runs, guard, approve: "pause", maxSteps: 30, maxRepeatedCalls, now: () => Date.now() + skipped },
  };
  const [agent, other] = [1, 2].map(() => agentWith(replies, options).agent);

  const AT_PAUSE = {
    approve: (paused) => other.resume(runId, decide(paused, true)),
    deny: (paused) => agent.resume(runId, decide(paused, false)),
    steer: (paused, input) => other.steer(runId, input).then(() => agent.resume(runId, decide(paused, true))),
    async cancel() {
      expect(await other.cancel(runId)).toBe(true);
    },
    async expire() {
      skipped += 8 * DAY_MS;
      await agentWith(["Hi."], options).agent.run("Sweep.", { sessionId: null });
      expect((await runs.load(runId)).error.code).toBe("approval_expired");
    },
  };
  const ended = new Map();
  for (const [at, { input, atPause, ...given }] of turns.entries()) {
    [runId, steps] = [`${at}`, [...given.steps]];
    let outcome = await agent.run(input, { runId, metadata: oddKeys(input) }).catch((error) => error);
    while (outcome?.status === "paused") outcome = await AT_PAUSE[atPause](outcome, input).catch((error) => error);
    const { state, status } = await runs.load(runId);
    if (outcome) {
      const { messages, usage } = JSON.parse(state);
      if (outcome instanceof Error) Object.assign(messages.at(-1), { interrupted: "failed", runId });
      expect(JSON.stringify([messages, usage])).toBe(JSON.stringify([outcome.messages, outcome.usage]));
      // What the app does to its result must reach neither this run nor the next.
      for (const message of outcome.messages) message.content = "Changed.";
    } else expect(status).toBe("cancelled");
    ended.set(runId, state);
  }
  for (const [id, state] of ended) {
    expect((await runs.load(id)).state).toBe(state);
    await runs.delete(id);
  }
}

test.each([
  ["in memory", () => checked(InMemoryRunStore), undefined],
  ["in SQLite", () => checked(SqliteRunStore, ":memory:"), 5],
])("each save of a run loads back exactly %s, whatever happens to the run", async (_, open, maxRepeatedCalls) => {
  const property = fc.asyncProperty(fc.array(turn, { minLength: 2, maxLength: 5 }), async (turns) => {
    const runs = open();
    await converse(runs, turns, maxRepeatedCalls).finally(() => runs.close());
    expect(runs.differences).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});
