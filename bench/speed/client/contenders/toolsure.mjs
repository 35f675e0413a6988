import { tool, UniversalAgent } from "toolsure";

/** `UniversalAgent` with its defaults, which include repair, behind a policy that denies whatever it does not list. */
export function createContender({ baseUrl, system, maxSteps, tools }) {
  const agent = new UniversalAgent({
    model: "bench-model",
    baseUrl,
    apiKey: "none",
    system,
    maxSteps,
    tools: tools.map((spec) => tool(spec)),
    guard: {
      tools: {
        "get_*": {},
        search_docs: { maxCalls: 100_000 },
        add_note: {},
        refund: {
          args: { type: "object", required: ["amount"], properties: { amount: { type: "number", maximum: 500 } } },
        },
      },
    },
  });
  return {
    run: async (prompt) => (await agent.run(prompt)).content,
    async stream(prompt, onDelta) {
      for await (const event of agent.stream(prompt)) if (event.type === "delta") onDelta(event.text);
    },
  };
}
