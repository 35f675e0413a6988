import { ConversationBuffer, InMemoryRunStore, tool } from "toolsure";
import { describe, expect, it, vi } from "vitest";
import { calls, desk, says, shows } from "../../../test/handler-app.ts";

const ASKED = [["text: Refund"], ["tool-refund approval-requested"]];
const REFUNDED = [["text: Refund"], ["tool-refund output-available", "text: Refunded."]];

describe("two handlers on the same stores", () => {
  const shared = () => ({ memory: new ConversationBuffer(), runs: new InMemoryRunStore() });

  it("bring a decision that is made at one to a chat at the other", async () => {
    const stores = shared();
    const here = desk([calls("refund")], stores);
    const chat = here.open();
    await chat.sendMessage({ text: "Refund" });
    const [call] = await here.waiting();
    await shows(chat, ASKED);
    await desk(["Refunded."], stores).request("sam", "/approvals", { id: call.id, approved: true });
    await shows(chat, REFUNDED);
  });

  it("take two decisions that reach both at once", async () => {
    const options = { ...shared(), guard: { tools: { a: { action: "approve" }, b: { action: "approve" } } } };
    const execute = vi.fn();
    const tools = ["a", "b"].map((name) => tool({ name, execute, readOnly: true }));
    const both = [desk([calls("a", "b"), "Both."], { ...options, tools }), desk(["Both."], { ...options, tools })];
    await both[0].open().sendMessage({ text: "Go" });
    const decided = (await both[0].waiting()).map(({ id }, at) =>
      both[at].request("sam", "/approvals", { id, approved: true }),
    );
    expect((await Promise.all(decided)).map(({ status }) => status)).toEqual([204, 204]);
    expect(execute).toHaveBeenCalledTimes(2);
  });

  it("show the question elsewhere at once and the reply at its end, and run a double send once", async () => {
    const stores = shared();
    const both = [desk(["One, |two."], stores), desk(["One, |two."], stores)];
    const sent = await Promise.all(both.map(({ request }) => request("ann", "", says("Count"))));
    await vi.waitUntil(() => both.some(({ agent }) => agent.model.requests.length > 0));
    const chat = desk([], stores).open();
    await shows(chat, [["text: Count"]], "submitted");
    for (const { agent } of both) agent.model.goOn();
    await shows(chat, [["text: Count"], ["text: One, two."]]);
    for (const response of sent) expect(await response.text()).toMatch(/"finishReason":"stop"/);
    expect(both.flatMap(({ agent }) => agent.model.requests)).toHaveLength(1);
  });

  it("keep a double send once when it is stopped where it only waits", async () => {
    const stores = shared();
    const both = [desk(["One, |two."], stores), desk(["One, |two."], stores)];
    await Promise.all(both.map(({ request }) => request("ann", "", says("Count"))));
    await vi.waitUntil(() => both.some(({ agent }) => agent.model.requests.length > 0));
    const idle = both.find(({ agent }) => agent.model.requests.length === 0);
    await idle.request("ann", "/chat-1/stop", {});
    await shows(idle.open(), [["text: Count"], ["text: One,"]]);
  });

  it("show a turn whose process has died as failed, and keep it ahead of the next", async () => {
    const stores = shared();
    const { request, agent } = desk(["One, |two."], { ...stores, memory: new ConversationBuffer() });
    await request("ann", "", says("Count"));
    await vi.waitUntil(() => agent.model.requests.length > 0);
    const later = desk(["Yes."], { ...stores, now: () => Date.now() + 60_000 });
    const chat = later.open();
    await vi.waitFor(() => expect(chat.messages[1]?.metadata).toEqual({ interrupted: "failed" }));
    await chat.sendMessage({ text: "Hello?" });
    await shows(later.open(), [["text: Count"], [], ["text: Hello?"], ["text: Yes."]]);
  });

  it("pass a Stop on, and keep the text that was being written", async () => {
    const stores = shared();
    const { request, agent } = desk(["One, |two."], stores);
    await request("ann", "", says("Count"));
    await vi.waitUntil(() => agent.model.requests.length > 0);
    const there = desk([], stores);
    await there.request("ann", "/chat-1/stop", {});
    const { messages } = await (await there.request("ann", "/chat-1/messages")).json();
    expect([messages[1].metadata, messages[1].parts[1].text]).toEqual([{ interrupted: "stopped" }, "One,"]);
    await vi.waitFor(async () => expect((await agent.runs.list())[0].status).toBe("cancelled"));
  });
});
