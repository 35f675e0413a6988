import { ProviderError, type ProviderErrorReason, ToolsureError } from "@toolsure/core";
import type { ContentfulStatusCode } from "hono/utils/http-status";

/** A failure in words that a client may read. Nothing else that is thrown ever reaches one. */
export class HttpError extends Error {
  override name = "HttpError";
  readonly status: ContentfulStatusCode;
  readonly code: string;
  readonly headers: Record<string, string>;

  constructor(status: ContentfulStatusCode, code: string, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }

  /** The body of an agent router's response. */
  toJSON(): { error: { code: string; message: string } } {
    return { error: { code: this.code, message: this.message } };
  }
}

type Wording = readonly [ContentfulStatusCode, string];

// An error's own message is for the developer, and may name a host, a path or a query.
const BY_CODE: Readonly<Record<string, Wording>> = {
  aborted: [409, "The run was cancelled."],
  run_conflict: [409, "The run is going on elsewhere, or has been decided already."],
  run_not_found: [404, "There is no such run."],
  max_steps: [502, "The model gave no answer within its steps."],
  budget_exceeded: [502, "The run used up its budget."],
  repeated_tool_call: [502, "The model kept repeating one call."],
  parse_failed: [502, "The model gave no usable reply."],
  limit_exceeded: [502, "The model's reply was past a limit."],
  provider_failed: [502, "The request to the model failed."],
  store_unavailable: [503, "A store of the server is unavailable."],
  memory_failed: [503, "The conversation store is unavailable."],
  run_store_failed: [503, "The run store is unavailable."],
};

const BY_REASON: Readonly<Partial<Record<ProviderErrorReason, readonly [...Wording, code: string]>>> = {
  rate_limit: [429, "The model's provider is limiting requests. Try again later.", "rate_limit_exceeded"],
  context_overflow: [400, "The conversation is too long for the model.", "context_length_exceeded"],
  refusal: [400, "The model's provider refused the content.", "content_refused"],
  unreadable_file: [400, "The model can't read a PDF of this request. Send its text.", "unreadable_file"],
};

/** What a client is told of anything that was thrown. */
export function toHttpError(thrown: unknown): HttpError {
  if (thrown instanceof HttpError) return thrown;
  if (thrown instanceof ProviderError) {
    const [status, message, code] = BY_REASON[thrown.reason] ?? [];
    const wait = thrown.retryAfterMs && { "Retry-After": String(Math.ceil(thrown.retryAfterMs / 1000)) };
    if (status && message && code) return new HttpError(status, code, message, { ...(wait || {}) });
  }
  const code = thrown instanceof ToolsureError ? thrown.code : "";
  const known = Object.hasOwn(BY_CODE, code) ? BY_CODE[code] : undefined;
  return known
    ? new HttpError(known[0], code, known[1])
    : new HttpError(500, "internal_error", "The server failed. Its log has the cause.");
}
