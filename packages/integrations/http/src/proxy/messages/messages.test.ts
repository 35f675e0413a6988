import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, it } from "vitest";
import { proxy } from "../../../test/proxy-clients.ts";

const tool = (name, more) => ({ name, input_schema: { type: "object" }, ...more });
const hello = { model: "any", max_tokens: 100, messages: [{ role: "user", content: "Hello." }] };
const cache_control = { type: "ephemeral" };

describe.each([
  ["whole", (messages, body) => messages.create({ ...hello, ...body })],
  ["streamed", (messages, body) => messages.stream({ ...hello, ...body }).finalMessage()],
])("a %s message", (_, create) => {
  it("names its stop sequence, and counts cached tokens apart", async () => {
    const usage = { inputTokens: 30, cachedInputTokens: 20, outputTokens: 4 };
    const { anthropic } = await proxy({ replies: [{ text: "One. END Two.", usage }] });
    expect(await create(anthropic.messages, { stop_sequences: ["FIN", "END"] })).toMatchObject({
      content: [{ type: "text", text: "One. " }],
      stop_reason: "stop_sequence",
      stop_sequence: "END",
      usage: { input_tokens: 10, cache_read_input_tokens: 20, output_tokens: 4 },
    });
  });

  it.each([
    [undefined, []],
    [{ type: "adaptive", display: "omitted" }, []],
    [{ type: "enabled", budget_tokens: 1024 }, [{ thinking: "Hm.", signature: expect.stringMatching(/./) }]],
  ])("has thinking only if %j asks for it", async (thinking, thoughts) => {
    const { anthropic } = await proxy({ replies: [{ reasoning: "Hm.", text: "Hi." }] });
    expect((await create(anthropic.messages, { thinking })).content).toMatchObject([...thoughts, { text: "Hi." }]);
  });
});

it("reads what Claude Code sends", async () => {
  const { anthropic, model } = await proxy({ native: true, replies: ["Fine."] });
  const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } };
  const pdf = { type: "document", source: { type: "base64", media_type: "application/pdf", data: "AAAA" } };
  const use = (id) => ({ type: "tool_use", id, name: "Read", input: { id } });
  const result = (tool_use_id, content, is_error) => ({ type: "tool_result", tool_use_id, content, is_error });
  const deferred = ["Found", "Added", "Hidden"].map((name) => tool(name, { defer_loading: true }));
  await anthropic.beta.messages.create({
    ...hello,
    system: ["x-anthropic-billing-header: cc_version=2", "Be brief."].map((text) => ({
      type: "text",
      text,
      cache_control,
    })),
    tools: [
      tool("Read", { cache_control }),
      tool("Gone"),
      ...deferred,
      { type: "web_search_20250305", name: "web_search" },
    ],
    messages: [
      ...hello.messages,
      {
        role: "system",
        content: [
          { type: "text", text: "It is Monday." },
          { type: "tool_addition", tool: { type: "tool_reference", name: "Added" } },
          { type: "tool_removal", tool: { type: "tool_reference", name: "Gone" } },
        ],
      },
      {
        role: "assistant",
        content: [{ type: "thinking", thinking: "Hm.", signature: "s" }, ...["a", "b", "c"].map(use)],
      },
      {
        role: "user",
        content: [
          result("a", [image, pdf]),
          result("b", "No such file.", true),
          result("c", [{ type: "tool_reference", tool_name: "Found" }]),
          { type: "text", text: "Go on.", cache_control },
        ],
      },
    ],
  });
  const [{ system, tools, messages }] = model.requests;
  expect([system, tools.map(({ name }) => name)]).toEqual(["Be brief.\n\nIt is Monday.", ["Read", "Found", "Added"]]);
  expect(messages.slice(2)).toMatchObject([
    {
      content: [
        { type: "image", data: "AAAA" },
        { type: "file", mediaType: "application/pdf" },
      ],
    },
    { content: "No such file.", isError: true },
    { content: "You can now call Found." },
    { role: "user", content: "Go on." },
  ]);
});

it("estimates a request's tokens without the model", async () => {
  const { anthropic, model } = await proxy({});
  const count = async (body) => (await anthropic.messages.countTokens({ ...hello, ...body })).input_tokens;
  const text = "x".repeat(4000);
  expect((await count({ system: text })) - (await count())).toBe(1000);
  expect(await count({ tools: [tool("t", { description: text })] })).toBeGreaterThan(1000);
  expect(model.requests).toEqual([]);
});

it("lists its model, to those who have its key", async () => {
  const { anthropic } = await proxy({}, { apiKey: "sesame" });
  const listed = await anthropic.models.retrieve("mock/mock");
  expect([listed, await Array.fromAsync(anthropic.models.list())]).toMatchObject([
    { type: "model", id: "mock/mock" },
    [listed],
  ]);
  const refused = await anthropic
    .withOptions({ apiKey: "open" })
    .messages.create(hello)
    .catch((error) => error);
  expect(refused).toBeInstanceOf(Anthropic.AuthenticationError);
  expect(refused.error).toMatchObject({ type: "error", error: { type: "authentication_error" } });
});

it.each([
  [{ messages: [] }, "body.messages"],
  [{ messages: [{ role: "user", content: [{ type: "document", source: { type: "file" } }] }] }, "keeps no files"],
  [{ messages: [{ role: "user", content: [{ type: "tool_result", tool_use_id: "x" }] }] }, "No tool call"],
  [{ tools: [{ type: "bash_20250124", name: "bash" }] }, "with an input_schema"],
  [{ tools: [{ type: "web_search_20250305", name: "web_search" }] }, "no hosted tool"],
  [{ tools: [tool("t")], tool_choice: { type: "tool", name: "nap" } }, '"nap" is not in tools'],
])("refuses %j before it asks the model", async (body, words) => {
  const { anthropic, model } = await proxy({});
  await expect(anthropic.messages.create({ ...hello, ...body })).rejects.toMatchObject({
    status: 400,
    error: { error: { type: "invalid_request_error", message: expect.stringContaining(words) } },
  });
  expect(model.requests).toEqual([]);
});
