import { vi } from "vitest";

// With any of these set on the machine, LangChain would send each test's run to LangSmith.
for (const name of ["LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"]) {
  vi.stubEnv(name, undefined);
}

// It also fetches things of its own accord, such as a tokenizer's tables.
const realFetch = fetch;
vi.stubGlobal("fetch", async (input, init) => {
  const { hostname } = new URL(input.url ?? input);
  if (hostname !== "127.0.0.1") throw new Error(`A test asked for ${hostname}, which is not its loopback server.`);
  return realFetch(input, init);
});
