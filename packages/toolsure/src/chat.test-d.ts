import { expectTypeOf, test } from "vitest";
import { type RunResult, type ToolContext, tool, UniversalAgent } from "./index.ts";

test("only a chat with a prompt has a result", () => {
  const agent = new UniversalAgent({ model: "mock/m" });
  expectTypeOf(agent.chat()).toEqualTypeOf<Promise<void>>();
  expectTypeOf(agent.chat({ welcomeMsg: "Hi", stream: true })).toEqualTypeOf<Promise<void>>();
  expectTypeOf(agent.chat({ prompt: "Hi" })).toEqualTypeOf<Promise<RunResult>>();
});

test("a chat needs the context that its tools need", () => {
  const mine = tool({ name: "mine", execute: (_, { context }: ToolContext<{ userId: string }>) => context.userId });
  const agent = new UniversalAgent({ model: "mock/m", tools: [mine] });
  agent.chat({ context: { userId: "u" } });
  // @ts-expect-error: no context
  agent.chat();
});
