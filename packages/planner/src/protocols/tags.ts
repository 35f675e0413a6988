import { type Protocol, spacedJson } from "./protocol.ts";
import { ANSWER_CALL } from "./reply-schema.ts";

const MAX_RESTATED_CHARS = 400;
const FREE = "If the results are enough, reply in plain words. If not, call the next tool.";
const LED = `Call the next tool that it needs, or ${ANSWER_CALL} if it is done.`;

/** Calls stand in tags and answers are plain text, which is what most small models were trained on. */
export const TAGS: Protocol = {
  prompt: (tools, parallel) => `You are a helpful assistant with access to these tools:
<tools>
${tools.map((tool) => spacedJson({ type: "function", function: tool })).join("\n")}
</tools>

For each tool call${parallel ? "" : " (one at a time)"}, write a JSON object with the function's name and arguments within <tool_call></tool_call> tags:
<tool_call>
{"name": <function-name>, "arguments": <args-json-object>}
</tool_call>
If none of the tools fits the request, answer in plain words.`,

  turn({ content, toolCalls = [] }) {
    const calls = toolCalls.map(
      ({ name, args }) => `<tool_call>\n${spacedJson({ name, arguments: args })}\n</tool_call>`,
    );
    return calls.join("\n") || content;
  },

  afterResults: (request, isLed) => request && `${restateRequest(request)}\n${isLed ? LED : FREE}`,
};

/** Shows a conversation's results without its calls, to get an answer. */
export const RESULTS_ONLY: Protocol = {
  prompt: () => "",
  turn: ({ content, toolCalls }) => (toolCalls?.length ? undefined : content),
  afterResults: (request) =>
    request && `${restateRequest(request)}\nReply to it in a sentence or two, from these results alone.`,
};

// A small model attends to what it read last. A long request would only push the results away.
function restateRequest(request: string): string {
  return request.length > MAX_RESTATED_CHARS ? "Go back to my request." : `My request was: ${request}`;
}
