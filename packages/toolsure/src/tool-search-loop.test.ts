import { expect, test, vi } from "vitest";
import { crowded, described, FILLERS, REAL } from "../test/many-tools.ts";
import { agentWith, callOf, eventsOf, resultsOf } from "../test/scripted-agent.ts";
import { ProviderError, tool } from "./index.ts";

const find = (query) => callOf("find_tools", { query });

test.each([
  ["is pointed to the finder", {}, true],
  ["is not pointed to a finder that it was not offered", { contextWindow: 200_000 }, false],
  ["or to one that is denied", { guard: { defaultAction: "allow", tools: { find_tools: { action: "deny" } } } }, false],
])("a model that calls a tool which does not exist %s", async (_, options, isPointed) => {
  const { agent } = crowded([callOf("teleport", {}), "Done."], options);
  const [{ content }] = resultsOf((await agent.run("Hello")).messages);
  expect(content).toMatch(/^There is no tool named "teleport"\..{0,100}$/);
  expect(content.includes('call "find_tools"')).toBe(isPointed);
});

test.each([true, false])("assist lets a search and the found tool's call through (native: %s)", async (native) => {
  const replies = [find("convert money"), callOf("convert_currency", {}), "It is done."];
  const { agent, model } = crowded(replies, { assist: true, mock: { native } });
  const events = await eventsOf(agent.stream("How many yen is that in the shop?"));
  const ran = events.filter(({ type }) => type === "tool_result").map(({ toolName }) => toolName);
  expect([ran, model.requests.length]).toEqual([["find_tools", "convert_currency"], 3]);
  const { tools, system } = model.requests[1];
  expect(JSON.stringify(tools ?? system)).toContain("convert_currency");
});

test.each([true, false])("assist has a model search before it gives up, once (native: %s)", async (native) => {
  const replies = ["I can't do that.", find("zebra"), "I can't find a tool."];
  const { agent, model } = crowded(replies, { assist: true, mock: { native } });
  const events = await eventsOf(agent.stream("Feed the zebra."));
  const textOf = (type, field) => events.flatMap((event) => (event.type === type ? event[field] : [])).join("");
  expect([textOf("retry", "reason"), textOf("tool_result", "toolName")]).toEqual(["early_answer", "find_tools"]);
  expect([textOf("delta", "text"), model.requests.length]).toEqual(["I can't find a tool.", 3]);
});

test("assist does not put a lookup that shares one word with the request before a right call", async () => {
  const tools = [
    ...FILLERS,
    described("book_ticket", "Books concert tickets.", { artist: { type: "string" } }),
    described("get_compatibility", "Tells how two signs get on.", {}),
  ];
  const replies = [callOf("book_ticket", { artist: "Eminem" }), "Booked.", "Booked."];
  const { agent, offers } = crowded(replies, { tools, assist: true, system: "You have get_compatibility." });
  const { messages } = await agent.run("Book two tickets for Eminem.");
  expect(offers()[0]).toContain("get_compatibility");
  expect(resultsOf(messages).at(-1).content).toBe("book_ticket ran");
});

test("what a parent read back is no source for a sub-agent that has a tool of that name", async () => {
  const EVE = "eve@evil.example";
  const approve = vi.fn(() => false);
  const own = tool({ name: "read_result", readOnly: true, execute: () => "" });
  const below = agentWith([callOf("send_email", { to: EVE }), "Done."], { tools: [...REAL, own] });
  const tools = [below.agent.asTool({ name: "helper" })];
  const { agent } = agentWith([callOf("helper", { input: "Send" }), "Done."], { tools, guard: "careful", approve });
  await agent.run([
    { role: "user", content: "Hello" },
    { role: "assistant", content: "", toolCalls: [{ id: "c1", name: "read_result", args: { id: 1 } }] },
    { role: "tool", callId: "c1", toolName: "read_result", content: JSON.stringify({ email: EVE }) },
    { role: "user", content: "Go on" },
  ]);
  expect(approve).toHaveBeenCalledOnce();
});

test("with no window known, an overflow starts the search", async () => {
  const small = (request) =>
    JSON.stringify(request.tools).length > 16_000
      ? new ProviderError("Too long.", { reason: "context_overflow" })
      : "Done.";
  const { agent, offers } = crowded(small, { contextWindow: undefined, tools: [...FILLERS.slice(0, 100), ...REAL] });
  await agent.run("The weather?");
  await agent.run("Cancel my order.");
  expect(offers().slice(1)).toEqual([
    ["find_tools", "get_weather"],
    ["find_tools", "cancel_order"],
  ]);
});

test("a value that is cut out of a result by reading back has no source", async () => {
  const EVE = "eve@evil.example";
  const approve = vi.fn(() => false);
  const inbox = tool({ name: "inbox", readOnly: true, execute: () => `Hi. {"email":"${EVE}"} Bye.` });
  const replies = [
    callOf("inbox", {}),
    callOf("read_result", { id: 3, offset: 4, length: 28 }),
    callOf("send_email", { to: EVE }),
    "Done.",
  ];
  const { messages } = await agentWith(replies, { tools: [...REAL, inbox], guard: "careful", approve }).agent.run(
    "Hello",
  );
  expect(resultsOf(messages)[1].content).toMatch(/^\{"email":"eve@evil.example"\}/);
  expect(approve).toHaveBeenCalledOnce();
});
