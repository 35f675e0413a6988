import { describe, expect, it } from "vitest";
import { ask, claudeOn, failure, HELLO, joined, stored, streamOf, toolNamed } from "../test/claude.ts";
import { apiError } from "../test/fake-api.ts";

const tools = [toolNamed("look")];
const question = { role: "user", content: "Look twice." };
const thought = (id) => ({ reasoning: [`Why ${id}`], signature: id, calls: [{ id, name: "look", args: { q: id } }] });
const signaturesIn = ({ turns }) => turns.flatMap(({ signature }) => signature ?? []);

describe("thinking", () => {
  it("returns step after step while the conversation only grows, with no request refused", async () => {
    const { provider, server } = await claudeOn([
      thought("a"),
      { reasoning: ["So"], signature: "b", ...HELLO },
      thought("c"),
      HELLO,
    ]);
    const messages = [question];
    for (const next of [[], [{ role: "user", content: " " }], [], []]) {
      messages.push(...stored(await ask(provider, { system: "Be brief.", tools, messages })), ...next);
    }
    expect(server.seen.map(signaturesIn)).toEqual([[], ["a"], ["a", "b"], ["a", "b", "c"]]);
    expect(server.refused).toEqual([]);
  });

  it("is left out after an edit at the cost of one request, and later thinking returns again", async () => {
    const { provider, server } = await claudeOn([thought("a"), thought("b"), thought("c"), HELLO]);
    const messages = [question];
    for (const system of ["Be brief.", "Be long.", "Be long.", "Be long."]) {
      messages.push(...stored(await ask(provider, { system, tools, messages })));
    }
    expect(server.seen.map(signaturesIn)).toEqual([[], [], ["b"], ["b", "c"]]);
    expect(server.refused).toHaveLength(1);
  });

  it("is turned off for a turn that another model began, where a budget demands it", async () => {
    const { provider, sent } = await claudeOn();
    const messages = [question, ...stored([{ type: "tool_call", id: "c1", name: "look", args: {} }])];
    const settings = { providerOptions: { anthropic: { thinking: { type: "enabled", budget_tokens: 2000 } } } };
    expect(joined(await ask(provider, { tools, messages, settings }), "text")).toBe("Hello");
    expect(sent()).not.toHaveProperty("thinking");
  });

  it("is not asked about again when there is none to leave out", async () => {
    const { provider, server } = await claudeOn([
      apiError(400, "invalid_request_error", "Bad `thinking` block"),
      HELLO,
    ]);
    expect((await failure(provider)).reason).toBe("bad_request");
    expect(server.requests).toHaveLength(1);
  });

  it("is shown but not returned when a gateway leaves it unsigned", async () => {
    const { provider } = await claudeOn([{ reasoning: ["Hm"], signature: "", ...HELLO }]);
    const events = await ask(provider);
    expect([joined(events, "reasoning"), events.at(-1).opaque]).toEqual(["Hm", undefined]);
  });
});

describe("a turn of many blocks", () => {
  const blocks = [
    { type: "redacted_thinking", data: "first" },
    { type: "text", text: "One." },
    { type: "tool_use", id: "a", name: "look", input: {} },
    { type: "redacted_thinking", data: "second" },
    { type: "text", text: "Two." },
    { type: "tool_use", id: "b", name: "look", input: { q: "b" } },
  ];
  const reply = streamOf(
    blocks.map((block) => [block]),
    "tool_use",
  );

  it("returns in the order in which it was written", async () => {
    const { provider, sent } = await claudeOn([reply, HELLO]);
    await ask(provider, { tools, messages: [question, ...stored(await ask(provider, { tools }))] });
    expect(sent().messages[1].content).toEqual(blocks);
  });

  it("returns with its edited text, and keeps no copy of the old", async () => {
    const { provider, sent } = await claudeOn([reply, HELLO]);
    const [said, ...results] = stored(await ask(provider, { tools }));
    await ask(provider, { tools, messages: [question, { ...said, content: "[removed]" }, ...results] });
    expect(sent().messages[1].content).toEqual([
      blocks[0],
      blocks[3],
      { type: "text", text: "[removed]" },
      blocks[2],
      blocks[5],
    ]);
    expect(JSON.stringify(said.opaque)).not.toContain("One.");
  });
});

describe("a paused turn", () => {
  const search = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} };
  const paused = streamOf(
    [
      [{ type: "text", text: "Searching. " }],
      [search, { type: "input_json_delta", partial_json: '{"query":"tides"}' }],
    ],
    "pause_turn",
  );

  it("is continued, and gives one reply with the usage of both requests and no call to run", async () => {
    const { provider, sent } = await claudeOn([paused, { text: ["High at noon."] }]);
    const events = await ask(provider);
    expect(sent().messages.at(-1).content.at(-1)).toEqual({ ...search, input: { query: "tides" } });
    expect(events).toMatchObject([
      { text: "Searching. " },
      { type: "hosted_tool", status: "started" },
      { text: "High at noon." },
      { reason: "stop", usage: { inputTokens: 40, outputTokens: 20 } },
    ]);
  });

  it("counts as cut off after ten continuations", async () => {
    const { provider, server } = await claudeOn(Array(20).fill(paused));
    expect((await ask(provider)).at(-1).reason).toBe("length");
    expect(server.requests).toHaveLength(11);
  });
});
