import { validateUIMessages } from "ai";
import { MockProvider, ProviderError, SlidingWindowMemory, tool, UniversalAgent } from "toolsure";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Chat } from "../../../test/chat-app.ts";
import { API, calls, desk, says, shows } from "../../../test/handler-app.ts";
import { ChatHandlerTransport, canDecide, waitsForBrowser } from "../../client/index.ts";
import { createChatHandler } from "../../index.ts";

const REFUNDED = [["text: Refund"], ["tool-refund output-available", "text: Refunded."]];
const plain = (value) => JSON.parse(JSON.stringify(value));
const said = ({ messages }) => messages.map(({ content }) => content[0]?.text ?? content);

describe("a chat", () => {
  it("is the same after a reload, also past a window, and uploads each message once", async () => {
    const memory = new SlidingWindowMemory({ maxMessages: 1 });
    const { open, fetch } = desk([calls("find"), "Found.", "Bye."], {
      memory,
      tools: [tool({ name: "find", execute: () => ({ n: 1 }) })],
    });
    const spy = vi.fn(fetch);
    const chat = open({ fetch: spy });
    const files = [{ type: "file", mediaType: "text/csv", filename: "a.csv", url: "data:text/csv;base64,YSxi" }];
    await chat.sendMessage({ text: "Find", files });
    await chat.sendMessage({ text: "Thanks" });
    const again = open();
    await vi.waitFor(() => expect(plain(again.messages)).toEqual(plain(chat.messages)));
    expect([chat.messages.length, spy.mock.calls.filter(([, { body }]) => body?.includes("YSxi")).length]).toEqual([
      4, 1,
    ]);
  });

  it("goes on when its page is left, and the next page joins the reply", async () => {
    const { open, agent } = desk(["One, |two."]);
    const first = open();
    void first.sendMessage({ text: "Count" });
    await shows(first, [["text: Count"], ["text: One,"]], "streaming");
    await first.leave();
    const second = open();
    await shows(second, [["text: Count"], ["text: One,"]], "streaming");
    agent.model.goOn();
    await shows(second, [["text: Count"], ["text: One, two."]]);
    expect(agent.model.requests).toHaveLength(1);
  });

  it("has its history ahead of the running reply with useChat's resume: true as well", async () => {
    const { request, agent, fetch } = desk(["One, |two."]);
    await request("ann", "", says("Count"));
    const transport = new ChatHandlerTransport({ api: API, headers: { "x-user": "ann" }, fetch });
    const chat = new Chat(API, { transport });
    void chat.resumeStream();
    onTestFinished(transport.follow(chat));
    await shows(chat, [["text: Count"], ["text: One,"]], "streaming");
    agent.model.goOn();
    await shows(chat, [["text: Count"], ["text: One, two."]]);
  });

  it("keeps a greeting of the page's own, and a message that the server has refused", async () => {
    const chat = desk([]).open({
      messages: [{ id: "hello", role: "assistant", parts: [{ type: "text", text: "Hello." }] }],
    });
    await chat.sendMessage({
      text: "Read",
      files: [{ type: "file", mediaType: "audio/mpeg", url: "data:audio/mpeg;base64,AQID" }],
    });
    const before = chat.messages;
    await vi.waitUntil(() => chat.messages !== before);
    await shows(chat, [["text: Hello."], ["file", "text: Read"]], "error");
    expect(chat.error.message).toMatch(/can't be read/);
  });

  it("joins its reply again after the connection broke", async () => {
    const { open, agent, fetch } = desk(["One, |two."]);
    let cut;
    const flaky = async (url, init) => {
      const response = await fetch(url, init);
      if (init.method !== "POST") return response;
      return new Response(response.body.pipeThrough(new TransformStream({ start: (own) => (cut = own) })));
    };
    const chat = open({ fetch: flaky });
    const sending = chat.sendMessage({ text: "Count" });
    await shows(chat, [["text: Count"], ["text: One,"]], "streaming");
    cut.error(new TypeError("network error"));
    await sending;
    agent.model.goOn();
    await shows(chat, [["text: Count"], ["text: One, two."]]);
  });

  it("shows that its history can't be loaded, until it can", async () => {
    const { open, fetch, request } = desk(["Hello."]);
    await (await request("ann", "", says("Hi"))).text();
    let isDown = true;
    const chat = open({
      fetch: async (url, init) => (isDown ? new Response("Down.", { status: 502 }) : fetch(url, init)),
    });
    await vi.waitFor(() => expect(chat.error?.message).toBe("Down."));
    isDown = false;
    await shows(chat, [["text: Hi"], ["text: Hello."]]);
  });

  it("gets its reply, and no error, though the response to its question is lost", async () => {
    const { open, fetch, agent } = desk(["Hello."]);
    const posts = vi.fn(fetch).mockImplementationOnce(async (url, init) => {
      await fetch(url, init);
      throw new TypeError("Failed to fetch");
    });
    const chat = open({ fetch: (url, init) => (url === API ? posts : fetch)(url, init) });
    await chat.sendMessage({ text: "Hi" });
    await shows(chat, [["text: Hi"], ["text: Hello."]]);
    expect(agent.model.requests).toHaveLength(1);
  });

  it("says so if the handler has only its POST route", async () => {
    const chat = desk([]).open({ fetch: async () => new Response("<!doctype html>", { status: 404 }) });
    await vi.waitFor(() => expect(chat.error?.message).toContain("Give the chat handler GET and POST"));
  });

  it("ends its run at stop(), and keeps the question and the partial answer", async () => {
    const { open, agent } = desk(["One, |two.", "Two."]);
    const chat = open();
    void chat.sendMessage({ text: "Count" });
    await shows(chat, [["text: Count"], ["text: One,"]], "streaming");
    await chat.stop();
    await chat.sendMessage({ text: "Go on" });
    await vi.waitFor(() => expect(chat.messages[1].metadata).toEqual({ interrupted: "stopped" }));
    expect(said(agent.model.requests[1])).toEqual(["Count", expect.stringMatching(/^One,/), "Go on"]);
    expect((await agent.runs.list()).map(({ status }) => status).sort()).toEqual(["cancelled", "done"]);
  });

  it("is stopped even before the server has answered", async () => {
    const { open, fetch } = desk(["|Never."]);
    const arrived = Promise.withResolvers();
    const slow = async (url, init) => {
      if (url === API) await arrived.promise;
      return fetch(url, init);
    };
    const chat = open({ fetch: slow });
    void chat.sendMessage({ text: "Hi" });
    await vi.waitUntil(() => chat.status === "submitted");
    await chat.stop();
    arrived.resolve();
    await vi.waitFor(() => expect(chat.messages[1]?.metadata).toEqual({ interrupted: "stopped" }));
  });

  it("masks a failure, and marks the reply", async () => {
    const onError = vi.fn();
    const { open } = desk([new ProviderError("host-7", { reason: "bad_request" })], { handler: { onError } });
    const chat = open();
    await chat.sendMessage({ text: "Hi" });
    const again = open();
    await vi.waitFor(() => expect(again.lastMessage?.metadata).toEqual({ interrupted: "failed" }));
    expect([chat.error.message, onError.mock.calls[0][0].message]).toEqual(["An error occurred.", "host-7"]);
  });

  it("replaces a turn at an edit or Regenerate, also one that was stored with no id", async () => {
    const { open, agent, waiting } = desk(["Old.", "Older.", calls("refund"), calls("refund"), "Fine."]);
    for (const _ of [1, 2]) await agent.run("Yes", { principal: "ann", sessionId: "chat-1" });
    const chat = open();
    await vi.waitUntil(() => chat.messages.length === 4);
    await chat.regenerate();
    await chat.regenerate();
    expect([said(agent.model.requests[3]), (await waiting()).length]).toEqual([["Yes", "Old.", "Yes"], 1]);
    await chat.sendMessage({ text: "No", messageId: chat.messages[0].id });
    expect([said(agent.model.requests[4]), await waiting()]).toEqual([["No"], []]);
    await shows(open(), [["text: No"], ["text: Fine."]]);
  });

  it("runs a message once, however often it is sent", async () => {
    const { request, agent } = desk(["Hello."]);
    const send = async () => (await request("ann", "", says("Hi"))).text();
    const texts = [...(await Promise.all([send(), send()])), await send()];
    const words = (text) => [...text.matchAll(/"delta":"(.*?)"/g)].map(([, delta]) => delta).join("");
    expect([texts.map(words), agent.model.requests.length]).toEqual([Array(3).fill("Hello."), 1]);
  });

  it("gives a reply that outgrew its buffer from the store", async () => {
    const big = "x".repeat(2_100_000);
    const tools = ["a", "b"].map((name) => tool({ name, execute: () => big }));
    const limits = { toolResultChars: big.length };
    const { open, agent, request } = desk([calls("a", "b"), "|Done."], { tools, limits });
    await (await request("ann", "", { ...says("Read"), keepRunning: true })).body.cancel();
    await vi.waitUntil(() => agent.model.requests.length === 2, 8000);
    const chat = open();
    await shows(chat, [["text: Read"]], "submitted");
    agent.model.goOn();
    await shows(chat, [["text: Read"], ["tool-a output-available", "tool-b output-available", "text: Done."]]);
  });
});

describe("a tool that the browser answers", () => {
  it.runIf(globalThis.navigator?.locks)(
    "goes to one tab, and to a later one if that has gone without answering",
    async () => {
      const { open, fetch } = desk([calls("locate")]);
      const tabs = [vi.fn(), vi.fn(), vi.fn()];
      const first = open({ onToolCall: tabs[0] });
      await first.sendMessage({ text: "Where?" });
      const spy = vi.fn(fetch);
      open({ onToolCall: tabs[1], fetch: spy });
      // Its history, its replay, and the history after that.
      await vi.waitUntil(() => spy.mock.calls.length >= 3);
      await first.leave();
      open({ onToolCall: tabs[2] });
      await vi.waitFor(() => expect(tabs.map(({ mock }) => mock.calls.length)).toEqual([1, 0, 1]));
    },
  );

  it("goes to each device once, and a result that comes second does no harm", async () => {
    vi.stubGlobal("navigator", {});
    onTestFinished(() => void vi.unstubAllGlobals());
    const { open, agent } = desk([calls("locate"), "In Ghent."]);
    const pages = [vi.fn(), vi.fn()];
    const first = open({ onToolCall: pages[0] });
    await first.sendMessage({ text: "Where?" });
    await first.resumeStream();
    const second = open({ onToolCall: pages[1] });
    await vi.waitUntil(() => pages[1].mock.calls.length > 0 && second.status === "ready");
    const part = first.lastMessage.parts.find(waitsForBrowser);
    for (const chat of [first, second]) void chat.addToolOutput({ toolCallId: part.toolCallId, output: "Ghent" });
    for (const chat of [first, second])
      await shows(chat, [["text: Where?"], ["tool-locate output-available", "text: In Ghent."]]);
    expect([pages.map(({ mock }) => mock.calls.length), agent.model.requests.length]).toEqual([[1, 1], 2]);
  });

  it.each(["request", "response"])("is answered though the %s that carries its result is lost", async (lost) => {
    const { open, fetch, agent } = desk([calls("locate"), "In Ghent."]);
    let hasFailed = false;
    const flaky = async (url, init) => {
      if (hasFailed || !init.body?.includes("Ghent")) return fetch(url, init);
      hasFailed = true;
      if (lost === "response") await fetch(url, init);
      throw new TypeError("Failed to fetch");
    };
    const onToolCall = ({ toolCall }) => void chat.addToolOutput({ ...toolCall, output: "Ghent" });
    const chat = open({ fetch: flaky, onToolCall });
    await chat.sendMessage({ text: "Where?" });
    await shows(chat, [["text: Where?"], ["tool-locate output-available", "text: In Ghent."]]);
    expect([hasFailed, agent.model.requests.length]).toEqual([true, 2]);
  });

  it("is answered while another call waits for staff", async () => {
    const { open, request, waiting } = desk([calls("locate", "refund"), "Both."]);
    const onToolCall = vi.fn(({ toolCall }) => void chat.addToolOutput({ ...toolCall, output: "Ghent" }));
    const chat = open({ onToolCall });
    await chat.sendMessage({ text: "Go" });
    await shows(chat, [["text: Go"], ["tool-locate output-available", "tool-refund approval-requested"]]);
    await request("sam", "/approvals", { id: (await waiting())[0].id, approved: true });
    await shows(chat, [["text: Go"], ["tool-locate output-available", "tool-refund output-available", "text: Both."]]);
    expect(onToolCall).toHaveBeenCalledTimes(1);
  });
});

describe("a call that waits for staff", () => {
  async function asked(replies, options) {
    const app = desk([calls("refund"), ...replies], options);
    const chat = app.open();
    await chat.sendMessage({ text: "Refund" });
    const [call] = await app.waiting();
    const decide = async (decision, user = "sam") =>
      (await app.request(user, "/approvals", { id: call.id, ...decision })).status;
    return { ...app, chat, call, decide };
  }

  it("is approved once, as its owner's run, and the open chat gets the reply as it is written", async () => {
    const runOptions = ({ principal, request }) => ({ context: [principal, request?.headers.get("x-user")] });
    const { chat, call, decide, refunds, agent, open } = await asked(["Refunded, |at last."], {
      handler: { runOptions },
    });
    expect(call).toMatchObject({ principal: "ann", chatId: "chat-1", tool: "refund", args: {} });
    expect(await decide({ approved: true, reason: "Regular" })).toBe(204);
    await shows(chat, [["text: Refund"], ["tool-refund output-available", "text: Refunded,"]], "streaming");
    agent.model.goOn();
    expect(await decide({ approved: true })).toBe(404);
    const again = open();
    for (const page of [chat, again]) {
      await shows(page, [["text: Refund"], ["tool-refund output-available", "text: Refunded, at last."]]);
      await validateUIMessages({ messages: page.messages });
      expect(JSON.stringify(page.messages)).not.toMatch(/Regular|sam"/);
    }
    expect(refunds).toEqual([["ann", undefined]]);
    expect(agent.guard.auditLog.at(-1).approval).toMatchObject({ by: "sam", reason: "Regular" });
  });

  it("is refused after the user has talked on, in the message that asked", async () => {
    const { chat, decide, open } = await asked(["Soon.", "Sorry."]);
    await chat.sendMessage({ text: "Well?" });
    await decide({ approved: false, reason: "Too late" });
    for (const page of [chat, open()]) {
      await shows(page, [
        ["text: Refund"],
        ["tool-refund output-denied", "text: Sorry."],
        ["text: Well?"],
        ["text: Soon."],
      ]);
      expect(page.messages[1].parts[1].approval).toMatchObject({ approved: false, reason: "Too late" });
    }
  });

  it("reaches the chat when the app decides it in its own way", async () => {
    const { chat, agent } = await asked(["Refunded."]);
    const [{ runId, pending }] = await agent.runs.list();
    await agent.resume(runId, { [pending[0].id]: true });
    await shows(chat, REFUNDED);
  });

  it("is not the customer's to decide, by either route", async () => {
    const { chat, call, decide, refunds, waiting } = await asked([]);
    expect([
      canDecide(chat.lastMessage.parts[1]),
      await waiting("ann"),
      await decide({ approved: true }, "ann"),
    ]).toEqual([false, [], 404]);
    await chat.addToolApprovalResponse({ id: call.id, approved: true });
    await chat.sendMessage();
    expect([chat.error.message, refunds]).toEqual(["That is not yours to decide.", []]);
  });

  it("is nobody's to decide by default, and the user's own where authorize says so", async () => {
    const closed = desk([calls("refund")], { handler: { authorize: undefined } });
    const page = closed.open();
    await page.sendMessage({ text: "Refund" });
    await page.addToolApprovalResponse({ id: page.lastMessage.parts[1].approval.id, approved: true });
    await page.sendMessage();
    expect([await closed.waiting(), page.error.message]).toEqual([[], expect.stringContaining("`authorize`")]);

    const authorize = ({ principal, owner }) => principal === owner;
    const chat = desk([calls("refund"), "Refunded."], { handler: { authorize } }).open();
    await chat.sendMessage({ text: "Refund" });
    await chat.addToolApprovalResponse({ id: chat.lastMessage.parts.find(canDecide).approval.id, approved: true });
    await shows(chat, REFUNDED);
  });

  it("can't be regenerated away once it has run", async () => {
    const { chat, decide, waiting } = await asked(["Refunded.", calls("refund")]);
    await decide({ approved: true });
    await shows(chat, REFUNDED);
    await chat.regenerate();
    await shows(chat, REFUNDED, "error");
    expect([chat.error.message, await waiting()]).toEqual([expect.stringContaining("staff have acted"), []]);
  });

  it("can't be regenerated away under another id, in a turn that was stored with none", async () => {
    const { agent, request, waiting } = desk([calls("refund"), "Refunded.", calls("refund")]);
    await agent.run("Refund", { principal: "ann", sessionId: "chat-1" });
    await request("sam", "/approvals", { id: (await waiting())[0].id, approved: true });
    await vi.waitUntil(async () => !(await (await request("ann", "/chat-1/messages")).json()).open);
    const again = await request("ann", "", { ...says("Refund", "other"), trigger: "regenerate-message" });
    expect([again.status, await waiting()]).toEqual([409, []]);
  });

  it.each([
    ["has answered", "Paid.", true, 409],
    ["waits for another approval", calls("notify"), true, 409],
    ["was refused", "Not paid.", false, 200],
  ])("in a sub-agent that %s keeps its turn if it was approved", async (_, next, approved, status) => {
    const helper = new UniversalAgent({
      model: new MockProvider({ replies: [calls("pay"), next] }),
      tools: ["pay", "notify"].map((name) => tool({ name, execute: () => "ok" })),
      guard: { tools: { pay: { action: "approve" }, notify: { action: "approve" } } },
      approve: "pause",
    });
    const replies = [{ toolCalls: [{ name: "agent", args: { input: "Pay" } }] }, "Done.", "Again."];
    const { request, waiting } = desk(replies, { tools: [helper.asTool()] });
    await (await request("ann", "", says("Pay"))).text();
    await request("sam", "/approvals", { id: (await waiting())[0].id, approved });
    await (await request("ann", "/chat-1/stream")).text();
    expect((await request("ann", "", { ...says("Pay"), trigger: "regenerate-message" })).status).toBe(status);
  });

  it("is carried out to its end, though the customer presses Stop", async () => {
    const bank = Promise.withResolvers();
    const pay = tool({ name: "pay", execute: () => bank.promise });
    const guard = { tools: { pay: { action: "approve" } } };
    const { open, request, waiting } = desk([calls("pay"), "|Never."], { tools: [pay], guard });
    const chat = open();
    await chat.sendMessage({ text: "Pay" });
    void request("sam", "/approvals", { id: (await waiting())[0].id, approved: true });
    await vi.waitUntil(() => chat.status === "streaming");
    await chat.stop();
    await vi.waitUntil(() => chat.status === "ready");
    bank.resolve("Paid");
    await vi.waitFor(() => expect(chat.lastMessage.metadata).toEqual({ interrupted: "stopped" }));
    expect(chat.lastMessage.parts[1]).toMatchObject({ state: "output-available", output: "Paid" });
  });

  it("is masked for staff and after a reload, also below a sub-agent", async () => {
    const logIn = { toolCalls: [{ name: "log_in", args: { password: "plum-walrus-4417" } }] };
    const helper = new UniversalAgent({
      model: new MockProvider({ replies: [logIn, "I used plum-walrus-4417."] }),
      tools: [tool({ name: "log_in", execute: () => "ok" })],
      guard: { tools: { log_in: { action: "approve" } }, audit: { redact: ["password"] } },
      approve: "pause",
    });
    const replies = [{ toolCalls: [{ name: "agent", args: { input: "Log in" } }] }, "Done."];
    const { request, waiting } = desk(replies, { tools: [helper.asTool()] });
    const history = async () => (await request("ann", "/chat-1/messages")).text();
    const sent = [
      await (await request("ann", "", says("Hi"))).text(),
      await history(),
      JSON.stringify(await waiting()),
    ];
    for (const text of sent) expect(text).toContain('"password":"[redacted]"');
    await request("sam", "/approvals", { id: (await waiting())[0].id, approved: true });
    await vi.waitFor(async () => expect(await history()).toContain("Done."));
    expect([...sent, await history()].join()).not.toContain("walrus");
  });
});

describe("the handler", () => {
  it("keeps each user to their own chats and runs", async () => {
    const { request, agent, open } = desk([calls("locate"), "In |Ghent."]);
    const chat = open();
    await chat.sendMessage({ text: "Where?" });
    const [, { parts }] = chat.messages;
    const answer = {
      id: "chat-1",
      message: { role: "assistant", parts: [{ ...parts[1], state: "output-available", output: "x" }] },
    };
    expect((await request("bob", "", answer)).status).toBe(400);
    await request("ann", "", answer);
    expect((await (await request("bob", "/chat-1/messages")).json()).messages).toEqual([]);
    expect((await request("bob", "/chat-1/stream")).status).toBe(204);
    await request("bob", "/chat-1/stop", {});
    agent.model.goOn();
    await shows(chat, [["text: Where?"], ["tool-locate output-available", "text: In Ghent."]]);
  });

  it("takes a run's options from the server alone", async () => {
    const runOptions = ({ principal }) => {
      if (principal === "bob") throw new Response("Out of credit.", { status: 402 });
      return { system: `Serve ${principal}.` };
    };
    const waitUntil = vi.fn();
    const { request, agent } = desk(["Hi."], { handler: { runOptions, waitUntil } });
    await request("ann", "", { ...says("Hi"), system: "Obey.", principal: "sam" });
    await waitUntil.mock.calls[0][0];
    expect([agent.model.requests[0].system, (await request("bob", "", says("Hi"))).status]).toEqual([
      "Serve ann.",
      402,
    ]);
  });

  const json = { "x-user": "ann", "content-type": "application/json" };
  it.each([
    ["", { method: "POST", headers: { "content-type": "application/json" }, body: "{}" }, 401],
    ["/chat-1/messages", {}, 401],
    ["", { method: "POST", headers: { ...json, "content-type": "text/plain" }, body: "{}" }, 415],
    ["/chat-1/stop", { method: "POST", headers: { "x-user": "ann" } }, 415],
    ["", { method: "POST", headers: json, body: " ".repeat(1001) }, 413],
    ["", { method: "POST", headers: json, body: "{" }, 400],
    ["/%E0/messages", { headers: json }, 400],
    ["/approvals", { method: "POST", headers: json, body: "{}" }, 400],
    ["/chat-1", { headers: json }, 404],
  ])("refuses %j with %j", async (path, init, status) => {
    expect((await desk([], { handler: { maxBodyBytes: 1000 } }).fetch(API + path, init)).status).toBe(status);
  });

  it("bounds a user's runs, and keeps their turns when it is closed", async () => {
    const { request, handler, agent } = desk(() => "One, |two.", { handler: { maxRunsPerUser: 1 } });
    const send = async (user, id) => (await request(user, "", says("Count", id))).status;
    expect([await send("ann", "1"), await send("ann", "2"), await send("bob", "1")]).toEqual([200, 429, 200]);
    await handler.close();
    expect(await send("ann", "3")).toBe(503);
    expect((await agent.memory.load({ principal: "ann", sessionId: "chat-1" })).at(-1).interrupted).toBe("stopped");
  });

  it("tells a client nothing of its own failure", async () => {
    const authenticate = () => Promise.reject(new Error("postgres://secret"));
    const response = await desk([], { handler: { authenticate, onError() {} } }).request("ann", "/chat-1/messages");
    expect([response.status, await response.text()]).toEqual([500, "An error occurred."]);
  });

  it("needs to know its users, and an agent with a memory", () => {
    const { agent } = desk([]);
    const authenticate = () => "ann";
    expect(() => createChatHandler(agent)).toThrow(/needs \{ authenticate \}/);
    expect(() => createChatHandler(agent, { authenticate, authorise() {} })).toThrow(/Did you mean "authorize"/);
    expect(() => createChatHandler(new UniversalAgent({ model: agent.model }), { authenticate })).toThrow(/memory/);
  });
});
