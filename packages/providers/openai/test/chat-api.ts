import type { FakeApi, HttpAnswer, ScriptedReply, SeenTurn } from "@toolsure/testing";
import { chunk, sse } from "./chat-server.ts";

/** An error as Chat Completions sends it. */
export function chatError(status: number, message: string, more: object = {}, headers = {}): HttpAnswer {
  return { status, headers, body: { error: { message, type: "invalid_request_error", ...more } } };
}

/** How a service that speaks Chat Completions differs from OpenAI. */
interface Flavour {
  path: string;
  /** It refuses a request without a key. */
  needsKey?: boolean;
  failures?: FakeApi["failures"];
  errorFrame?: string;
  /** A further reason to refuse a body. */
  problem?: (body) => string | false | undefined;
  /** The delta for a piece of reasoning. Default: in the field `reasoning`. */
  thought?: (piece: string) => object;
  /** The end of a stream, before `[DONE]`. */
  last?: (finishReason: string, usage: object) => object[];
}

const NAME = /^[\w-]{1,64}$/;
const partsOf = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));
const textOf = (content) =>
  partsOf(content)
    .flatMap((part) => part.text ?? [])
    .join("\n");

function historyProblem(messages) {
  let open = [];
  const ids = new Set();
  for (const [at, { role, content, tool_calls, tool_call_id }] of messages.entries()) {
    if (role === "tool") {
      if (!open.includes(tool_call_id))
        return `messages[${at}] with role 'tool' must be a response to a preceding call.`;
      open = open.filter((id) => id !== tool_call_id);
    } else if (open.length > 0) break;
    if (content == null ? !tool_calls : content.length === 0 && Array.isArray(content))
      return `messages[${at}].content is missing.`;
    if (role !== "user" && partsOf(content).some(({ type }) => type !== "text" && type !== "thinking"))
      return `messages[${at}] can hold only text.`;
    if (tool_calls?.length === 0) return `messages[${at}].tool_calls is an empty array.`;
    for (const { id, function: called } of tool_calls ?? []) {
      if (!id || ids.has(id)) return `messages[${at}] has a call id that is missing or used twice.`;
      if (id.length > 40) return `Invalid 'messages[${at}].tool_calls[0].id': string too long.`;
      if (!NAME.test(called.name) || typeof called.arguments !== "string") return `messages[${at}] has a bad function.`;
      ids.add(id);
      open.push(id);
    }
  }
  return open.length > 0 && `The following tool_call_ids did not have response messages: ${open}`;
}

const lacksItems = (node) =>
  node instanceof Object &&
  (([node.type].flat().includes("array") && node.items?.constructor !== Object) ||
    Object.values(node).some(lacksItems));

function toolsProblem(tools) {
  const names = tools.map((tool) => tool.function.name);
  if (names.length === 0 || new Set(names).size < names.length) return "tools[0] is missing, or a name is used twice.";
  for (const [at, { function: declared }] of tools.entries()) {
    const { name, parameters: schema = { type: "object", properties: {} } } = declared;
    if (!NAME.test(name)) return `Invalid 'tools[${at}].function.name': string does not match pattern.`;
    if (
      schema.type !== "object" ||
      !schema.properties ||
      ["anyOf", "oneOf", "allOf", "enum", "not"].some((union) => schema[union])
    ) {
      return `Invalid schema for function '${name}': it must be an object with properties, and no union at the top level.`;
    }
    if (lacksItems(schema)) return `Invalid schema for function '${name}': array schema missing items.`;
  }
}

// Worded so that it says nothing of a missing feature: an adapter must not pass by stepping down.
function strictProblem({ strict, schema }) {
  const loose = (node) =>
    node?.properties &&
    (node.additionalProperties !== false || Object.keys(node.properties).some((key) => !node.required?.includes(key)));
  let found = schema.type !== "object";
  JSON.stringify(schema, (_, node) => {
    found ||= loose(node);
    return node;
  });
  return strict && found && "With strict, the root must be an object, and every object closed and fully required.";
}

function readTurn({ role, content, tool_calls, tool_call_id, reasoning_details }): SeenTurn {
  const text = textOf(content);
  if (role === "tool") return { role, callId: tool_call_id, text };
  if (role === "user") {
    return {
      role,
      text,
      images: partsOf(content).flatMap((part) => part.image_url?.url.replace(/^data:image\/\w+;base64,/, "") ?? []),
      files: partsOf(content).flatMap(
        (part) => (part.file?.file_data ?? part.document_url)?.replace("data:application/pdf;base64,", "") ?? [],
      ),
    };
  }
  const calls = tool_calls?.map(({ id, function: called }) => ({
    id,
    name: called.name,
    args: JSON.parse(called.arguments),
  }));
  return { role, text, calls, signature: reasoning_details?.[0].signature };
}

function deltasOf(
  { reasoning = [], signature, text = [], calls = [], sources, finish }: ScriptedReply,
  thought,
): object[] {
  const cite = (page) => ({ type: "url_citation", url_citation: { ...page, start_index: 0, end_index: 1 } });
  const detail = (more) => signature && { reasoning_details: [{ type: "reasoning.text", index: 0, ...more }] };
  const fragments = (cut) =>
    calls.map(({ args }, index) => ({ tool_calls: [{ index, function: { arguments: cut(JSON.stringify(args)) } }] }));
  return [
    { role: "assistant", content: null },
    ...reasoning.map((piece) => ({ ...(thought?.(piece) ?? { reasoning: piece }), ...detail({ text: piece }) })),
    ...(signature ? [detail({ signature })] : []),
    ...text.map((content) => ({ content })),
    ...(sources ? [{ annotations: sources.map(cite) }] : []),
    ...calls.map(({ id, name }, index) => ({
      tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }],
    })),
    ...fragments((json) => json.slice(0, 4)),
    ...fragments((json) => json.slice(4)),
    ...(finish === "refusal" ? [{ refusal: "I can't help with that." }] : []),
  ];
}

/** Chat Completions, as strict as OpenAI's own. */
export function chatApi({ path, needsKey, failures, errorFrame, problem, thought, last }: Flavour): FakeApi {
  return {
    read(request) {
      if (request.method !== "POST" || request.path !== path) return chatError(404, `Invalid URL ${request.path}`);
      if (needsKey && !request.headers.authorization) return chatError(401, "No API key was given.");
      const { model, messages, tools, response_format: format, temperature, ...rest } = request.body;
      const found =
        (messages.length === 0 && "messages[0] is missing.") ||
        historyProblem(messages) ||
        (tools && toolsProblem(tools)) ||
        (format?.json_schema && strictProblem(format.json_schema)) ||
        problem?.(request.body);
      if (found) return chatError(400, found);
      const isSystem = ({ role }) => role === "system" || role === "developer";
      return {
        model,
        apiKey: request.headers.authorization?.replace("Bearer ", ""),
        system: messages.filter(isSystem).map(({ content }) => textOf(content))[0],
        turns: messages.filter((message) => !isSystem(message)).map(readTurn),
        tools: tools?.map((tool) => tool.function) ?? [],
        responseSchema: format?.json_schema?.schema,
        temperature,
        maxOutputTokens: rest.max_completion_tokens ?? rest.max_tokens,
      };
    },
    write(reply) {
      const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, reasoningTokens } = reply.usage;
      const usage = {
        prompt_tokens: inputTokens,
        completion_tokens: outputTokens,
        total_tokens: inputTokens + outputTokens,
        prompt_tokens_details: { cached_tokens: cachedInputTokens, cache_write_tokens: cacheWriteTokens },
        completion_tokens_details: { reasoning_tokens: reasoningTokens },
      };
      const reason = reply.finish === "length" ? "length" : reply.calls?.length ? "tool_calls" : "stop";
      const end = last?.(reason, usage) ?? [chunk({}, reason), { choices: [], usage }];
      const frames = [...deltasOf(reply, thought).map((delta) => sse(chunk(delta))), sse(...end, "[DONE]")];
      return { contentType: "text/event-stream", frames };
    },
    failures: {
      auth: chatError(401, "Incorrect API key provided.", { code: "invalid_api_key" }),
      rate_limit: chatError(429, "Rate limit reached.", { code: "rate_limit_exceeded" }, { "retry-after": "7" }),
      quota: chatError(429, "You exceeded your current quota.", { code: "insufficient_quota" }),
      overloaded: chatError(503, "The engine is currently overloaded.", { type: "server_error" }),
      context_overflow: chatError(400, "Too many tokens.", { code: "context_length_exceeded" }),
      tools_unsupported: chatError(500, "tools param requires --jinja flag", { type: "server_error" }),
      ...failures,
    },
    streams: ["arguments", "sources"],
    errorFrame: errorFrame ?? sse({ error: { message: "The server is overloaded.", type: "server_error" } }),
  };
}

/** A compatible server under `/v1`, whose chat template, like Gemma's and Mistral's, wants the roles to alternate. */
export const compatibleApi: FakeApi = chatApi({
  path: "/v1/chat/completions",
  problem: ({ messages }) =>
    (messages.find(({ role }) => role !== "system").role !== "user" ||
      messages.some(({ role }, at) => role !== "tool" && role === messages[at - 1]?.role)) &&
    "Conversation roles must alternate.",
});

/** OpenRouter, under `/api/v1`. */
export const openRouterApi: FakeApi = chatApi({
  path: "/api/v1/chat/completions",
  needsKey: true,
  failures: {
    quota: { status: 402, body: { error: { code: 402, message: "This request requires more credits." } } },
    context_overflow: {
      status: 400,
      body: { error: { code: 400, message: "This endpoint's maximum context length is 8192 tokens." } },
    },
    tools_unsupported: {
      status: 404,
      body: { error: { code: 404, message: "No endpoints found that support tool use." } },
    },
  },
  errorFrame: sse({ ...chunk({}, "error"), error: { code: 502, message: "Provider returned error" } }),
  // The routes to OpenAI and Groq refuse a union as the reply, and those to Anthropic and Google a turn without words.
  problem({ messages, response_format: format }) {
    if (format && format.json_schema.schema.type !== "object") return "Invalid schema: it must be of type object.";
    const isBlank = ({ role, content, tool_calls }) =>
      role !== "tool" && !tool_calls && typeof content === "string" && !content.trim();
    const isMarkedBlank = ({ content }) => partsOf(content).some((part) => part.cache_control && !part.text?.trim());
    if (messages.some(isMarkedBlank)) return "cache_control cannot be set for empty text blocks.";
    return messages.some(isBlank) && "Text content blocks must be non-empty.";
  },
});
