import { MockProvider, UniversalAgent } from "toolsure";
import { test } from "vitest";
import { createChatHandler } from "../../index.ts";

test("a handler has to give its runs the context that the agent needs", () => {
  const authenticate = () => "ann";
  createChatHandler(new UniversalAgent({ model: new MockProvider() }), { authenticate });
  const agent = new UniversalAgent<{ tenant: string }>({ model: new MockProvider() });
  createChatHandler(agent, { authenticate, runOptions: ({ principal }) => ({ context: { tenant: principal } }) });
  // @ts-expect-error: there is no context.
  createChatHandler(agent, { authenticate });
  // @ts-expect-error: it is another context.
  createChatHandler(agent, { authenticate, runOptions: () => ({ context: { tenant: 7 } }) });
});
