import { isRecord } from "@toolsure/base";
import type { ProviderErrorReason } from "@toolsure/core";
import { ServerFailure } from "@toolsure/core/adapter";

// An error inside a 200 stream has no status, so only its code or type tells whether another attempt can help.
const REASONS: [RegExp, ProviderErrorReason][] = [
  [/_policy\b|policy_violation/, "refusal"],
  [/too_many_requests/, "rate_limit"],
  [/invalid_|image|_mismatch/, "bad_request"],
];

/** Gives a failure inside a reply the reason, or the status, that it would have had as an HTTP error. */
export function explainFailure(failure: unknown): unknown {
  if (!(failure instanceof ServerFailure) || failure.status !== undefined) return failure;
  const error = isRecord(failure.error) && isRecord(failure.error.error) ? failure.error.error : failure.error;
  if (!isRecord(error)) return failure;
  const reason = REASONS.find(([pattern]) => pattern.test(`${error.code} ${error.type}`))?.[1];
  // With a status in place of a reason, the wording can still tell an overflow or a refused feature.
  return new ServerFailure(reason === "bad_request" ? { error, status: 400 } : { error, reason });
}
