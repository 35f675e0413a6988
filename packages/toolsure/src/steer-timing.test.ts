import { expect, test } from "vitest";
import { z } from "zod";
import { agentWith, callOf, expectValidHistory } from "../test/scripted-agent.ts";
import { ConversationBuffer, InMemoryRunStore, tool } from "./index.ts";

function randomFrom(seed) {
  let state = seed * 2654435761;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

async function ticks(count) {
  for (let tick = 0; tick < count; tick++) await null;
}

const steeredIn = (messages) => messages.filter(({ steered }) => steered).map(({ content }) => content);

/** A run with random options and delays, which is steered at random moments until it has ended. */
async function play(seed, where) {
  const random = randomFrom(seed);
  const delay = () => ticks(random(3) === 0 ? random(200) : 0);
  const runs = where === "in process" ? undefined : new InMemoryRunStore();
  for (const method of runs ? ["save", "load"] : []) {
    const real = runs[method].bind(runs);
    runs[method] = (...args) => delay().then(() => real(...args).finally(delay));
  }
  const names = ["work", "ask", "helper", "finish"];
  const script = Array.from({ length: random(4) }, (_, n) => callOf(names[random(4)], { input: `${n}` }));
  const trouble = ["fails", "aborts", "is cancelled"][random(9)];
  if (trouble === "fails") script.splice(random(4), 0, new Error("boom"));
  const hasPause = script.some(({ toolCalls }) => toolCalls?.[0].name === "ask");
  const [maxSteps, steps] = [random(3) === 0 ? script.length + 1 + random(2) : 30, script.length];
  const plain = (name) => tool({ name, parameters: z.object({ input: z.string() }), execute: delay });
  const helper = agentWith(() => delay().then(() => "Helped."));
  const options = {
    tools: [plain("work"), plain("ask"), plain("finish"), helper.agent.asTool({ name: "helper" })],
    guard: { defaultAction: "allow", tools: { ask: { action: "approve" } } },
    approve: "pause",
    stopWhen: ({ calls }) => delay().then(() => calls[0].name === "finish"),
    memory: new ConversationBuffer(),
    retry: false,
    maxSteps,
    runs,
  };
  const { agent, model } = agentWith(() => delay().then(() => script.shift() ?? '{"n":1}'), options);
  const other = agentWith([], options).agent;
  const stop = new AbortController();
  const output = random(4) === 0 ? z.object({ n: z.number() }) : undefined;

  let hasEnded = false;
  const drive = async () => {
    let result = await agent.run("Go", { runId: "r", signal: stop.signal, output });
    while (result.status === "paused") {
      await delay();
      result = await agent.resume("r", { [result.pending[0].id]: true }, { signal: stop.signal, output });
    }
    return result;
  };
  const ending = drive()
    .catch((error) => error)
    .finally(() => (hasEnded = true));
  const harm = ticks(random(600 * (steps + 1))).then(() => {
    if (trouble === "aborts") stop.abort();
    return trouble === "is cancelled" && agent.cancel("r");
  });
  const taken = [];
  for (let n = 0; n < 6 && !hasEnded; n++) {
    await ticks(random(2) ? random(500) : random(10));
    const sender = where === "from two agents" && random(3) > 0 ? other : agent;
    if (await sender.steer("r", `${n}`)) taken.push(`${n}`);
  }
  const [end] = await Promise.all([ending, harm]);
  // A run that was aborted in a pause still holds its messages.
  if (end instanceof Error) await agent.cancel("r");
  return { agent, model, helper, end, taken, trouble, hasPause, maxSteps, output };
}

test.each(["in process", "with a run store", "from two agents"])(
  "a run that is steered %s keeps each message that it takes, once and in order, whenever it comes",
  async (where) => {
    const endings = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const { agent, model, helper, end, taken, trouble, hasPause, maxSteps, output } = await play(seed, where);
      const stored = await agent.memory.load();
      const about = `seed ${seed}: ${trouble} ${end.message ?? end.finishReason}`;
      expect.soft(steeredIn(stored), about).toEqual(taken);
      expectValidHistory(stored);
      expect(steeredIn(helper.model.requests.flatMap(({ messages }) => messages)), about).toEqual([]);
      endings.add(end.code ?? end.finishReason);
      if (end instanceof Error) {
        if (!trouble) expect.soft([end.code, Boolean(output)], about).toEqual(["stopped_before_output", true]);
        continue;
      }
      expect.soft(steeredIn(end.messages), about).toEqual(taken);
      expect.soft(end.data, about).toEqual(output && { n: 1 });
      if (!hasPause) expect.soft(stored, about).toEqual(end.messages);
      if (end.finishReason === "stop" && end.stepsTaken < maxSteps)
        expect.soft(steeredIn(model.requests.at(-1).messages), about).toEqual(taken);
      expect.soft(await agent.run("Go", { runId: "r", output }), about).toEqual(end);
      expect(await agent.steer("r", "Late"), about).toBe(false);
    }
    expect([...endings]).toEqual(expect.arrayContaining(["stop", "stop_when", "aborted"]));
  },
);
