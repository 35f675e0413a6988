import { GOES_ON } from "@toolsure/core/internal";
import { readUIMessageStream, validateUIMessages } from "ai";
import { ConversationBuffer, MockProvider, tool, toolResult, UniversalAgent } from "toolsure";
import { describe, expect, it } from "vitest";
import { outline } from "../../test/chat-app.ts";
import { calls } from "../../test/handler-app.ts";
import { toUIMessageStream, toUIMessages } from "../index.ts";

const agentWith = (replies, tools = {}, more = {}) =>
  new UniversalAgent({
    model: new MockProvider({ replies }),
    tools: Object.entries(tools).map(([name, execute]) => tool({ name, execute })),
    memory: new ConversationBuffer(),
    ...more,
  });

async function shown(messages, options) {
  const made = toUIMessages(messages, options);
  await validateUIMessages({ messages: made });
  expect(new Set(made.map(({ id }) => id)).size).toBe(made.length);
  return made;
}

const user = (content, more) => ({ role: "user", content, ...more });
const model = (content, more) => ({ role: "assistant", content, ...more });

describe("a stored conversation", () => {
  it("looks as it did live: results, failures, denials, a handoff and a request", async () => {
    const tools = {
      find: () => toolResult({ content: { n: 1 }, data: "internal" }),
      breaks: () => JSON.parse("{"),
      wipe() {},
    };
    const guard = { defaultAction: "allow", tools: { wipe: { action: "deny" } } };
    const gate = { guard: { tools: { pay: { action: "approve" } } }, approve: "pause" };
    const handoffs = [
      agentWith([calls("pay")], { pay() {} }, { ...gate, memory: undefined }).asHandoff({ name: "billing" }),
    ];
    const replies = [{ text: "Looking.", ...calls("find", "breaks", "wipe") }, calls("billing")];
    const agent = agentWith(replies, tools, { guard, handoffs, approve: "pause" });
    const live = (await Array.fromAsync(readUIMessageStream({ stream: toUIMessageStream(agent.stream("Hi")) }))).at(-1);
    const essence = ({ parts }) =>
      parts.map(({ type, state, text, input, output, errorText, data, approval }) => {
        return { type, state, text, input, output, errorText, data, asks: state === "approval-requested" && approval };
      });
    for (const runs of [undefined, await agent.runs.list()]) {
      expect(essence((await shown(await agent.memory.load(), { agent, runs }))[1])).toEqual(essence(live));
    }
    expect(outline(live).slice(-3)).toEqual(["data-handoff", "step-start", "tool-pay approval-requested"]);
  });

  it("shows a waiting call as over if its run is gone, or its request has expired", async () => {
    const agent = agentWith([calls("ask")], {}, { tools: [tool({ name: "ask" })] });
    await agent.run("Hi");
    const [run] = await agent.runs.list();
    const stateWith = async (runs) => (await shown(await agent.memory.load(), { runs }))[1].parts[1].state;
    const expired = { ...run, pending: [{ ...run.pending[0], expiresAt: 1 }] };
    expect([await stateWith([run]), await stateWith([]), await stateWith([expired])]).toEqual([
      "input-available",
      "output-error",
      "output-error",
    ]);
  });

  it("has nothing in the user's name that they did not write", async () => {
    const messages = await shown([
      { role: "system", content: "Secret rules" },
      user("Earlier, they said…", { summary: true }),
      user("A note", { note: true }),
      user("Hi", { id: "m1" }),
      model("One."),
      user("By a tool", { steered: "tool" }),
      user("More", { steered: "user" }),
      model("Two.", { citations: [{ url: "https://a.example/" }, { url: "javascript:void(0)" }] }),
    ]);
    expect(messages.map(outline)).toEqual([
      ["text: Hi"],
      ["step-start", "text: One.", "steering-message", "step-start", "text: Two.", "source-url"],
    ]);
    expect(messages.map(({ id }) => id)).toEqual(["m1", "m1-reply"]);
  });

  it("marks broken turns, until their run goes on", async () => {
    const broken = [
      user("A", { interrupted: "refused" }),
      user("B"),
      model("Half", { interrupted: "stopped", runId: "r" }),
    ];
    expect((await shown(broken)).map(({ metadata }) => metadata?.interrupted)).toEqual([
      undefined,
      "failed",
      undefined,
      "stopped",
    ]);
    const [, , , mended] = await shown([...broken, user(GOES_ON, { note: true, runId: "r" }), model("Whole.")]);
    expect([outline(mended), mended.metadata]).toEqual([["step-start", "text: Whole."], undefined]);
  });

  it("keeps its ids when older turns are deleted", async () => {
    const messages = [user("A"), model("1"), user("B"), model("2"), user("B"), model("3")];
    const ids = async (some) => (await shown(some)).map(({ id }) => id);
    expect(await ids(messages.slice(2))).toEqual((await ids(messages)).slice(2));
  });

  it("merges a late outcome into its call in version 1 of the stored formats, which has no marks", async () => {
    const call = (id, order) => ({ id, name: "refund", args: { order } });
    const result = (callId, content, more) => ({ role: "tool", callId, toolName: "refund", content, ...more });
    const waits = "This call is waiting for a person's approval, and has not run. Do not call it again.";
    const goesOn = user("(An earlier request of mine was held up, and goes on here.)");
    const denial = 'The call to "refund" was denied, and did not run. Go on without it.';
    const messages = await shown([
      ...[user("One"), model("", { toolCalls: [call("a", 1)] }), result("a", waits)],
      ...[user("Two"), model("", { toolCalls: [call("b", 2)] }), result("b", waits)],
      ...[user("Three"), model("", { toolCalls: [call("c", 3)] }), result("c", waits)],
      ...[goesOn, model("", { toolCalls: [call("d", 2)] }), result("d", denial, { isError: true }), model("No.")],
      ...[goesOn, model("", { toolCalls: [call("e", 1)] }), result("e", "ok"), model("Yes.")],
    ]);
    expect(messages.map((message) => outline(message).filter((part) => part !== "step-start"))).toEqual([
      ...[["text: One"], ["tool-refund output-available", "text: Yes."]],
      ...[["text: Two"], ["tool-refund output-denied", "text: No."]],
      ...[["text: Three"], ["tool-refund approval-requested"]],
    ]);
  });

  it("is masked as its agent's policy says", async () => {
    const password = "plum-walrus-4417";
    const guard = { defaultAction: "allow", audit: { redact: ["password", "token"] } };
    const replies = [{ toolCalls: [{ name: "log_in", args: { password } }] }, "In."];
    const agent = agentWith(replies, { log_in: () => ({ token: "fig-otter-9", note: `Used ${password}` }) }, { guard });
    const [, { parts }] = await shown((await agent.run("Hi")).messages, { agent });
    expect(parts[1]).toMatchObject({
      input: { password: "[redacted]" },
      output: { token: "[redacted]", note: "Used [redacted]" },
    });
  });

  describe("under audit.redact", () => {
    const guard = { defaultAction: "allow", audit: { redact: ["password"] } };
    const password = 'plum"walrus-4417';
    const passesItOn = { toolCalls: [{ name: "note", args: { text: password } }] };

    it.each([
      ["text", `It is ${password}.`, "It is [redacted]."],
      ["JSON", { value: password }, { value: "[redacted]" }],
    ])("masks a secret in %s that only a result's data named, also in a later turn", async (_, content, output) => {
      const tools = { reset: () => toolResult({ content, data: { password } }), note() {} };
      const agent = agentWith([calls("reset"), "Reset.", passesItOn, "Noted."], tools, { guard });
      await agent.run("Reset");
      const later = await Array.fromAsync(toUIMessageStream(agent.stream("Note it")));
      const messages = await shown(await agent.memory.load(), { agent });
      expect(messages[1].parts[1].output).toEqual(output);
      expect(JSON.stringify([later, messages])).not.toContain("walrus");
      expect(JSON.stringify(agent.model.requests)).not.toContain("secretsInContent");
    });

    it("masks a secret that only an attached file named", async () => {
      const agent = agentWith([passesItOn, "Noted."], { note() {} }, { guard });
      await agent.run([{ type: "file", mediaType: "application/json", data: btoa(JSON.stringify({ password })) }]);
      expect((await shown(await agent.memory.load(), { agent }))[1].parts[1].input).toEqual({ text: "[redacted]" });
    });

    it("shows a sub-agent's answer without its secrets, and none of one that was never searched", async () => {
      const logIn = { toolCalls: [{ name: "log_in", args: { password } }] };
      const helper = agentWith([logIn, `I used ${password}.`], { log_in() {} }, { guard });
      const replies = [{ toolCalls: [{ name: "agent", args: { input: "Log in" } }] }, "Done."];
      const agent = agentWith(replies, {}, { tools: [helper.asTool()] });
      const { messages } = await agent.run("Hi");
      const outputIn = async (stored) => (await shown(stored, { agent }))[1].parts[1].output;
      expect(await outputIn(messages)).toBe("I used [redacted].");
      expect(await outputIn(messages.map(({ secretsInContent: _, ...message }) => message))).toBe("[redacted]");
    });
  });
});
