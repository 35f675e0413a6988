import { ConversationBuffer, MockProvider, tool, UniversalAgent } from "toolsure";
import { expect, onTestFinished, vi } from "vitest";
import { ChatHandlerTransport } from "../src/client/index.ts";
import { createChatHandler } from "../src/index.ts";
import { Chat, outline } from "./chat-app.ts";

export const API = "http://desk.invalid/api/chat";
export const calls = (...names) => ({ toolCalls: names.map((name) => ({ name, args: {} })) });

/** A scripted model. Where a reply's text has a "|", it waits until `goOn()` is called. */
function gatedModel(replies) {
  const mock = new MockProvider({ replies, chunkSize: 1 });
  const stream = mock.stream.bind(mock);
  let gate = Promise.withResolvers();
  return Object.assign(mock, {
    async *stream(request) {
      for await (const event of stream(request)) {
        if (event.text !== "|") yield event;
        else {
          await gate.promise;
          gate = Promise.withResolvers();
        }
      }
    },
    goOn: () => gate.resolve(),
  });
}

/** An agent behind a handler, whose refunds "sam" decides. The `x-user` header stands in for a login. */
export function desk(replies, { handler: handlerOptions, tools = [], ...options } = {}) {
  const refunds = [];
  const agent = new UniversalAgent({
    model: gatedModel(replies),
    tools: [
      tool({ name: "refund", execute: (_, { context }) => refunds.push(context) && { refunded: 40 } }),
      tool({ name: "locate" }),
      ...tools,
    ],
    guard: { defaultAction: "allow", tools: { refund: { action: "approve" } } },
    approve: "pause",
    memory: new ConversationBuffer(),
    ...options,
  });
  const handler = createChatHandler(agent, {
    authenticate: (request) => request.headers.get("x-user"),
    authorize: ({ principal }) => principal === "sam",
    ...handlerOptions,
  });
  onTestFinished(() => handler.close());
  const fetch = (url, init) => handler(new Request(url, init));
  const request = (user, path, body) =>
    fetch(API + path, {
      headers: { "x-user": user, "content-type": "application/json" },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
  const waiting = async (user = "sam") => (await (await request(user, "/approvals")).json()).approvals;

  /** Opens the chat as a page does. `leave` does what unmounting does. */
  function open(init = {}) {
    const transport = new ChatHandlerTransport({ api: API, headers: { "x-user": "ann" }, fetch: init.fetch ?? fetch });
    const chat = new Chat(API, { transport, sendAutomaticallyWhen: transport.sendAutomaticallyWhen, ...init });
    const unfollow = transport.follow(chat);
    const leave = () => Promise.all([chat.stop(), unfollow()]);
    onTestFinished(leave);
    return Object.assign(chat, { leave });
  }
  return { agent, handler, refunds, fetch, request, waiting, open };
}

/** Waits until a chat's messages, without their steps' marks, are these. */
export function shows(chat, messages, status = "ready") {
  const shown = () => chat.messages.map((message) => outline(message).filter((part) => part !== "step-start"));
  return vi.waitFor(() => expect([shown(), chat.status]).toEqual([messages, status]), { timeout: 8000, interval: 5 });
}

/** The body that sends a message. */
export const says = (text, id = "m1") => ({
  id: "chat-1",
  messages: [{ id, role: "user", parts: [{ type: "text", text }] }],
});
