import type { FakeApi } from "@toolsure/testing";
import { declarationsOf, partsOf, refusalOf } from "./refusals.ts";

const PLACEHOLDER = "Y29udGV4dF9lbmdpbmVlcmluZ19pc190aGVfd2F5X3RvX2dv";
const RPC = "type.googleapis.com/google.rpc";

/** An error as Google's APIs send it. */
export function googleError(code, status, message, details) {
  return { status: code, body: { error: { code, message, status, details } } };
}

/** A 429 for the quota of this id. Each has the same words, and a delay. */
export function quotaError(quotaId, retryDelay = "7s") {
  return googleError(
    429,
    "RESOURCE_EXHAUSTED",
    "You exceeded your current quota, please check your plan and billing details.",
    [
      { "@type": `${RPC}.QuotaFailure`, violations: [{ quotaId }] },
      { "@type": `${RPC}.RetryInfo`, retryDelay },
    ],
  );
}

/** One chunk of a stream, framed. */
export function frame(chunk) {
  return `data: ${JSON.stringify(chunk)}\r\n\r\n`;
}

/** A chunk with these parts. */
export function chunkOf(parts, finishReason) {
  return { candidates: [{ content: { role: "model", parts }, finishReason, index: 0 }] };
}

const invalid = (message, details) => googleError(400, "INVALID_ARGUMENT", message, details);
const overloaded = googleError(503, "UNAVAILABLE", "The model is overloaded. Please try again later.");

const issued = new Set([PLACEHOLDER]);

/** The Gemini API. It takes back only signatures that it wrote itself. */
export const geminiApi: FakeApi = {
  read({ method, path, headers, body }) {
    const model = /^\/v1(?:beta)?\/models\/(.+):(?:streamG|g)enerateContent(?:\?alt=sse)?$/.exec(path)?.[1];
    if (method !== "POST" || !model) return googleError(404, "NOT_FOUND", "Not found.");
    const apiKey = headers["x-goog-api-key"];
    if (!apiKey) return googleError(403, "PERMISSION_DENIED", "Method doesn't allow unregistered callers.");
    const refusal = refusalOf(model, body);
    if (refusal) return invalid(refusal);
    const signatures = body.contents.flatMap((turn) => partsOf(turn, "thoughtSignature"));
    if (signatures.some((one) => !issued.has(one))) return invalid("Corrupted thought signature.");
    const { temperature, maxOutputTokens, responseJsonSchema } = body.generationConfig ?? {};
    return {
      model,
      apiKey,
      system: body.systemInstruction && partsOf(body.systemInstruction, "text").join("\n"),
      turns: body.contents.flatMap(seenTurns),
      tools: declarationsOf(body),
      responseSchema: responseJsonSchema,
      temperature,
      maxOutputTokens,
    };
  },

  streams: ["sources", "search"],
  write({ reasoning = [], signature, text = [], calls = [], search, sources, finish, usage }, { model }) {
    if (signature) issued.add(signature);
    const signed = signature && { thoughtSignature: signature };
    const parts = [
      ...reasoning.map((piece) => ({ text: piece, thought: true })),
      ...text.map((piece) => ({ text: piece })),
      ...calls.map((functionCall, at) => ({ functionCall, ...(at === 0 && signed) })),
    ];
    const finishReason = { stop: "STOP", length: "MAX_TOKENS", refusal: "SAFETY" }[finish];
    const last = {
      ...chunkOf([{ text: "", ...(calls.length === 0 && signed) }], finishReason),
      usageMetadata: {
        promptTokenCount: usage.inputTokens,
        candidatesTokenCount: usage.outputTokens - (usage.reasoningTokens ?? 0),
        thoughtsTokenCount: usage.reasoningTokens,
        cachedContentTokenCount: usage.cachedInputTokens,
        totalTokenCount: usage.inputTokens + usage.outputTokens,
      },
    };
    if (search || sources) {
      const groundingChunks = sources?.map(({ url, title }) => ({ web: { uri: url, title } }));
      last.candidates[0].groundingMetadata = { webSearchQueries: search && [search], groundingChunks };
    }
    const early = parts.map((part) => ({ ...chunkOf([part]), usageMetadata: { promptTokenCount: 1 } }));
    return {
      contentType: "text/event-stream",
      frames: [...early, last].map((chunk) => frame({ ...chunk, modelVersion: model, responseId: "reply-1" })),
    };
  },

  failures: {
    auth: invalid("API key not valid. Please pass a valid API key.", [
      { "@type": `${RPC}.ErrorInfo`, reason: "API_KEY_INVALID" },
    ]),
    rate_limit: quotaError("GenerateRequestsPerMinutePerProjectPerModel-FreeTier"),
    quota: quotaError("GenerateRequestsPerDayPerProjectPerModel-FreeTier"),
    overloaded,
    context_overflow: invalid(
      "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).",
    ),
    tools_unsupported: invalid("Function calling is not enabled for models/some-model"),
  },
  errorFrame: frame(overloaded.body),
};

function seenTurns(turn) {
  const results = partsOf(turn, "functionResponse");
  if (results.length > 0) {
    return results.map(({ id, response, parts = [] }) => ({
      role: "tool",
      callId: id,
      text: Object.values(response).join(""),
      ...mediaIn(parts),
    }));
  }
  const text = turn.parts.flatMap((part) => (part.thought ? [] : (part.text ?? []))).join("");
  if (turn.role === "user") return { role: "user", text, ...mediaIn(turn.parts) };
  const signature = partsOf(turn, "thoughtSignature").find((one) => one !== PLACEHOLDER);
  return { role: "assistant", text, calls: partsOf(turn, "functionCall"), signature };
}

function mediaIn(parts) {
  const all = parts.flatMap((part) => part.inlineData ?? part.fileData ?? []);
  const ofType = (type) =>
    all.filter(({ mimeType }) => mimeType.startsWith(type)).map((one) => one.data ?? one.fileUri);
  return { images: ofType("image/"), files: ofType("application/pdf") };
}
