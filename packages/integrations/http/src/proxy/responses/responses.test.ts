import { describe, expect, it } from "vitest";
import { proxy, toolOf } from "../../../test/proxy-clients.ts";

const weather = { type: "function", ...toolOf("weather", { city: { type: "string" } }) };
const call = (name, args) => ({ toolCalls: [{ name, args }] });
const PARIS = call("weather", { city: "Paris" });
const resultOf = ({ output }, text) => ({ type: "function_call_output", call_id: output.at(-1).call_id, output: text });

async function served(replies, options) {
  const { openai, model } = await proxy({ native: true, replies }, options);
  return { responses: openai.responses, requests: model.requests };
}

describe("a stored response", () => {
  it("goes on by previous_response_id, with the new instructions alone", async () => {
    const { responses, requests } = await served([PARIS, "Sunny.", "Yes."]);
    const first = await responses.create({ instructions: "Be brief.", input: "Weather?", tools: [weather] });
    const second = await responses
      .stream({ previous_response_id: first.id, input: [resultOf(first, "21")] })
      .finalResponse();
    await responses.create({ previous_response_id: second.id, instructions: "Be kind.", input: "Sure?" });
    expect(requests[2].system).toBe("Be kind.");
    expect(requests[2].messages.map(({ content }) => content)).toEqual(["Weather?", "", "21", "Sunny.", "Sure?"]);
  });

  it("lends its items to references", async () => {
    const { responses, requests } = await served([{ reasoning: "Hm.", text: "Looking.", ...PARIS }, "Sunny."]);
    const first = await responses.create({ input: "Weather?", tools: [weather] });
    const references = first.output.map(({ id }) => ({ type: "item_reference", id }));
    await responses.create({ input: [{ role: "user", content: "Weather?" }, ...references, resultOf(first, "21")] });
    expect(requests[1].messages[1]).toMatchObject({ content: "Looking.", toolCalls: [{ args: { city: "Paris" } }] });
  });

  it("is not found with store: false, or under an id that a client chose", async () => {
    const { responses } = await served(() => "Hello.");
    await responses.create({ input: [{ id: "msg_mine", role: "user", content: "A secret." }] });
    const { id, output } = await responses.create({ input: "Hi.", store: false });
    await expect(responses.create({ previous_response_id: id, input: "Hi." })).rejects.toMatchObject({
      status: 400,
      code: "previous_response_not_found",
    });
    for (const id of [output[0].id, "msg_mine"]) {
      await expect(responses.create({ input: [{ id }] })).rejects.toThrow(`404 Item with id '${id}' not found.`);
    }
  });

  it("is forgotten when newer ones fill the memory", async () => {
    const { responses, requests } = await served(() => "Hello.");
    const { id } = await responses.create({ input: "Hi." });
    const input = [
      { role: "user", content: [{ type: "input_image", image_url: `data:image/png;base64,${"A".repeat(9e6)}` }] },
    ];
    for (let count = 0; count < 8; count++) await responses.create({ input });
    await expect(responses.create({ previous_response_id: id, input: "Hi." })).rejects.toMatchObject({ status: 400 });
    expect(requests).toHaveLength(9);
  });

  it("can't make a request larger than a body may be", async () => {
    const { responses } = await served(["x".repeat(500)], { maxBodyBytes: 2000 });
    const { output } = await responses.create({ input: "Hi." });
    const input = Array(5).fill({ id: output[0].id });
    await expect(responses.create({ input })).rejects.toMatchObject({ code: "context_length_exceeded" });
  });
});

describe("what Codex sends", () => {
  const format = { type: "grammar", syntax: "lark", definition: "start: PATCH" };
  const additional = {
    type: "additional_tools",
    role: "developer",
    tools: [
      { type: "namespace", name: "functions", tools: [{ type: "custom", name: "apply_patch", format }] },
      { type: "namespace", name: "sky", tools: [weather] },
    ],
  };
  const input = [additional, { role: "developer", content: "Be brief." }, { role: "user", content: "Go." }];

  it("has custom tools, namespaces and a hosted tool", async () => {
    const toolCalls = [
      { name: "apply_patch", args: { input: '*** Begin\n"a"' } },
      { name: "sky__weather", args: { city: "Paris" } },
    ];
    const { responses, requests } = await served([{ toolCalls }, "Done."]);
    const events = await Array.fromAsync(
      await responses.create({ input, tools: [{ type: "web_search" }], stream: true }),
    );
    const { output } = events.at(-1).response;
    expect(output).toMatchObject([
      { type: "custom_tool_call", name: "apply_patch", input: '*** Begin\n"a"' },
      { type: "function_call", namespace: "sky", name: "weather", arguments: '{"city":"Paris"}' },
    ]);
    expect(events.filter(({ type }) => type === "response.output_item.done").map(({ item }) => item)).toEqual(output);
    expect(events.map(({ sequence_number }) => sequence_number)).toEqual([...events.keys()]);
    expect(JSON.stringify(requests[0].tools)).toMatch(/^(?!.*web_search).*start: PATCH/);

    const image = { type: "input_image", image_url: "data:image/png;base64,AAAA" };
    const results = [
      { type: "custom_tool_call_output", call_id: output[0].call_id, output: [{ type: "input_file", file_id: "f" }] },
      { type: "function_call_output", call_id: output[1].call_id, output: [image] },
    ];
    await responses.create({ input: [...input, { type: "reasoning", encrypted_content: "x" }, ...output, ...results] });
    expect(requests[1].messages.slice(1)).toMatchObject([
      { toolCalls },
      { content: expect.stringContaining("left out") },
      { content: [{ type: "image", data: "AAAA" }] },
    ]);
  });

  it("has a search for tools, whose finds can then be called", async () => {
    const { responses } = await served([call("tool_search", { query: "sky" }), PARIS]);
    const tools = [{ type: "tool_search", execution: "client", parameters: toolOf("", { query: {} }).parameters }];
    const { id, output } = await responses.create({ input: "Weather?", tools });
    expect(output).toMatchObject([{ type: "tool_search_call", execution: "client", arguments: { query: "sky" } }]);
    const found = { type: "tool_search_output", call_id: output[0].call_id, tools: [weather] };
    expect((await responses.create({ previous_response_id: id, input: [found], tools })).output[0].name).toBe(
      "weather",
    );
  });
});

it.each([
  [{ input: [] }, "no message"],
  [{ input: [{ type: "compaction" }] }, "body.input.0.type"],
  [{ input: [{ role: "user", content: [{ type: "input_file" }] }] }, "must have file_data"],
  [{ tools: [{ type: "local_shell" }] }, "body.tools.0.type"],
  [{ tools: [{ type: "web_search" }] }, "no hosted tool"],
  [{ tools: [weather, { type: "web_search" }], tool_choice: { type: "web_search" } }, "no hosted tool"],
  [{ tools: [weather], tool_choice: { type: "function", name: "nap" } }, '"nap" is not in tools'],
  [{ background: true }, "body.background"],
  [{ conversation: "conv_1" }, "body.conversation"],
])("refuses %j before it asks the model", async (body, words) => {
  const { responses, requests } = await served([]);
  await expect(responses.create({ input: "Hi.", ...body })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(words),
  });
  expect(requests).toEqual([]);
});
