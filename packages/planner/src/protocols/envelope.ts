import { type Protocol, spacedJson } from "./protocol.ts";

const SEVERAL = `To call tools, list every call that is needed:
{"type": "tool_calls", "tools": [{"tool_name": "<name>", "arguments": {"<parameter>": <value>}}, ...]}
For example, with a tool add(a, b), "What are 1+2 and 5+7?" needs two calls:
{"type": "tool_calls", "tools": [{"tool_name": "add", "arguments": {"a": 1, "b": 2}}, {"tool_name": "add", "arguments": {"a": 5, "b": 7}}]}`;

const ONE = `To call a tool (one at a time):
{"type": "tool_call", "tool": {"tool_name": "<name>", "arguments": {"<parameter>": <value>}}}`;

/** Every reply is one JSON object, so that one schema can hold the model to all that it may say. */
export const ENVELOPE: Protocol = {
  prompt: (tools, parallel) => `You can call these tools:
${tools.map((tool) => JSON.stringify(tool)).join("\n")}

Reply with one JSON object and nothing else.
${parallel ? SEVERAL : ONE}
To answer the user, when you have the results that you need or no tool fits:
{"type": "final", "content": "<your answer>"}`,

  turn({ content, toolCalls = [] }, hasTools, parallel) {
    const calls = toolCalls.map(({ name, args }) => ({ tool_name: name, arguments: args }));
    if (calls.length === 0) return hasTools ? spacedJson({ type: "final", content }) : content;
    const isOne = calls.length === 1 && !parallel;
    return spacedJson(isOne ? { type: "tool_call", tool: calls[0] } : { type: "tool_calls", tools: calls });
  },

  afterResults: () =>
    "Use these results to give the final answer in your own words, or call a different tool if you need more.",
};
