import { describe, expect, it } from "vitest";
import { answer, ask, chunk, failure, serve, streams } from "../test/chat-server.ts";
import { OpenAIProvider } from "./index.ts";

const on = async (handler) => new OpenAIProvider({ model: "m", baseUrl: (await serve(handler)).url });
const piece = (index, id, name, args) => chunk({ tool_calls: [{ index, id, function: { name, arguments: args } }] });
const more = (...pieces) => pieces.map((args) => piece(0, undefined, undefined, args));
const callsIn = (events) => events.filter(({ type }) => type === "tool_call");
const ending = (finish_reason, native_finish_reason) => ({
  choices: [{ index: 0, delta: { content: "The dose is 1" }, finish_reason, native_finish_reason }],
});

describe("a finish reason", () => {
  it.each([
    ["eos", undefined, "stop"],
    ["eos_token", undefined, "stop"],
    ["end_turn", undefined, "stop"],
    ["stop", "STOP", "stop"],
    ["stop", "completed", "stop"],
    ["end-turn", undefined, "stop"],
    ["stop", "FINISH_REASON_STOP", "stop"],
    ["max-tokens", undefined, "length"],
    [null, null, "stop"],
    ["model_context_window_exceeded", undefined, "length"],
    ["stop", "MAX_TOKENS", "length"],
    ["tool_calls", "max_output_tokens", "length"],
    ["stop", "UNEXPECTED_TOOL_CALL", "malformed"],
  ])("%s, natively %s, means %s", async (reason, native, meaning) => {
    expect((await ask(await on(streams(ending(reason, native))))).at(-1).reason).toBe(meaning);
  });

  it.each([
    ["network_error", undefined, "unavailable"],
    ["never_heard_of", undefined, "unavailable"],
    [7, undefined, "unavailable"],
    ["stop", "MALFORMED_RESPONSE", "unavailable"],
    ["tool_calls", "network_error", "unavailable"],
    ["sensitive", undefined, "refusal"],
    ["stop", "RECITATION", "refusal"],
  ])("%s, natively %s, fails as %s, even before a stop", async (reason, native, meaning) => {
    const provider = await on(streams(piece(0, "x", "a", "{}"), ending(reason, native), chunk({}, "stop")));
    expect((await failure(provider)).reason).toBe(meaning);
  });

  it("that fails is named, also in a reply that is no stream", async () => {
    const provider = await on(answer({ choices: [{ message: { content: "Half" }, finish_reason: "abort\u001b" }] }));
    expect((await failure(provider)).message).toContain('the finish reason "abort?"');
  });

  it.each([
    ['{"q":1}', "stop"],
    ['{"q":1', "malformed"],
  ])("that is missing lets the arguments %s finish as %s", async (args, reason) => {
    expect((await ask(await on(streams(piece(0, "x", "a", args))))).at(-1).reason).toBe(reason);
  });
});

describe("streamed calls", () => {
  const [ONE, TWO, ODD] = ['{"q":1}', '{"q":2}', '{"q":"}{\\"","r":{}}'];
  const open = (args) => piece(0, "x", "a", args);

  it.each([
    ["{} first", [open("{}"), ...more('{"q":', "1}")], [ONE]],
    ["{} first, and the name again", [open("{}"), piece(0, undefined, "a", ONE)], [ONE]],
    ["{} first, and then broken arguments", [open("{}"), ...more("{q: ", "1")], ["{q: 1"]],
    ["{} last", [open(ONE), ...more("{}")], [ONE]],
    ["{} twice", [open("{}"), ...more("{}")], ["{}"]],
    ["{} as a value", [open('{"q":'), ...more("{}", "}")], ['{"q":{}}']],
    ["the arguments twice", [open(""), ...more(ODD, ODD)], [ODD]],
    ["the pieces and then the whole", [open('{"q"'), ...more(":1}", '{ "q": 1 }')], [ONE]],
    ["all so far in each piece", [open('{"q'), ...more('{"q":', ONE)], [ONE]],
    ["the name and arguments again", [open(ONE), piece(0, undefined, "a", ONE)], [ONE]],
    ["a new index for each piece", [open('{"q"'), piece(1, "x", undefined, ":1}")], [ONE]],
    ["one call under two indexes", [open('{"q":1,"r":2}'), piece(1, "x", "a", '{"r": 2, "q": 1}')], ['{"q":1,"r":2}']],
    ["{} and then the arguments under a new index", [open("{}"), piece(1, "x", "a", ONE)], [ONE]],
    ["the head of a call again under a new index", [open(ONE), piece(1, "x", "a", "")], [ONE]],
    [
      "calls that take turns under one index",
      [open(""), piece(0, "y", "a", ""), piece(0, "x", undefined, ONE), piece(0, "y", undefined, TWO)],
      [ONE, TWO],
    ],
    ["every call twice", [0, 1, 2, 3].map((at) => piece(at, `c${at % 2}`, "a", [ONE, TWO][at % 2])), [ONE, TWO]],
    ["equal calls with different ids", [open(ONE), piece(1, "y", "a", ONE)], [ONE, ONE]],
    ["equal calls without ids", [piece(0, "", "a", ONE), piece(1, "", "a", ONE)], [ONE, ONE]],
    ["different calls with one id", [open(ONE), piece(1, "x", "a", TWO)], [ONE, TWO]],
    ["different tools with one id", [open(ONE), piece(1, "x", "b", ONE)], [ONE, ONE]],
    ["two different objects in one call", [open(ONE), ...more(TWO)], [ONE + TWO]],
  ])("are read right with %s", async (_, chunks, expected) => {
    const events = await ask(await on(streams(...chunks, chunk({}, "tool_calls"))));
    const shown = expected.map(() => "");
    for (const { type, index, text } of events) if (type === "tool_call_delta") shown[index] += text;
    expect(callsIn(events).map(({ args }) => args)).toEqual(expected);
    expect(shown).toEqual(expected.map((args, at) => String(args).slice(0, shown[at].length)));
  });

  it("stay apart if they differ only in a last digit that a double would lose", async () => {
    const calls = [0, 1].map((at) => piece(at, "x", "a", `{"id":900719925474099${at + 2}}`));
    expect(callsIn(await ask(await on(streams(...calls, chunk({}, "tool_calls")))))).toHaveLength(2);
  });
});
