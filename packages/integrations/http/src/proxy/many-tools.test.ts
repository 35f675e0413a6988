import { expect, it } from "vitest";
import { proxy, toolOf, WAYS } from "../../test/proxy-clients.ts";

it("offers all of a client's tools, and none of its own, however many there are", async () => {
  const tools = Array.from({ length: 150 }, (_, at) => toolOf(`tool_${at}`));
  const served = await proxy({ native: true, replies: ["Hi."] });
  await WAYS[0].ask(served, { prompt: "Hello", tools });
  expect(served.model.requests[0].tools.map(({ name }) => name)).toEqual(tools.map(({ name }) => name));
});
