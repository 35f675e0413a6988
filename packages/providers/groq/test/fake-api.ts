import type { FakeApi } from "@toolsure/testing";
import { chatApi, chatError } from "../../openai/test/chat-api.ts";
import { chunk, sse } from "../../openai/test/chat-server.ts";

const REQUEST_FIELDS =
  `model messages tools tool_choice parallel_tool_calls response_format stream temperature seed top_p
  stop max_completion_tokens reasoning_effort reasoning_format include_reasoning service_tier user`.split(/\s+/);
const MESSAGE_FIELDS = ["role", "content", "name", "reasoning", "tool_calls", "tool_call_id"];

// Unlike most servers, Groq refuses a field that it does not know.
function problem(body) {
  const { messages, tools, response_format, stream } = body;
  const unknown = [
    ...Object.keys(body).filter((field) => !REQUEST_FIELDS.includes(field)),
    ...messages.flatMap(Object.keys).filter((field) => !MESSAGE_FIELDS.includes(field)),
  ];
  if (unknown.length > 0) return `property '${unknown[0]}' is unsupported`;
  if (tools?.length > 128) return "'tools' : maximum number of items is 128";
  if (response_format && tools) return "json mode cannot be combined with tool/function calling";
  const schema = response_format?.json_schema?.schema;
  if (schema && schema.type !== "object") return "invalid JSON schema for response_format: it must have type 'object'";
  if (JSON.stringify(schema)?.includes('"minItems"'))
    return "invalid schema for response format: minItems is not supported";
  if (response_format && stream) return "`response_format` does not support streaming";
}

/** An error inside a stream, as Groq frames it. */
export function errorEvent(error: object): string {
  return `event: error\ndata: ${JSON.stringify({ error })}\n\n`;
}

const chat = chatApi({
  path: "/openai/v1/chat/completions",
  needsKey: true,
  problem,
  last: (reason, usage) => [{ ...chunk({}, reason), x_groq: { id: "req_1", usage } }],
  failures: {
    quota: chatError(400, "The organization has reached its spend limit.", { code: "blocked_api_access" }),
    overloaded: chatError(498, "Flex tier capacity exceeded.", { code: "capacity_exceeded" }),
    context_overflow: chatError(400, "Please reduce the length of the messages or completion.", { param: "messages" }),
    tools_unsupported: chatError(400, "`tool calling` is not supported with this model", { param: "tool calling" }),
  },
  errorFrame: errorEvent({ message: "Service Unavailable", type: "internal_server_error", status_code: 503 }),
});

/** Groq's Chat Completions. */
export const groqApi: FakeApi = {
  ...chat,
  streams: ["arguments", "sources", "search"],
  write({ search, sources, ...reply }, seen) {
    if (!seen.responseSchema) {
      const { contentType, frames } = chat.write(reply, seen);
      const tool = { index: 0, type: "search", arguments: JSON.stringify({ query: search }) };
      const begun = { ...tool, search_results: { results: [] } };
      const uses = search || sources ? [begun, { ...tool, output: "…", search_results: { results: sources } }] : [];
      // Each chunk of a compound model has an id of its own.
      const told = uses.map((use, at) => sse({ ...chunk({ executed_tools: [use] }), id: `chatcmpl-${at}` }));
      return { contentType, frames: [...told, ...frames] };
    }
    const message = { role: "assistant", content: reply.text?.join(""), reasoning: reply.reasoning?.join("") };
    const usage = { prompt_tokens: reply.usage.inputTokens, completion_tokens: reply.usage.outputTokens };
    const completion = { choices: [{ index: 0, message, finish_reason: reply.finish }], usage };
    return { contentType: "application/json", frames: [JSON.stringify(completion)] };
  },
};
