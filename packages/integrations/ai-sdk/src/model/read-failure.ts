import { isRecord, parseJson, toJsonText } from "@toolsure/base";
import { type ModelRequest, ToolsureError } from "@toolsure/core";
import { type Server, ServerFailure } from "@toolsure/core/adapter";

/** The key and the address are not options of ours here. */
export const ADVICE: Server["advice"] = {
  auth: "Check the key that the AI SDK's provider was given.",
  unreachable: "Check that the server is running, and that the provider's baseURL is right.",
  no_api: "Check the provider's baseURL.",
};

// Errors are told by name, since each provider may bring its own copy of their classes.
const NEVER_SENT = /^AI_(Invalid(Argument|Prompt)|LoadSetting|NoSuch\w+|UnsupportedFunctionality)Error$/;

/** What an AI SDK provider threw or streamed, as what the server said. A failure of the connection stays as it is. */
export function explainFailure(thrown: unknown, { tools, responseSchema }: ModelRequest): unknown {
  if (thrown instanceof ServerFailure || thrown instanceof ToolsureError) return thrown;
  const answer = answerOf(thrown);
  if (answer) return answer;
  if (!(thrown instanceof Error)) return new ServerFailure({ error: thrown });
  const { name, message: error } = thrown;
  if (name === "AI_LoadAPIKeyError") return new ServerFailure({ error, reason: "auth" });
  if (name === "AI_JSONParseError" || name === "AI_TypeValidationError") {
    const part = "text" in thrown ? thrown.text : toJsonText(Reflect.get(thrown, "value"));
    return new ServerFailure({ error: part, unreadable: true });
  }
  if (!NEVER_SENT.test(name)) return thrown;
  const lacking = "functionality" in thrown ? String(thrown.functionality) : "";
  if (tools && /^(tools|(tool|function)[ -]?(call(s|ing)|use))$/i.test(lacking)) {
    return new ServerFailure({ error, reason: "tools_unsupported" });
  }
  const ofSchema = responseSchema && /schema|response ?format|structured|json/i.test(lacking);
  return new ServerFailure({ error, reason: ofSchema ? "schema_unsupported" : "bad_request" });
}

/** Whether a server turned a request down over the reasoning or the stored items of its earlier turns. */
export function refusesState(thrown: unknown): boolean {
  const { status, error } = answerOf(thrown) ?? {};
  const words = /signature|thinking.{0,40}block|encrypted content|\bitem\b.{0,120}(not found|without its required)/i;
  return (status === 400 || status === 404) && words.test(toJsonText(error));
}

function answerOf(thrown: unknown): ServerFailure | undefined {
  if (!isRecord(thrown) || typeof thrown.statusCode !== "number" || thrown.statusCode < 400) return undefined;
  // The gateway's errors hold the response in their cause.
  const { responseHeaders, responseBody } = isRecord(thrown.cause) ? { ...thrown.cause, ...thrown } : thrown;
  const headers = new Map(Object.entries(isRecord(responseHeaders) ? responseHeaders : {}));
  return new ServerFailure({
    status: thrown.statusCode,
    error: bodyOf(responseBody) ?? (thrown instanceof Error ? thrown.message : thrown),
    headers: { get: (name) => (headers.has(name) ? String(headers.get(name)) : null) },
  });
}

// The body says more than the message, which is only the status line where the provider did not expect its shape.
function bodyOf(body: unknown): unknown {
  return typeof body === "string" && body.trim() ? (parseJson(body) ?? body) : undefined;
}
