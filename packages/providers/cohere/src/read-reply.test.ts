import { describe, expect, it } from "vitest";
import { ask, commandOn, failure, streamOf, toolNamed } from "../test/command.ts";
import { adding, apiError } from "../test/fake-api.ts";

const tools = [toolNamed("look")];
const start = (index) =>
  adding("tool-call-start", index, { tool_calls: { id: `c${index}`, function: { name: "look" } } });
const more = (index, text) => adding("tool-call-delta", index, { tool_calls: { function: { arguments: text } } });
const CALLED = { finish_reason: "TOOL_CALL" };

async function eventsOf(reply) {
  return ask((await commandOn([reply])).provider, { tools });
}

describe("a reply", () => {
  it("has interleaved calls joined by their index, and null read as no arguments", async () => {
    const events = await eventsOf(
      streamOf([start(0), more(0, '{"q":'), start(1), more(1, "null"), more(0, '"a"}')], CALLED),
    );
    expect(events.filter(({ type }) => type === "tool_call").map(({ id, args }) => [id, args])).toEqual([
      ["c0", '{"q":"a"}'],
      ["c1", {}],
    ]);
  });

  it.each([
    ["has lost the start of a call", [start(0), more(1, "{}")]],
    ["ends for a call that it does not hold", []],
  ])("that %s is malformed, so that nothing runs", async (_, events) => {
    expect((await eventsOf(streamOf(events, CALLED))).at(-1).reason).toBe("malformed");
  });

  it("is read past its citations, and counts billed units where it has no others", async () => {
    const cited = adding("citation-start", 0, { citations: { text: "Hi", sources: [] } });
    const usage = { billed_units: { input_tokens: 5, output_tokens: 2 } };
    const reply = streamOf([adding("content-delta", 0, { content: { text: "Hi" } }), cited], {
      finish_reason: "STOP_SEQUENCE",
      usage,
    });
    expect(await eventsOf(reply)).toMatchObject([
      { text: "Hi" },
      { reason: "stop", usage: { inputTokens: 5, outputTokens: 2 } },
    ]);
  });

  it.each(["TIMEOUT", "SOMETHING_NEW"])("that ends in %s fails retryably, and says so", async (finish_reason) => {
    const { provider } = await commandOn([streamOf([start(0)], { finish_reason })]);
    expect(await failure(provider, { tools })).toMatchObject({
      retryable: true,
      message: expect.stringContaining(finish_reason),
    });
  });
});

describe("a failure", () => {
  const bothWays = (error, error_type) => [
    apiError(422, error, error_type),
    streamOf([], { finish_reason: "ERROR", error, error_type }),
  ];

  it.each([
    [
      "No tool calls or response was generated. Try updating messages or tool definitions",
      "NO_TOOL_CALL_OR_RESPONSE_GENERATED",
    ],
    ["No valid response generated.", "NO_VALID_RESPONSE_GENERATED"],
    ["No valid tool call or response generated", undefined],
  ])('"%s" is retried, and not taken for a lack of tools', async (message, type) => {
    const { provider } = await commandOn(bothWays(message, type));
    for (const _ of [1, 2])
      expect(await failure(provider, { tools })).toMatchObject({ reason: "unavailable", retryable: true });
  });

  it.each(["INVALID_TOOL_GENERATION", "HALLUCINATED_ALL_TOOL_CALLS"])("%s has the model asked again", async (type) => {
    for (const reply of bothWays("The tool call was bad.", type)) {
      expect(await eventsOf(reply)).toEqual([{ type: "finish", reason: "malformed" }]);
    }
  });

  it.each([
    [498, "blocked output", "refusal"],
    [402, "Please add or update your payment method.", "quota"],
    [400, "too many tokens: max tokens must be less than or equal to 4096", "bad_request"],
    [404, "model 'command-test' not found", "bad_request"],
  ])("%i (%s) is %s", async (status, message, reason) => {
    const { provider } = await commandOn([apiError(status, message)]);
    expect(await failure(provider, { tools })).toMatchObject({
      status,
      reason,
      message: expect.stringContaining(message),
    });
  });
});
