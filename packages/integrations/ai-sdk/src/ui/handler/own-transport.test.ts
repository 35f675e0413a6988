import { DefaultChatTransport, lastAssistantMessageIsCompleteWithToolCalls } from "ai";
import { tool } from "toolsure";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Chat } from "../../../test/chat-app.ts";
import { API, calls, desk, shows } from "../../../test/handler-app.ts";

const said = ({ messages }) => messages.map(({ content }) => content[0]?.text ?? content);

describe("the AI SDK's own transport", () => {
  it("sends, answers a tool, and resumes a reply that ended after the history was loaded", async () => {
    const { fetch, request, agent } = desk([calls("locate"), "In |Ghent."]);
    const transport = new DefaultChatTransport({ api: API, headers: { "x-user": "ann" }, fetch });
    const onToolCall = ({ toolCall }) => void chat.addToolOutput({ ...toolCall, output: "Ghent" });
    const chat = new Chat(API, {
      transport,
      onToolCall,
      sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls,
    });
    const sending = chat.sendMessage({ text: "Where?" });
    await vi.waitUntil(() => agent.model.requests.length === 2);
    const { messages } = await (await request("ann", "/chat-1/messages")).json();
    agent.model.goOn();
    await sending;
    const next = new Chat(API, { transport, messages });
    await next.resumeStream();
    for (const page of [chat, next])
      await shows(page, [["text: Where?"], ["tool-locate output-available", "text: In Ghent."]]);
    expect((await request("ann", "/chat-1/stream")).status).toBe(204);
  });

  describe("when it hangs up", () => {
    async function hungUp(body) {
      const execute = vi.fn();
      const replies = [{ text: "One, |two.", ...calls("send") }, "Sent."];
      const app = desk(replies, { tools: [tool({ name: "send", execute })] });
      const transport = new DefaultChatTransport({ api: API, headers: { "x-user": "ann" }, fetch: app.fetch, body });
      const chat = new Chat(API, { transport });
      void chat.sendMessage({ text: "Send" });
      await shows(chat, [["text: Send"], ["text: One,"]], "streaming");
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
      onTestFinished(() => void vi.useRealTimers());
      await chat.stop();
      app.agent.model.goOn();
      await vi.advanceTimersByTimeAsync(1000);
      return { ...app, chat, execute };
    }
    const history = async ({ request }) => (await (await request("ann", "/chat-1/messages")).json()).messages;

    it("has no more calls made, and the run ends after ten seconds", async () => {
      const app = await hungUp();
      await vi.advanceTimersByTimeAsync(9000);
      await vi.waitFor(async () => expect((await history(app))[1]?.metadata).toEqual({ interrupted: "stopped" }));
      expect([app.execute.mock.calls, app.agent.model.requests.length]).toEqual([[], 1]);
    });

    it("has the run end at once when the user writes again", async () => {
      const { chat, execute, agent } = await hungUp();
      await chat.sendMessage({ text: "No" });
      expect(said(agent.model.requests[1])).toEqual(["Send", expect.stringMatching(/^One,.*stopped/s), "No"]);
      expect(execute).not.toHaveBeenCalled();
    });

    it("has the run go on if it comes back", async () => {
      const { chat, execute } = await hungUp();
      expect(execute).not.toHaveBeenCalled();
      await chat.resumeStream();
      await shows(chat, [["text: Send"], ["text: One, two.", "tool-send output-available", "text: Sent."]]);
    });

    it("has the run go on if it has asked for that", async () => {
      const app = await hungUp({ keepRunning: true });
      await vi.waitFor(async () => expect((await history(app))[1]?.parts.at(-1).text).toBe("Sent."));
    });
  });
});
