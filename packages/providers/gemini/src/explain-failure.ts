import { isRecord, type JsonObject, parseJson, toJson } from "@toolsure/base";
import type { ProviderErrorReason } from "@toolsure/core";
import { asRecords, asText, ServerFailure } from "@toolsure/core/adapter";

// Waiting does not help with these. "limit: 0" is a model that the project's plan does not include.
const EXHAUSTED = /per[ _]?day|daily|\blimit: 0\b|credits are depleted|spend(ing)? cap/i;

const REASONS: [ProviderErrorReason, RegExp][] = [
  // Google answers a bad key with 400.
  ["auth", /API_KEY_|API key (not valid|expired|not found)/],
  // These name function calling, which the model does have.
  ["schema_unsupported", /function calling with a response mime type/i],
  ["bad_request", /function (call|response) (turn|parts)|thought[ _]?signature|multimodal function response/i],
];

/** Reads what Google's errors hold beyond the usual: the kind of quota, the time to wait, a bad key. */
export function explainFailure(failure: unknown): unknown {
  if (!(failure instanceof ServerFailure) || failure.unreadable) return failure;
  const error = statusIn(failure.error);
  if (!error) return failure;
  const status = failure.status ?? (typeof error.code === "number" ? error.code : undefined);
  const details = asRecords(error.details);
  const quotas = details.flatMap(({ violations }) => asRecords(violations)).map(({ quotaId }) => quotaId);
  const said = [error.message, ...details.map(({ reason }) => reason), ...quotas].map(asText).join("\n");
  const reason = reasonOf(said, status);
  const delay = details.map(({ retryDelay }) => Number.parseFloat(asText(retryDelay))).find(Number.isFinite);
  // A daily quota comes with a delay of seconds too, which is not when it ends.
  const waits = delay !== undefined && reason !== "quota";
  const headers = waits ? new Headers({ "retry-after-ms": String(Math.ceil(delay * 1000)) }) : failure.headers;
  return new ServerFailure({ error, status, headers, reason });
}

function reasonOf(said: string, status: number | undefined): ProviderErrorReason | undefined {
  // Every 429 says "You exceeded your current quota", also for a limit that lasts a minute.
  if (status === 429) return EXHAUSTED.test(said) ? "quota" : "rate_limit";
  return status === 400 ? REASONS.find(([, wording]) => wording.test(said))?.[0] : undefined;
}

// The google.rpc.Status in a body. It may be in a list, under `error`, or JSON text in the message of another.
function statusIn(body: unknown, depth = 0): JsonObject | undefined {
  if (depth > 8) return undefined;
  if (typeof body === "string") return statusIn(parseJson(body), depth + 1);
  if (Array.isArray(body)) return statusIn(body[0], depth + 1);
  if (!isRecord(body)) return undefined;
  const inner = statusIn(body.error ?? body.message, depth + 1);
  if (inner || typeof body.message !== "string") return inner;
  const status = toJson(body);
  return isRecord(status) ? status : undefined;
}
