import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from "@openai/agents";

setTracingDisabled(true);

/** The OpenAI Agents SDK on Chat Completions, with one `Runner` for all runs. */
export function createContender({ baseUrl, system, maxSteps, tools }) {
  const modelProvider = new OpenAIProvider({ baseURL: baseUrl, apiKey: "none", useResponses: false });
  const runner = new Runner({ modelProvider, tracingDisabled: true });
  const agent = new Agent({
    name: "bench",
    model: "bench-model",
    instructions: system,
    tools: tools.map((spec) => tool(spec)),
  });
  return {
    run: async (prompt) => (await runner.run(agent, prompt, { maxTurns: maxSteps })).finalOutput,
    async stream(prompt, onDelta) {
      const result = await runner.run(agent, prompt, { maxTurns: maxSteps, stream: true });
      for await (const { type, data } of result) {
        if (type === "raw_model_stream_event" && data.type === "output_text_delta") onDelta(data.delta);
      }
      await result.completed;
    },
  };
}
