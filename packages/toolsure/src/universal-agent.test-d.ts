import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { StructuredOutputAgent, type ToolContext, tool, UniversalAgent } from "./index.ts";

test("a tool's arguments are inferred from each kind of schema", () => {
  tool({
    name: "zod4",
    parameters: z.object({ city: z.string(), days: z.number().default(1) }),
    execute: (args) => expectTypeOf(args).toEqualTypeOf<{ city: string; days: number }>(),
  });
  tool({
    name: "zod3",
    parameters: z3.object({ unit: z3.enum(["c", "f"]).optional() }),
    execute: (args) => expectTypeOf(args.unit).toEqualTypeOf<"c" | "f" | undefined>(),
  });
  tool({
    name: "json",
    parameters: {
      type: "object",
      properties: { id: { type: "integer" }, tags: { type: "array", items: { enum: ["a", "b"] } } },
      required: ["id"],
    },
    execute: (args) => expectTypeOf(args).toEqualTypeOf<{ id: number; tags?: ("a" | "b")[] }>(),
  });
});

test("a run needs the context that its tools need", () => {
  const plain = tool({ name: "plain", parameters: z.object({ a: z.string() }), execute: ({ a }) => a });
  const mine = tool({ name: "mine", execute: (_, { context }: ToolContext<{ userId: string }>) => context.userId });
  const agent = new UniversalAgent({ model: "mock/m", tools: [plain, mine] });
  agent.run("Hi", { context: { userId: "ada" } });
  // @ts-expect-error
  agent.run("Hi");
  // @ts-expect-error
  agent.run("Hi", { context: { userId: 1 } });
  new UniversalAgent({ model: "mock/m", tools: [plain] }).run("Hi");
});

test("a wrong option is a compile error", () => {
  // @ts-expect-error
  new UniversalAgent({ model: "mock/m", mode: "emulated" });
  // @ts-expect-error
  new UniversalAgent({ model: "mock/m", guard: { tools: { a: { action: "ask" } } } });
});

test("events narrow by type", async () => {
  for await (const event of new UniversalAgent({ model: "mock/m" }).stream("Hi")) {
    if (event.type === "delta") expectTypeOf(event.text).toBeString();
    if (event.type === "done") expectTypeOf(event.result.usage.tokens).toBeNumber();
  }
});

test("output types the result's data", async () => {
  const agent = new UniversalAgent({ model: "mock/x" });
  const output = z.object({ year: z.number().default(0) });
  expectTypeOf((await agent.run("Hi", { output })).data).toEqualTypeOf<{ year: number }>();
  const structured = new StructuredOutputAgent(agent, { outputSchema: output });
  expectTypeOf((await structured.run("Hi")).data).toEqualTypeOf<{ year: number }>();
});

test("a paused run has no data", async () => {
  const result = await new UniversalAgent({ model: "mock/x" }).resume("r", {}, { output: z.string() });
  if (result.status === "paused") expectTypeOf(result.data).toBeNever();
  else expectTypeOf(result.data).toBeString();
  expectTypeOf(result.status).toEqualTypeOf<"done" | "paused">();
});

test("a resumed run needs its context again, and keeps its principal", () => {
  const agent = new UniversalAgent<{ userId: string }>({ model: "mock/m" });
  agent.resume("r", {}, { context: { userId: "ada" } });
  // @ts-expect-error
  agent.resume("r", {});
  // @ts-expect-error
  agent.resume("r", {}, { output: z.string() });
  // @ts-expect-error
  agent.resumeStream("r", {}, { context: { userId: "ada" }, principal: "eve" });
});
