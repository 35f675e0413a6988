import { MockProvider, tool, UniversalAgent } from "toolsure";
import { expect, test } from "vitest";
import { calls, resultsOf, stepOf } from "../test/script.ts";
import { cluster } from "../test/use-cluster.ts";

const named = (name, description) => tool({ name, description, execute: () => `${name} ran` });

test("the finder runs as an activity, and what it found is on offer after a pause", async () => {
  const script = [calls(["find_tools", { query: "money" }]), calls("cancel_order"), "Done."];
  const model = new MockProvider({ replies: (request) => script[stepOf(request)] });
  const tools = [
    ...Array.from({ length: 60 }, (_, at) => named(`gadget_${at}`, "Lorem ipsum dolor. ".repeat(20))),
    named("get_weather", "The weather."),
    named("convert", "Converts money."),
    named("cancel_order", "Cancels an order."),
  ];
  const guard = { tools: { "gadget_*": {}, get_weather: {}, convert: {}, cancel_order: { action: "approve" } } };
  const { remote } = await cluster.serve(
    new UniversalAgent({ model, tools, guard, approve: "pause", contextWindow: 8192 }),
  );

  const { runId, pending } = await remote.run("The weather?");
  const result = await remote.resume(runId, { [pending[0].id]: true });
  expect(resultsOf(result)).toEqual([expect.stringContaining('["convert"]'), "cancel_order ran"]);
  expect(model.requests.map((request) => request.tools.map(({ name }) => name))).toEqual([
    ["find_tools", "get_weather"],
    ["find_tools", "get_weather", "convert"],
    ["find_tools", "get_weather", "convert", "cancel_order"],
  ]);
});
