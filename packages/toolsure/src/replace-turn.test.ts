import { markChatInput } from "@toolsure/runtime";
import { describe, expect, test, vi } from "vitest";
import { EVE, mailAgent } from "../test/mail-agent.ts";
import { ANN, refundDesk, slowTool } from "../test/refund-desk.ts";
import { agentWith, callOf } from "../test/scripted-agent.ts";
import { decide, spied } from "../test/spied-tool.ts";
import { ConversationBuffer, InMemoryRunStore } from "./index.ts";

const typed = (text, id, replaces) => markChatInput([{ type: "text", text }], { id, replaces });
const again = (text, id) => typed(text, id, "regenerate");
const notesIn = (messages) => messages.filter(({ note }) => note).map(({ content }) => content.split("\n").slice(1));

function plainMemory() {
  const store = new ConversationBuffer();
  return { load: (session) => store.load(session), append: (...given) => store.append(...given), clear: vi.fn() };
}

describe("a marked input", () => {
  test.each([
    ["as it is", (parts) => parts],
    ["with its parts copied", (parts) => parts.map((part) => ({ ...part, text: part.text.trim() }))],
    ["with another part", (parts) => [{ type: "text", text: "On the order page:" }, ...parts]],
    [
      "in a message",
      (parts) => [
        { role: "system", content: "Be brief." },
        { role: "user", content: parts },
      ],
    ],
  ])("%s replaces its turn, so that one refund waits", async (_, wrap) => {
    const { ask, stored, paused } = refundDesk({ runs: undefined });
    await ask(wrap(typed("refund 7", "m1")));
    const { runId } = await ask(wrap(again("refund 7", "m1")));
    expect(await paused()).toEqual([runId]);
    expect((await stored()).filter(({ role }) => role === "user")).toMatchObject([{ id: "m1" }]);
  });

  test("that is an edit drops the later turns too", async () => {
    const { ask, questions, paused } = refundDesk();
    for (const [id, text] of ["one", "two", "refund 7"].entries()) await ask(typed(text, `m${id}`));
    await ask(typed("deux", "m1", "edit"));
    expect([await questions(), await paused()]).toEqual([["one", "deux"], []]);
  });

  test("loses its mark in JSON", async () => {
    const { ask, questions } = refundDesk();
    await ask(typed("one", "m1"));
    await ask(JSON.parse(JSON.stringify(again("one", "m1"))));
    expect(await questions()).toEqual(["one", "one"]);
  });

  test.each([
    ["never reached the server", typed("yes", "m1"), again("yes", "m2"), ["yes", "yes"]],
    ["asks what a turn with no id did", "yes", again("yes", "m2"), ["yes"]],
    ["asks something else", "yes", again("no", "m2"), ["yes", "no"]],
    ["is an edit", "yes", typed("yes", "m2", "edit"), ["yes", "yes"]],
  ])("with an unknown id that %s", async (_, first, second, expected) => {
    const { ask, questions } = refundDesk();
    await ask(first);
    await ask(second);
    expect(await questions()).toEqual(expected);
  });

  test("leaves one refund after a double click", async () => {
    const { ask, paused, questions } = refundDesk();
    await ask(typed("refund 7", "m1"));
    const [, { value }] = await Promise.allSettled([ask(again("refund 7", "m1")), ask(again("refund 7", "m1"))]);
    expect([await paused(), await questions()]).toEqual([[value.runId], ["refund 7"]]);
  });

  test.each([
    ["no memory", () => undefined],
    ["a memory that can't drop turns", plainMemory],
  ])("cancels the discarded pause with %s", async (_, create) => {
    const { ask, paused } = refundDesk({ memory: create(), runs: undefined });
    const kept = await ask(typed("refund 6", "m0"));
    await ask(typed("refund 7", "m1"));
    await ask(again("refund 7", "m1"));
    const { runId } = await ask(again("refund 7", "m1"));
    expect(new Set(await paused())).toEqual(new Set([kept.runId, runId]));
  });

  test("tells a memory that can't drop turns that the call did not run", async () => {
    const { ask, stored, questions } = refundDesk({ memory: plainMemory() });
    await ask("refund 7");
    await ask(again("refund 7", "m1"));
    expect(await questions()).toEqual(["refund 7", "refund 7"]);
    expect((await stored()).find(({ settles }) => settles).content).toContain("did not run");
  });
});

describe("the note of what stands", () => {
  test("names an approved call, reaches the model, and carries over", async () => {
    const { agent, model, ask, stored } = refundDesk();
    const run = await ask(typed("refund 7", "m1"));
    await agent.resume(run.runId, decide(run, true));
    for (const runId of ["a", "b", "b"]) await ask(again("refund 7", "m1"), { runId });
    expect((await stored())[0]).toMatchObject({ role: "user", note: true });
    expect(notesIn(await stored())).toEqual([['- refund {"to":"7"}: done']]);
    expect(JSON.stringify(model.requests.at(-1).messages)).toContain("what they did stands");
    await agent.rewind(ANN);
    expect(await stored()).toEqual([]);
  });

  test.each([
    ["email 7", [['- email {"to":"7"}: done']]],
    ["broken 7", [['- broken {"to":"7"}: it failed, but may have had its effect']]],
    ["look 7", []],
    ["refund 7", []],
    ["email", []],
    ["barred 7", []],
  ])("after %j", async (words, expected) => {
    const tools = [spied("broken", { execute: () => Promise.reject(new Error("502")) }), spied("barred")];
    const guard = { defaultAction: "allow", tools: { refund: { action: "approve" }, barred: { action: "deny" } } };
    const { ask, stored } = refundDesk({ tools, guard });
    await ask(typed(words, "m1"));
    await ask(typed("Hello", "m1", "edit"));
    expect(notesIn(await stored())).toEqual(expected);
  });

  test("names a call that was in progress", async () => {
    const { slow, begun } = slowTool();
    const { ask, stored, questions } = refundDesk({ tools: [slow] });
    ask(typed("slow 7", "m1")).catch(() => {});
    await begun;
    await ask(typed("Hello", "m1", "edit"));
    expect(notesIn(await stored())).toEqual([['- slow {"to":"7"}: its outcome is unknown']]);
    expect(await questions()).toEqual(["Hello"]);
  });

  test("names what a paused sub-agent has done, and not what it waits for", async () => {
    const guard = { defaultAction: "allow", tools: { refund: { action: "approve" } } };
    const replies = [callOf("email", { to: "1" }), callOf("refund", { to: "2" })];
    const sub = agentWith(replies, { tools: [spied("email"), spied("refund")], guard, approve: "pause" }).agent;
    const options = {
      tools: [sub.asTool({ name: "desk" })],
      memory: new ConversationBuffer(),
      guard,
      approve: "pause",
    };
    const { agent } = agentWith([callOf("desk", { input: "Go" }), "ok"], { ...options, runs: new InMemoryRunStore() });
    expect((await agent.run(typed("Go", "m1"))).status).toBe("paused");
    expect(notesIn((await agent.run(again("Go", "m1"))).messages)).toEqual([['- email {"to":"1"}: done']]);
  });

  test("is kept if the new run fails before it begins", async () => {
    const { agent, ask, stored } = refundDesk();
    await ask(typed("email 7", "m1"));
    vi.spyOn(agent.memory, "load").mockRejectedValueOnce(new Error("down"));
    await expect(ask(again("email 7", "m1"))).rejects.toThrow("down");
    await ask(typed("Hello", "m1", "edit"));
    expect(notesIn(await stored())).toEqual([['- email {"to":"7"}: done']]);
  });

  test("is no source of values, though it is all that the model has read", async () => {
    const { turn, sent, approve } = mailAgent({ memory: new ConversationBuffer() });
    await turn(typed(`Write to ${EVE}`, "m1"), callOf("send", { to: EVE }));
    await turn(typed("Write to my boss", "m1", "edit"), callOf("send", { to: EVE }));
    await turn("Once more", callOf("send", { to: EVE }));
    expect([sent, approve.mock.calls.length]).toEqual([[EVE], 2]);
  });
});
