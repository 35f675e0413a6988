import { partsOf, refusalOf } from "./refusals.ts";

/** An error as the API sends it. */
export const apiError = (status, message, error_type = undefined) => ({
  status,
  body: { id: "e1", error_type, message },
});

/** One server-sent event. */
export const frame = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

/** An event that adds to the message. */
export const adding = (type, index, message) => ({ type, index, delta: { message } });

const TRIAL = "You are using a Trial key, which is limited to";

/** The v2 Chat API. As at Cohere, a model that does not think writes its text before calls as a plan. */
export const cohereApi = {
  read({ method, path, headers, body }) {
    if (method !== "POST" || path !== "/v2/chat") return apiError(404, "not found");
    const apiKey = headers.authorization?.replace(/^Bearer /, "");
    if (!apiKey) return apiError(401, "no api key supplied");
    const refusal = refusalOf(body);
    if (refusal) return apiError(400, `invalid request: ${refusal}`);
    return {
      model: body.model,
      apiKey,
      system: body.messages.find(({ role }) => role === "system")?.content,
      turns: body.messages.filter(({ role }) => role !== "system").map(readTurn),
      tools: (body.tools ?? []).map((tool) => tool.function),
      responseSchema: body.response_format?.json_schema,
      temperature: body.temperature,
      maxOutputTokens: body.max_tokens,
    };
  },
  streams: ["arguments", "sources"],
  write({ reasoning, text, calls = [], sources = [], finish, usage }) {
    const plans = calls.length > 0 && !reasoning;
    const contents = Object.entries({ thinking: reasoning, text: plans ? undefined : text }).filter(([, all]) => all);
    const events = [
      { id: "reply-1", ...adding("message-start", undefined, { content: [], tool_plan: "", tool_calls: [] }) },
      ...((plans && text) || []).map((tool_plan) => adding("tool-plan-delta", undefined, { tool_plan })),
      ...contents.flatMap(([type, pieces], index) => [
        adding("content-start", index, { content: { type, [type]: "" } }),
        ...pieces.map((piece) => adding("content-delta", index, { content: { [type]: piece } })),
        { type: "content-end", index },
      ]),
      ...sources.flatMap((document, index) => [
        adding("citation-start", index, {
          citations: { sources: [{ type: "document", id: `doc:${index}`, document }] },
        }),
        { type: "citation-end", index },
      ]),
      ...calls.flatMap(callEvents),
      {
        type: "message-end",
        delta: {
          finish_reason: finish === "length" ? "MAX_TOKENS" : calls.length > 0 ? "TOOL_CALL" : "COMPLETE",
          usage: {
            billed_units: { input_tokens: 3, output_tokens: 2 },
            tokens: { input_tokens: usage.inputTokens, output_tokens: usage.outputTokens },
            cached_tokens: usage.cachedInputTokens,
          },
        },
      },
    ];
    return { contentType: "text/event-stream", frames: events.map(frame) };
  },
  failures: {
    auth: apiError(401, "invalid api token"),
    rate_limit: apiError(429, `${TRIAL} 20 API calls / minute.`),
    quota: apiError(429, `${TRIAL} 1000 API calls / month.`),
    overloaded: apiError(503, "service unavailable"),
    context_overflow: apiError(400, "too many tokens: size limit exceeded by 11326 tokens."),
    tools_unsupported: apiError(400, "invalid request: tool use is not supported by the provided model: command."),
  },
  errorFrame: frame({ type: "message-end", delta: { finish_reason: "ERROR", error: "internal server error" } }),
};

function callEvents({ id, name, args }, index) {
  const pieces = Object.keys(args).length === 0 ? [] : JSON.stringify(args).match(/.{1,7}/gsu);
  return [
    adding("tool-call-start", index, { tool_calls: { id, type: "function", function: { name, arguments: "" } } }),
    ...pieces.map((piece) => adding("tool-call-delta", index, { tool_calls: { function: { arguments: piece } } })),
    { type: "tool-call-end", index },
  ];
}

function readTurn({ role, content, tool_calls, tool_call_id }) {
  const parts = partsOf(content);
  return {
    role,
    text: parts.flatMap(({ text }) => text ?? []).join("\n"),
    images: parts.flatMap(({ image_url }) => image_url?.url.replace(/^data:.*?,/, "") ?? []),
    calls: tool_calls?.map(({ id, function: call }) => ({ id, name: call.name, args: JSON.parse(call.arguments) })),
    callId: tool_call_id,
  };
}
