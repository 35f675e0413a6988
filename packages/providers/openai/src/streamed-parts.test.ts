import { describe, expect, it } from "vitest";
import { answer, ask, chunk, serve, streams, toolNamed } from "../test/chat-server.ts";
import { openaiOn } from "../test/responses-server.ts";
import { OpenAIProvider } from "./index.ts";

const ofType = (events, type) => events.filter((event) => event.type === type);

async function chatEvents(handler) {
  const { url } = await serve(handler);
  return ask(new OpenAIProvider({ model: "m", baseUrl: url }), { tools: [toolNamed("a"), toolNamed("b")] });
}

describe("a Chat Completions call's deltas", () => {
  const head = (id, name, args = "", index = 0) => ({ index, id, function: { name, arguments: args } });
  const more = (args, index = 0) => ({ index, function: { arguments: args } });
  const X = '{"x":"}\\""}';

  it.each([
    ["an empty object first", [head("1", "a", "{}"), more('{"x":'), more('"}\\""}')], [X]],
    ["an empty object in pieces", [head("1", "a", "{"), more(" }{"), more('"x":"}\\'), more('""}')], [X]],
    ["the arguments twice", [head("1", "a", '{"x":'), more(`"}\\""}${X}`), more(X)], [X]],
    ["all so far in each piece", [head("1", "a", '{"x'), more('{"x":"}'), more(X)], ['{"x']],
    ["the name in each piece", [head("1", "a", '{"x":'), head("1", "a", '"}\\""}')], [X]],
    ["the name after the first piece", [more('{"x":'), head("1", "a", '"}\\""}')], [X]],
    ["the same call twice, and another", [head("1", "a", X), head("1", "a", X, 1), head("2", "b", X, 2)], [X, ""]],
    ["two calls under one index", [head("1", "a", X), head("2", "a", "{"), more('"y":1}')], [X, '{"y":1}']],
    ["no arguments", [head("1", "a", "{}")], [""]],
  ])("are the start of its arguments, given %s", async (_, fragments, expected) => {
    const chunks = fragments.map((fragment) => chunk({ tool_calls: [fragment] }));
    const events = await chatEvents(streams(...chunks, chunk({}, "tool_calls")));
    const [calls, deltas] = [ofType(events, "tool_call"), ofType(events, "tool_call_delta")];
    const texts = calls.map(() => "");
    for (const { index, name, text } of deltas) {
      texts[index] += text;
      expect([name, calls[index].args.startsWith(texts[index])]).toEqual([calls[index].name, true]);
    }
    expect(texts).toEqual(expected);
  });
});

describe("the sources of a Chat Completions reply", () => {
  it("are each given once, though Perplexity repeats them in every chunk", async () => {
    const page = { url: "https://a.example/", title: "A" };
    const beside = { citations: [page.url, "https://b.example/"], search_results: [{ ...page, date: null }] };
    const events = await chatEvents(
      streams(...["It ", "rained."].map((content) => ({ ...chunk({ content }, "stop"), ...beside }))),
    );
    expect(ofType(events, "source")).toEqual([
      { type: "source", ...page },
      { type: "source", url: "https://b.example/" },
    ]);
  });

  it("are read from a whole message, with Groq's executed tools", async () => {
    const browser_results = [{ url: "https://a.example/", title: "A" }];
    const executed_tools = [{ index: 0, type: "browser_search", arguments: "rain", browser_results }];
    const annotations = [{ type: "url_citation", url_citation: { url: "https://b.example/", title: "B" } }];
    const message = { content: "Rain.", executed_tools, annotations };
    const events = await chatEvents(answer({ id: "r1", choices: [{ index: 0, message }] }));
    expect(ofType(events, "source").map(({ title }) => title)).toEqual(["A", "B"]);
    expect(ofType(events, "hosted_tool").at(-1)).toMatchObject({ id: "r1_0", status: "done", input: "rain" });
  });
});

it("tells of each hosted tool in a whole response, and of none that the client runs", async () => {
  const sources = [{ type: "url", url: "https://a.example/" }];
  const annotations = [{ type: "file_citation", file_id: "file_1", filename: "a.pdf", index: 0 }];
  const output = [
    { type: "web_search_call", id: "ws", status: "completed", action: { type: "search", query: "rain", sources } },
    { type: "file_search_call", id: "fs", status: "failed", queries: ["rain"] },
    { type: "code_interpreter_call", id: "ci", status: "completed", code: "1+1", outputs: null },
    { type: "mcp_call", id: "mc", name: "roll", server_label: "dice", arguments: '{"n":2}', error: "Down" },
    { type: "shell_call", id: "sh", status: "completed", action: { commands: ["ls"] }, environment: null },
    { type: "message", id: "ms", content: [{ type: "output_text", text: "Rain.", annotations }] },
  ];
  const { provider } = await openaiOn([{ status: 200, body: { id: "r", status: "completed", output } }]);
  const events = await ask(provider);
  const ended = ofType(events, "hosted_tool").filter(({ status }) => status !== "started");
  expect(ended.map(({ name, status, input }) => [name, status, input])).toEqual([
    ["web_search", "done", { type: "search", query: "rain" }],
    ["file_search", "failed", { queries: ["rain"] }],
    ["code_interpreter", "done", { code: "1+1" }],
    ["roll", "failed", { n: 2 }],
  ]);
  expect(ofType(events, "source")).toEqual([{ type: "source", url: "https://a.example/" }]);
});
