import { MockProvider, tool } from "toolsure";
import { expect, it } from "vitest";
import { proxyAgent } from "./proxy-agent.ts";

it("makes no pieces of a call, which no client would get", async () => {
  const replies = [{ toolCalls: [{ name: "locate", args: { city: "Oslo" } }] }];
  const agent = proxyAgent({ model: new MockProvider({ replies, chunkSize: 4 }) });
  const events = await Array.fromAsync(agent.stream("Hi", { extraTools: [tool({ name: "locate" })], context: {} }));
  expect(events.at(-1).result.pending).toMatchObject([{ tool: "locate" }]);
  expect(events.filter(({ type }) => type === "tool_call_delta")).toEqual([]);
});
