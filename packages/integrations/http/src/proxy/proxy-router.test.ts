import { getRequestListener } from "@hono/node-server";
import express from "express";
import { MockProvider, ProviderError } from "toolsure";
import { describe, expect, it } from "vitest";
import { proxy, toolOf, WAYS } from "../../test/proxy-clients.ts";
import { listen, served } from "../../test/serve.ts";
import { createProxyRouter } from "../index.ts";

const ID = "1234567890123456789";
const tools = [toolOf("book", { seat: { type: "integer" } })];
const book = (...seats) => ({ toolCalls: seats.map((seat) => ({ name: "book", args: { seat } })) });
const seatsOf = ({ calls }) => calls.map(([, json]) => JSON.parse(json).seat);
const lastOf = (model) => JSON.stringify(model.requests.at(-1).messages);
const post = (url, body) => fetch(url, { method: "POST", body, headers: { "Content-Type": "application/json" } });

describe.each(WAYS)("$api (stream: $stream)", ({ api, ask }) => {
  it.each([false, true])("makes a tool round trip, with the model's reasoning (native: %s)", async (native) => {
    const replies = [{ reasoning: "Two seats.", text: "On it.", ...book(1, 2) }, "<think>Both.</think>Booked."];
    const served = await proxy({ native, replies });
    const asked = await ask(served, { tools });
    expect([asked.reasoning, asked.text.trim(), seatsOf(asked)]).toEqual(["Two seats.", "On it.", [1, 2]]);
    const answer = await ask(served, { tools, more: asked.next("Row A", "Row B") });
    expect(answer).toMatchObject({ reasoning: "Both.", text: "Booked.", calls: [], isCut: false });
    expect(lastOf(served.model)).toMatch(/Row A.*Row B/);
  });

  it("gives all of a reply's calls at once, though they name the same file", async () => {
    const edits = ["a", "b", "b"].map((text) => ({ name: "edit", args: { path: "notes.md", text } }));
    const tools = [toolOf("edit", { path: { type: "string" }, text: { type: "string" } })];
    const { calls } = await ask(await proxy({ replies: [{ toolCalls: edits }] }), { tools });
    expect(calls.map(([, json]) => JSON.parse(json).text)).toEqual(["a", "b", "b"]);
  });

  it("takes no answer where a call is required", async () => {
    const reply = await ask(await proxy({ replies: ["No need.", book(1)] }), { tools, required: true });
    expect([reply.text, seatsOf(reply)]).toEqual(["", [1]]);
  });

  it.each([
    ["an answer", { text: "It is" }, "It is"],
    ["thinking", { text: "<think>First I should" }, ""],
    ["a call", { text: '<tool_call>{"name": "book", "arguments": {"seat": 1' }, ""],
    [
      "the words after an invalid call",
      { text: '<tool_call>{"name": "book", "arguments": {}}</tool_call><think>So' },
      "",
    ],
  ])("says after one request that the limit cut %s", async (_, cut, text) => {
    const served = await proxy({ replies: () => ({ ...cut, finishReason: "length" }) });
    expect(await ask(served, { tools, maxTokens: 5 })).toMatchObject({ isCut: true, text, calls: [] });
    expect([served.model.requests.length, served.errors]).toEqual([1, []]);
  });

  it.each([false, true])("keeps a 64-bit id in a call and in the history (native: %s)", async (native) => {
    const args = `{"seat":${ID},"code":"${ID}"}`;
    const call = native
      ? { toolCalls: [{ name: "book", args }] }
      : `<tool_call>{"name":"book","arguments":${args}}</tool_call>`;
    const served = await proxy({ native, replies: [call, "Booked."] });
    const tools = [
      toolOf("book", { seat: { type: "integer", maximum: "#9223372036854775807" }, code: { type: "string" } }),
    ];
    const asked = await ask(served, { tools });
    expect(asked.calls).toEqual([["book", args]]);
    await ask(served, { tools, more: asked.next("Done") });
    expect(JSON.stringify(served.model.requests[1].messages[1]).match(/\d{16,}/g)).toEqual([ID, ID]);
  });

  it.each([
    [{ id: { type: "integer" } }, ID],
    [{ id: { type: "string" } }, `"${ID}"`],
    [{}, ID],
  ])("keeps a 64-bit id in an answer with the properties %j", async (properties, written) => {
    const served = await proxy({ replies: [`\`\`\`json\n{"id": ${ID}}\n\`\`\``] });
    expect((await ask(served, { schema: { type: "object", properties } })).text).toBe(`{"id":${written}}`);
  });

  it.each([
    ["all again", [book(1, 2, 3)], [1, 2, 3]],
    ["only the corrected one", [book(2)], [1, 2, 3]],
    ["it with one of the others", [book(3, 2)], [1, 2, 3]],
    ["it after another mistake", [book("aisle"), book(1, "aisle"), book(2)], [1, 2, 3]],
    ["a new plan", [book(7, 8)], [7, 8]],
    ["words", ["There is no window seat."], [1, 3]],
  ])("asks again about an invalid call among valid ones, and the model sends %s", async (_, later, seats) => {
    const served = await proxy({ native: true, replies: [book(1, "window", 3), ...later] });
    expect(seatsOf(await ask(served, { tools }))).toEqual(seats);
    expect(JSON.stringify(served.model.requests[1].messages)).toMatch(/window.*Invalid arguments/);
  });

  it.each([
    ["corrects them one at a time", [book(1, "a", "b"), book(2), book(3)], [1, 2, 3]],
    ["corrects them one at a time, with none valid", [book("a", "b"), book(2), book(3)], [2, 3]],
    ["gives one up", [book(1, "a", "b"), book(2), book(1, 2)], [1, 2]],
  ])("asks about several invalid calls, and the model %s", async (_, replies, seats) => {
    const served = await proxy({ native: true, replies });
    expect(seatsOf(await ask(served, { tools }))).toEqual(seats);
    expect(served.model.requests[2].messages.at(-1).content).toMatch(/are valid.*book\(\{"seat":2\}\)/);
  });

  it("keeps a valid call of another tool when a correction takes two calls", async () => {
    const first = { toolCalls: [{ name: "pay", args: {} }, ...book("1 and 2").toolCalls] };
    const served = await proxy({ native: true, replies: [first, book(1, 2)] });
    const { calls } = await ask(served, { tools: [...tools, toolOf("pay")] });
    expect(calls.map(([name]) => name)).toEqual(["pay", "book", "book"]);
  });

  it.each([false, true])(
    "gives an empty answer if the model has none, but not for a call (native: %s)",
    async (native) => {
      const silent = await proxy({ native, replies: () => "" });
      expect(await ask(silent, { tools })).toMatchObject({ text: "", calls: [], isCut: false });
      await expect(ask(silent, { tools, required: true })).rejects.toMatchObject({ status: 502 });
      const lost = await proxy({ native, replies: [book(1, "window"), "", "", "", ""] });
      await expect(ask(lost, { tools })).rejects.toMatchObject({ status: 502 });
    },
  );

  it.each([
    [{ refusal: "I can't." }, "stop", { chat: "stop", responses: "completed", messages: "refusal" }],
    [{}, "content_filter", { chat: "content_filter", responses: "content_filter", messages: "refusal" }],
  ])("answers with the refusal %j that ends in %s", async (delta, finish_reason, endings) => {
    const upstream = await listen((request, response) => {
      response.writeHead(request.method === "POST" ? 200 : 404, { "Content-Type": "text/event-stream" });
      response.end(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\ndata: [DONE]\n\n`);
    });
    const served = await proxy({}, {}, { model: "m", baseUrl: `${upstream.url}/v1`, apiKey: "KEY-of-upstream" });
    const { ending, refusal } = await ask(served, { tools });
    expect([ending, refusal]).toEqual([endings[api], delta.refusal ?? ""]);
  });

  it("takes a 64-bit id from an enum only with every digit, and returns it as a number", async () => {
    const call = (id) => ({ toolCalls: [{ name: "book", args: `{"seat":${id}}` }] });
    const served = await proxy({ native: true, replies: [call("1234567890123456711"), call(ID)] });
    const tools = [toolOf("book", { seat: { type: "integer", enum: [`#${ID}`] } })];
    expect((await ask(served, { tools })).calls).toEqual([["book", `{"seat":${ID}}`]]);
  });

  it("keeps an id that is a number under one key and text under another", async () => {
    const json = `{"id":${ID},"id_str":"${ID}","ids":[${ID}]}`;
    expect((await ask(await proxy({ replies: [json] }), { schema: { type: "object" } })).text).toBe(json);
  });

  it("fails, and gives no part of a reply, if a call stays invalid", async () => {
    const served = await proxy({ replies: () => book(1, "window") });
    await expect(ask(served, { tools })).rejects.toMatchObject({ status: 502 });
  });

  it("passes on a call that is repeated, in one reply and in the next", async () => {
    const served = await proxy({ replies: () => book(1, 1, 1, 1) });
    const first = await ask(served, { tools });
    const second = await ask(served, { tools, more: first.next("Full", "Full", "Full", "Full") });
    expect([seatsOf(first), seatsOf(second)]).toEqual(Array(2).fill([1, 1, 1, 1]));
  });

  it("gives one call at a time on request, and reminds the model of the others", async () => {
    const served = await proxy({ native: true, replies: [book("window", 2), book(1), book(2)] });
    const first = await ask(served, { tools, parallel: false });
    const second = await ask(served, { tools, parallel: false, more: first.next("Row A") });
    expect([seatsOf(first), seatsOf(second)]).toEqual([[1], [2]]);
    expect(served.model.requests[2].messages.at(-1).content).toMatch(/^Row A\n\n.*have not run: book\(\{"seat":2\}\)/);
  });

  it("gives a provider its opaque state back, with its own calls alone", async () => {
    const model = new MockProvider({
      replies: [{ toolCalls: [{ id: "own_1", name: "book", args: { seat: 1 } }] }, "A", "B"],
    });
    const scripted = model.stream.bind(model);
    model.stream = async function* (request) {
      for await (const event of scripted(request))
        yield event.type === "finish" ? { ...event, opaque: "signed" } : event;
    };
    const served = await proxy(model);
    const more = (await ask(served, { tools })).next("Row A");
    await ask(served, { tools, more });
    expect(model.requests[1].messages[1]).toMatchObject({
      opaque: { data: "signed" },
      toolCalls: [{ providerCallId: "own_1" }],
    });
    await ask(served, { tools, more: JSON.parse(JSON.stringify(more).replace(/_[\da-f]{32}/g, "_other")) });
    expect(lastOf(model)).not.toContain("signed");
  });

  it.each([
    [400, "temperature is over 2, says KEY-of-upstream", 400, /temperature is over 2/],
    [
      400,
      "This model's maximum context length is 8192 tokens",
      400,
      api === "messages" ? /prompt is too long.*8192/ : /exceeds the context window.*8192/,
    ],
    [404, "model `m` not found", 404, /not found/],
    [422, "image too small", 422, /image too small/],
    [429, "Slow down", 429, /Slow down/],
    [429, "You exceeded your current quota", 429, /no quota left/],
    [401, "Incorrect key KEY-o***eam", 424, /proxy's own key/],
    [500, "Crashed in /srv/model.py", 502, /request to the model failed\.("|$)/],
  ])("answers a server's %i %j in the API's shape", async (given, message, status, words) => {
    const upstream = await listen((request, response) => {
      const headers = { "Content-Type": "application/json", "Retry-After": "7" };
      response.writeHead(request.method === "POST" ? given : 404, headers).end(JSON.stringify({ error: { message } }));
    });
    const served = await proxy(
      {},
      {},
      { model: "m", baseUrl: `${upstream.url}/v1`, apiKey: "KEY-of-upstream", retry: false },
    );
    const thrown = await ask(served).catch((error) => error);
    const shape = { type: expect.stringMatching(/error|rate_limit|quota/), message: expect.stringMatching(words) };
    expect(thrown).toMatchObject({ status, error: api === "messages" ? { type: "error", error: shape } : shape });
    expect(JSON.stringify(thrown.error)).not.toMatch(/KEY-o|127\.0\.0\.1/);
    if (message === "Slow down") expect(thrown.headers.get("Retry-After")).toBe("7");
    if (/context/.test(message) && api !== "messages") expect(thrown.code).toBe("context_length_exceeded");
  });
});

describe.each(WAYS.filter(({ stream }) => stream))("a stream of $api", ({ ask }) => {
  it("ends with an error if the answer breaks off", async () => {
    const model = new MockProvider();
    model.stream = async function* () {
      yield { type: "text", text: "It is " };
      throw new ProviderError("The connection was lost.");
    };
    await expect(ask(await proxy(model))).rejects.toThrow("The request to the model failed.");
  });
});

const [{ ask }] = WAYS;

describe("a token limit that is more than the model can write", () => {
  it("is left out where the window is known", async () => {
    const model = new MockProvider();
    model.capabilities = () => ({ nativeTools: true, constrainedDecoding: false, contextWindow: 8192 });
    const served = await proxy(model);
    for (const maxTokens of [128_000, 5000]) await ask(served, { maxTokens });
    expect(model.requests.map(({ settings }) => settings.maxOutputTokens)).toEqual([undefined, 5000]);
  });

  it("is left out once the server has refused it", async () => {
    const refusal = new ProviderError("'max_tokens' is too large", { status: 400 });
    const served = await proxy({ replies: ({ settings }) => (settings.maxOutputTokens ? refusal : "Hello.") });
    expect((await ask(served, { maxTokens: 128_000 })).text).toBe("Hello.");
    await expect(ask(served, { maxTokens: 5 })).rejects.toMatchObject({ status: 400 });
  });
});

describe("a client's schemas", () => {
  const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const keyed = (count, value) => Object.fromEntries(times(count, (at) => [`p${at}`, value]));
  const nested = (depth) => (depth === 0 ? {} : { type: "array", items: nested(depth - 1) });
  const referring = (definition) => ({
    type: "object",
    properties: keyed(900, { $ref: "#/$defs/d" }),
    $defs: { d: definition },
  });

  describe.each(WAYS.filter(({ stream }) => !stream))("in $api", ({ ask }) => {
    it.each([
      ["512", { tools: times(513, (at) => toolOf(`t${at}`)) }],
      ["1048576 characters", { tools: times(11, (at) => toolOf(`t${at}`, {}, "x".repeat(100_000))) }],
      ["64 levels", { tools: [toolOf("t", { list: nested(70) })] }],
      ["64 levels", { schema: nested(70) }],
      ["1000 members", { tools: [toolOf("t", keyed(1001, {}))] }],
      [
        "written out",
        {
          schema: { anyOf: Array(3).fill({ anyOf: Array(900).fill({}) }), ...referring({ enum: times(5000, String) }) },
        },
      ],
      ["16 members", { tools: [toolOf("t", { a: { type: times(17, () => "string") } })] }],
      ["nested ids", { schema: { $id: "a".repeat(300), items: { $id: "b".repeat(300) } } }],
      ["256 characters", { tools: [toolOf("t".repeat(257))] }],
      ["written out", { tools: [{ name: "t", parameters: referring({ enum: times(5000, String) }) }] }],
      ["written out", { schema: referring({ description: "x".repeat(10_000) }) }],
    ])("are refused past %s", async (words, request) => {
      const served = await proxy({});
      await expect(ask(served, request)).rejects.toMatchObject({
        status: 400,
        message: expect.stringContaining(words),
      });
      expect(served.model.requests).toEqual([]);
    });
  });

  it.each([{ native: true }, { constrained: true }, {}])(
    "may have a pattern that would backtrack, on the rung %j",
    async (rung) => {
      const save = (title) => ({ toolCalls: [{ name: "save", args: { title } }] });
      const served = await proxy({ ...rung, replies: [save(`${"word ".repeat(20)}!`), save("Two words")] });
      const tools = [toolOf("save", { title: { type: "string", pattern: "^(\\w+\\s?)*$" } })];
      expect((await ask(served, { tools })).calls).toEqual([["save", '{"title":"Two words"}']]);
    },
  );
});

it("tells the model of many wrong values of a long enum", async () => {
  const many = (count, prefix) => Array.from({ length: count }, (_, at) => prefix + at);
  const tag = (tags) => ({ toolCalls: [{ name: "tag", args: { tags } }] });
  const served = await proxy({ native: true, chunkSize: 1e5, replies: [tag(many(2000, "x")), tag(["V_7"])] });
  const tools = [toolOf("tag", { tags: { type: "array", items: { enum: many(30_000, "v") } } })];
  expect((await ask(served, { tools })).calls).toEqual([["tag", '{"tags":["v7"]}']]);
  expect(lastOf(served.model)).toContain("and 1992 more");
});

describe("a 64-bit number in a body", () => {
  it("is refused once Express has rounded it, unless it is a bound", async () => {
    const router = createProxyRouter({ model: new MockProvider() });
    const { url } = await listen(
      express().use(express.json(), getRequestListener(router.fetch, { overrideGlobalObjects: false })),
    );
    const send = (schema) =>
      post(
        `${url}/v1/messages`,
        `{"messages":[{"role":"user","content":"Hi"}],"tools":[{"name":"t","input_schema":{"type":"object","properties":{"id":${schema}}}}]}`,
      );
    expect((await send(`{"maximum":${ID}}`)).status).toBe(200);
    expect(await (await send(`{"const":${ID}}`)).text()).toContain("may have rounded");
  });

  it("keeps its digits in an agent's router", async () => {
    const api = await served({}, { approve: "pause" });
    const response = await post(`${api.url}/run`, `{"prompt":${ID}}`);
    expect((await response.json()).content).toBe(`Heard: ${ID}`);
  });
});
