import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, isStepCount, streamText, tool } from "ai";

/** The Vercel AI SDK's `generateText` and `streamText`. */
export function createContender({ baseUrl, system, maxSteps, tools }) {
  const toTool = ({ description, parameters, execute }) => tool({ description, inputSchema: parameters, execute });
  const settings = {
    model: createOpenAICompatible({ name: "mock", baseURL: baseUrl, apiKey: "none" })("bench-model"),
    instructions: system,
    tools: Object.fromEntries(tools.map((spec) => [spec.name, toTool(spec)])),
    stopWhen: isStepCount(maxSteps),
  };
  return {
    run: async (prompt) => (await generateText({ ...settings, prompt })).text,
    async stream(prompt, onDelta) {
      for await (const text of streamText({ ...settings, prompt }).textStream) onDelta(text);
    },
  };
}
