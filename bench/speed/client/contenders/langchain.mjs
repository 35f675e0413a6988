import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";

/** LangChain's `createAgent`. With `streaming: true`, or a stream without usage, its model would fetch a tokenizer. */
export function createContender({ baseUrl, system, maxSteps, tools }) {
  const agent = createAgent({
    model: new ChatOpenAI({ model: "bench-model", apiKey: "none", configuration: { baseURL: baseUrl } }),
    systemPrompt: system,
    tools: tools.map(({ name, description, parameters, execute }) =>
      tool(execute, { name, description, schema: parameters }),
    ),
  });
  // A step is two nodes of its graph.
  const recursionLimit = 2 * maxSteps + 1;
  const input = (content) => ({ messages: [{ role: "user", content }] });
  return {
    run: async (prompt) => (await agent.invoke(input(prompt), { recursionLimit })).messages.at(-1).content,
    async stream(prompt, onDelta) {
      for await (const [{ type, content }] of await agent.stream(input(prompt), {
        recursionLimit,
        streamMode: "messages",
      })) {
        if (type === "ai" && content) onDelta(content);
      }
    },
  };
}
