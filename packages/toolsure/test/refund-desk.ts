import { textOf } from "@toolsure/core";
import { ConversationBuffer, InMemoryRunStore } from "../src/index.ts";
import { agentWith, callOf } from "./scripted-agent.ts";
import { spied } from "./spied-tool.ts";

export const ANN = { principal: "ann", sessionId: "chat" };

/** An agent whose model calls the tool that a question begins with, and otherwise answers. A refund waits for staff. */
export function refundDesk({ tools = [], ...options } = {}) {
  const all = [spied("refund"), spied("email"), spied("look", { readOnly: true }), ...tools];
  const reply = ({ messages }) => {
    const last = messages.at(-1);
    const [name, to] = textOf(last.content).split("\n").at(-1).split(" ");
    return last.role === "user" && all.some((one) => one.name === name) ? callOf(name, { to }) : "ok";
  };
  const shared = {
    tools: all,
    guard: { defaultAction: "allow", tools: { refund: { action: "approve" } } },
    approve: "pause",
    memory: new ConversationBuffer(),
    runs: new InMemoryRunStore(),
    ...options,
  };
  const { agent, model } = agentWith(reply, shared);
  const stored = () => (shared.memory.store ?? shared.memory).load(ANN);
  return {
    agent,
    model,
    refund: all[0].execute,
    other: () => agentWith(reply, shared).agent,
    ask: (input, more) => agent.run(input, { ...ANN, ...more }),
    stored,
    questions: async () => questionsIn(await stored()),
    paused: async () => (await agent.runs.list({ status: "paused" })).map(({ runId }) => runId),
  };
}

export const questionsIn = (messages) =>
  messages.filter(({ role, note }) => role === "user" && !note).map(({ content }) => textOf(content));

/** A tool that goes on until `finish` is called or its run is aborted. */
export function slowTool() {
  const [begun, ended] = [Promise.withResolvers(), Promise.withResolvers()];
  const execute = (_, { signal }) => {
    begun.resolve();
    signal.addEventListener("abort", () => ended.resolve("aborted"));
    return ended.promise;
  };
  return { slow: spied("slow", { execute }), begun: begun.promise, finish: () => ended.resolve("finished") };
}
