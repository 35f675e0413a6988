import type { Client } from "@temporalio/client";
import { UniversalAgent } from "toolsure";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { TemporalAgent, withAgents } from "./index.ts";

declare const client: Client;
const typed = new UniversalAgent<{ tenant: string }>({ model: "mock/any" });
const plain = new UniversalAgent({ model: "mock/any" });

test("a worker must make the context that its agents need", () => {
  withAgents({ taskQueue: "q", agents: { plain } });
  withAgents({ taskQueue: "q", agents: { typed, plain }, context: ({ principal = "" }) => ({ tenant: principal }) });
  // @ts-expect-error
  withAgents({ taskQueue: "q", agents: { typed } });
  // @ts-expect-error
  withAgents({ taskQueue: "q", agents: { typed }, context: () => ({ tenant: 1 }) });
});

test("output types the data", async () => {
  const agent = new TemporalAgent({ client, taskQueue: "q", agent: "plain" });
  const { data } = await agent.run("Count.", { output: z.object({ n: z.number() }) });
  expectTypeOf(data).toEqualTypeOf<{ n: number }>();
});
