import { isRecord } from "@toolsure/base";
import { ServerFailure } from "@toolsure/core/adapter";

/** Within a stream, an error's type stands in for the status. Types that are not listed are passing faults. */
const STATUSES = new Map<unknown, number>([
  ["invalid_request_error", 400],
  ["authentication_error", 401],
  ["billing_error", 402],
  ["permission_error", 403],
  ["not_found_error", 404],
  ["request_too_large", 413],
  ["rate_limit_error", 429],
]);

/** Takes one of the API's errors out of its envelope, and gives it a status. */
export function explainFailure(failure: unknown): unknown {
  if (!(failure instanceof ServerFailure && isRecord(failure.error) && isRecord(failure.error.error))) return failure;
  const { error } = failure.error;
  const status = failure.status ?? STATUSES.get(error.type);
  // Of a model that it does not know, the API gives only the name.
  const noModel = status === 404 && String(error.message).startsWith("model:");
  return new ServerFailure({ error: noModel ? `unknown ${error.message}` : error, status, headers: failure.headers });
}
