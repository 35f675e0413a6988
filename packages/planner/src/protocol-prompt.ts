import type { ToolSpec } from "@toolsure/core";

const SEVERAL = `To call tools, list every call that is needed:
{"type": "tool_calls", "tools": [{"tool_name": "<name>", "arguments": {"<parameter>": <value>}}, ...]}
For example, with a tool add(a, b), "What are 1+2 and 5+7?" needs two calls:
{"type": "tool_calls", "tools": [{"tool_name": "add", "arguments": {"a": 1, "b": 2}}, {"tool_name": "add", "arguments": {"a": 5, "b": 7}}]}`;

const ONE = `To call a tool (one at a time):
{"type": "tool_call", "tool": {"tool_name": "<name>", "arguments": {"<parameter>": <value>}}}`;

/** The system text that teaches the protocol. It depends on the tools alone, so servers can cache it from step to step. */
export function protocolPrompt(tools: readonly ToolSpec[], parallel: boolean): string {
  return `You can call these tools:
${tools.map((tool) => JSON.stringify(tool)).join("\n")}

Reply with one JSON object and nothing else.
${parallel ? SEVERAL : ONE}
To answer the user, when you have the results that you need or no tool fits:
{"type": "final", "content": "<your answer>"}`;
}

/** Added to the system text, and repeated as a correction, when an answer won't do. */
export const MUST_CALL = "You must call a tool in this reply. Do not answer yet.";

/** Follows a step's results. Without it, small models echo the result or repeat the call. */
export const AFTER_RESULTS =
  "Use these results to give the final answer in your own words, or call a different tool if you need more.";
