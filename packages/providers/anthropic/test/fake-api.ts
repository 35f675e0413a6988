import { blocksOf, refusalOf } from "./refusals.ts";

/** An error as the API sends it. */
export function apiError(status, type, message, details = undefined) {
  return { status, body: { type: "error", error: { type, message, details }, request_id: "req_1" } };
}

/** One server-sent event. */
export const frame = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

const STOP_REASONS = { stop: "end_turn", length: "max_tokens", refusal: "refusal" };

/** The Messages API. It remembers what it has signed, and takes a signature only after the same conversation. */
export function anthropicApi() {
  const signed = new Map();
  const badSignature = (body) => {
    for (const [at, { content }] of body.messages.entries()) {
      for (const [index, { type, thinking, signature }] of blocksOf(content).entries()) {
        if (type !== "thinking") continue;
        const invalid = `messages.${at}.content.${index}: Invalid \`signature\` in \`thinking\` block`;
        const made = signed.get(signature);
        if (made?.thinking !== thinking) return invalid;
        if (made.after !== prefixOf(body, at)) return `${invalid}. The block is bound to a different conversation.`;
      }
    }
  };
  return {
    read({ method, path, headers, body }) {
      if (method !== "POST" || path !== "/v1/messages") return apiError(404, "not_found_error", "Not found");
      const apiKey = headers["x-api-key"] ?? headers.authorization?.replace(/^Bearer /, "");
      if (!apiKey) return apiError(401, "authentication_error", "x-api-key header is required");
      const refusal = headers["anthropic-version"]
        ? refusalOf(body) || badSignature(body)
        : "anthropic-version: header is required";
      if (refusal) return apiError(400, "invalid_request_error", refusal);
      const callable = body.tool_choice?.type === "none" ? [] : (body.tools ?? []);
      return {
        model: body.model,
        apiKey,
        system: body.system && textIn(body.system),
        turns: body.messages.flatMap(readTurns),
        tools: callable.map(({ name, description, input_schema }) => ({ name, description, parameters: input_schema })),
        responseSchema: body.output_config?.format?.schema,
        temperature: body.temperature,
        maxOutputTokens: body.max_tokens,
        prefix: prefixOf(body, body.messages.length),
      };
    },
    streams: ["arguments", "sources", "search"],
    write(reply, { model, prefix }) {
      const { reasoning, signature = `signature-${signed.size}`, text, calls = [], search, finish, usage } = reply;
      const blocks = calls.map(({ id, name, args }) => {
        const pieces = Object.keys(args).length === 0 ? [] : JSON.stringify(args).match(/.{1,7}/gsu);
        const deltas = ["", ...pieces].map((partial_json) => ({ type: "input_json_delta", partial_json }));
        return [{ type: "tool_use", id, name, input: {} }, ...deltas];
      });
      if (text) blocks.unshift([{ type: "text", text: "" }, ...text.map((text) => ({ type: "text_delta", text }))]);
      for (const page of reply.sources ?? []) {
        const citation = { type: "web_search_result_location", ...page, cited_text: "Rain", encrypted_index: "e" };
        blocks[0].push({ type: "citations_delta", citation });
      }
      if (search) {
        blocks.unshift(
          [
            { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify({ query: search }) },
          ],
          [{ type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] }],
        );
      }
      if (reasoning) {
        signed.set(signature, { thinking: reasoning.join(""), after: prefix });
        blocks.unshift([
          { type: "thinking", thinking: "", signature: "" },
          ...reasoning.map((thinking) => ({ type: "thinking_delta", thinking })),
          { type: "signature_delta", signature },
        ]);
      }
      const stop_reason = finish === "stop" && calls.length > 0 ? "tool_use" : STOP_REASONS[finish];
      return { contentType: "text/event-stream", frames: framesOf(blocks, { stop_reason }, usage, model) };
    },
    failures: {
      auth: apiError(401, "authentication_error", "invalid x-api-key"),
      rate_limit: {
        ...apiError(429, "rate_limit_error", "This request would exceed the rate limit for your organization."),
        headers: { "retry-after": "7", "x-should-retry": "true" },
      },
      quota: apiError(429, "rate_limit_error", "Your organization can spend no more this month.", {
        error_code: "enforced_spend_limit_reached",
      }),
      overloaded: apiError(529, "overloaded_error", "Overloaded"),
      context_overflow: apiError(400, "invalid_request_error", "prompt is too long: 210000 tokens > 200000 maximum"),
    },
    errorFrame: frame({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }),
  };
}

/** The frames of a reply. Each block is its start, followed by its deltas. */
export function framesOf(blocks, delta, usage = { inputTokens: 20, outputTokens: 10 }, model = "claude") {
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0, reasoningTokens } = usage;
  const before = {
    input_tokens: inputTokens - cachedInputTokens - cacheWriteTokens,
    cache_read_input_tokens: cachedInputTokens,
    cache_creation_input_tokens: cacheWriteTokens,
    output_tokens: 1,
  };
  const details = reasoningTokens && { thinking_tokens: reasoningTokens };
  const after = { input_tokens: null, output_tokens: outputTokens, output_tokens_details: details };
  return [
    { type: "message_start", message: { id: "msg_1", role: "assistant", model, content: [], usage: before } },
    { type: "ping" },
    ...blocks.flatMap(([content_block, ...deltas], index) => [
      { type: "content_block_start", index, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta, usage: after },
    { type: "message_stop" },
  ].map(frame);
}

// What a signature is bound to. Cache marks move from request to request, and are no part of it.
function prefixOf({ system, tools, messages }, length) {
  const unmarked = (key, value) => (key === "cache_control" ? undefined : value);
  return JSON.stringify([system, tools, messages.slice(0, length)], unmarked);
}

function textIn(content) {
  return blocksOf(content)
    .flatMap(({ text }) => text ?? [])
    .join("\n");
}

function sourcesIn(content, kind) {
  return blocksOf(content).flatMap(({ type, source }) => (type === kind ? (source.data ?? source.url) : []));
}

function readTurns({ role, content }) {
  const blocks = blocksOf(content);
  const said = (content) => ({
    text: textIn(content),
    images: sourcesIn(content, "image"),
    files: sourcesIn(content, "document"),
  });
  if (role === "assistant") {
    const calls = blocks.flatMap(({ type, id, name, input }) => (type === "tool_use" ? { id, name, args: input } : []));
    return { role, text: textIn(blocks), calls, signature: blocks.find(({ signature }) => signature)?.signature };
  }
  const results = blocks.filter(({ type }) => type === "tool_result");
  return [
    ...results.map(({ tool_use_id, content }) => ({ role: "tool", callId: tool_use_id, ...said(content) })),
    ...(blocks.length > results.length ? [{ role, ...said(blocks) }] : []),
  ];
}
