import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";

/** A Mastra `Agent` on its own: no memory, storage or observability. */
export function createContender({ baseUrl, system, maxSteps, tools }) {
  const toTool = ({ name, description, parameters, execute }) =>
    createTool({ id: name, description, inputSchema: parameters, execute });
  const agent = new Agent({
    id: "bench",
    name: "bench",
    instructions: system,
    model: { id: "mock/bench-model", url: baseUrl, apiKey: "none" },
    tools: Object.fromEntries(tools.map((spec) => [spec.name, toTool(spec)])),
  });
  return {
    run: async (prompt) => (await agent.generate(prompt, { maxSteps })).text,
    async stream(prompt, onDelta) {
      for await (const text of (await agent.stream(prompt, { maxSteps })).textStream) onDelta(text);
    },
  };
}
