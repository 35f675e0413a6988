import type { FakeApi } from "@toolsure/testing";
import { refusalOf } from "./refusals.ts";

/** An error as OpenAI and Azure send it. */
export function apiError(status, message, more = {}, headers = {}) {
  return { status, headers, body: { error: { message, type: "invalid_request_error", code: null, ...more } } };
}

/** Events as the Responses API frames them. */
export function frames(...events) {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

/** The Responses API at `path`. It takes back only encrypted content that it wrote itself. */
export function responsesApiAt(path, failures = {}): FakeApi {
  const issued = new Set();
  let replies = 0;
  return {
    read({ method, path: asked, headers, body }) {
      if (method !== "POST" || asked !== path) return apiError(404, `Invalid URL (${method} ${asked})`);
      const apiKey = headers["api-key"] ?? headers.authorization?.replace("Bearer ", "");
      if (!apiKey) return apiError(401, "Missing bearer or basic authentication in header");
      const refusal = refusalOf(body, (content) => issued.has(content));
      if (refusal) return apiError(400, refusal);
      return {
        model: body.model,
        apiKey,
        system: body.instructions,
        turns: seenTurns(body.input),
        tools: body.tools ?? [],
        responseSchema: body.text?.format?.schema,
        temperature: body.temperature,
        maxOutputTokens: body.max_output_tokens,
        encrypts: body.include?.includes("reasoning.encrypted_content"),
      };
    },
    write(reply, { model, encrypts }) {
      const signature = encrypts ? reply.signature : undefined;
      if (signature) issued.add(signature);
      const events = eventsOf({ ...reply, signature }, model, ++replies);
      return {
        contentType: "text/event-stream",
        frames: events.map((event, sequence_number) => frames({ ...event, sequence_number })),
      };
    },
    failures: {
      auth: apiError(401, "Incorrect API key provided.", { code: "invalid_api_key" }),
      rate_limit: apiError(429, "Rate limit reached.", { code: "rate_limit_exceeded" }, { "retry-after": "7" }),
      quota: apiError(429, "You exceeded your current quota.", { code: "insufficient_quota" }),
      overloaded: apiError(503, "The engine is currently overloaded.", { type: "server_error" }),
      context_overflow: apiError(400, "Your input exceeds the context window.", { code: "context_length_exceeded" }),
      tools_unsupported: apiError(400, "'tools' is not supported with this model.", { param: "tools" }),
      ...failures,
    },
    streams: ["arguments", "sources", "search"],
    errorFrame: frames({ type: "error", error: { type: "server_error", code: "server_error", message: "Sorry." } }),
  };
}

/** OpenAI, under `/v1`. */
export const responsesApi: FakeApi = responsesApiAt("/v1/responses");

/** Azure OpenAI's v1 API, whose gateway has errors of its own. */
export const azureApi: FakeApi = responsesApiAt("/openai/v1/responses", {
  auth: { status: 401, body: { error: { code: "401", message: "Access denied due to invalid subscription key." } } },
  rate_limit: {
    status: 429,
    headers: { "retry-after": "7" },
    body: { error: { code: "429", message: "Requests have exceeded the token rate limit of your pricing tier." } },
  },
});

function seenTurns(input) {
  const turns = [];
  for (const item of input) {
    const given = item.content ?? item.output ?? [];
    const parts = typeof given === "string" ? [{ text: given }] : given;
    const text = parts.flatMap((part) => part.text ?? []).join("\n");
    const images = parts.flatMap((part) => part.image_url?.replace(/^data:image\/\w+;base64,/, "") ?? []);
    const files = parts.flatMap(({ type, file_url, filename, file_data }) =>
      type === "input_file" ? (file_url ?? (filename && file_data.replace("data:application/pdf;base64,", ""))) : [],
    );
    if (item.type === "function_call_output") turns.push({ role: "tool", callId: item.call_id, text, images, files });
    else if (item.role === "user") turns.push({ role: "user", text, images, files });
    else {
      if (turns.at(-1)?.role !== "assistant") turns.push({ role: "assistant", text: "", calls: [] });
      const turn = turns.at(-1);
      if (item.type === "reasoning") turn.signature = item.encrypted_content;
      else if (item.type !== "function_call") turn.text += text;
      else turn.calls.push({ id: item.call_id, name: item.name, args: JSON.parse(item.arguments) });
    }
  }
  return turns;
}

function eventsOf(reply, model, number) {
  const items = itemsOf(reply, number);
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0, reasoningTokens = 0 } = reply.usage;
  const status = reply.finish === "length" ? "incomplete" : "completed";
  const begun = { id: `resp_${number}`, object: "response", model, status: "in_progress", error: null, output: [] };
  const response = {
    ...begun,
    status,
    incomplete_details: reply.finish === "length" ? { reason: "max_output_tokens" } : null,
    output: items.map(({ item }) => item),
    usage: {
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: cachedInputTokens, cache_write_tokens: cacheWriteTokens },
      output_tokens: outputTokens,
      output_tokens_details: { reasoning_tokens: reasoningTokens },
      total_tokens: inputTokens + outputTokens,
    },
  };
  return [
    { type: "response.created", response: begun },
    ...items.flatMap(({ item, empty, kind, pieces, place }, output_index) => [
      { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
      ...pieces.map((delta) => ({ type: `response.${kind}.delta`, item_id: item.id, output_index, ...place, delta })),
      ...(item.content?.[0].annotations ?? []).map((annotation, annotation_index) => ({
        type: "response.output_text.annotation.added",
        item_id: item.id,
        output_index,
        ...place,
        annotation_index,
        annotation,
      })),
      { type: "response.output_item.done", output_index, item },
    ]),
    { type: `response.${status}`, response },
  ];
}

// Each item whole, with what it lacks when it begins, and the deltas between.
function itemsOf({ reasoning = [], signature, text = [], calls = [], search, sources = [], finish }, number) {
  const thinks = reasoning.length > 0 || signature;
  const stem = `${number}_${thinks ? "r" : ""}`;
  const status = finish === "length" ? "incomplete" : "completed";
  const summary = reasoning.length > 0 ? [{ type: "summary_text", text: reasoning.join("") }] : [];
  const thought = {
    item: { type: "reasoning", id: `rs_${number}`, summary, encrypted_content: signature },
    empty: { summary: [], encrypted_content: signature?.slice(0, 4) },
    kind: "reasoning_summary_text",
    pieces: reasoning,
    place: { summary_index: 0 },
  };
  const message = (kind, pieces, part) => ({
    item: { type: "message", id: `msg_${stem}`, role: "assistant", status, content: [{ type: kind, ...part }] },
    empty: { status: "in_progress", content: [] },
    kind,
    pieces,
    place: { content_index: 0 },
  });
  const call = ({ id, name, args }, at) => {
    const json = JSON.stringify(args);
    return {
      item: { type: "function_call", id: `fc_${stem}${at}`, call_id: id, name, status, arguments: json },
      empty: { status: "in_progress", arguments: "" },
      kind: "function_call_arguments",
      pieces: [json.slice(0, 4), json.slice(4)],
    };
  };
  const searching = {
    item: { type: "web_search_call", id: `ws_${number}`, status, action: { type: "search", query: search } },
    empty: { status: "in_progress", action: undefined },
    pieces: [],
  };
  const annotations = sources.map((page) => ({ type: "url_citation", ...page, start_index: 0, end_index: 1 }));
  return [
    ...(thinks ? [thought] : []),
    ...(search ? [searching] : []),
    ...(text.length > 0 ? [message("output_text", text, { text: text.join(""), annotations })] : []),
    ...(finish === "refusal" ? [message("refusal", ["I can't."], { refusal: "I can't." })] : []),
    ...calls.map(call),
  ];
}
