import { ServerFailure } from "@toolsure/core/adapter";

const NOTHING_GENERATED = /no[ _](valid[ _])?(tool[ _]calls?[ _]or[ _])?response[ _](was[ _])?generated/i;
const DENY_LISTED = 498;

/** Names the reason of a failure whose usual reading would be wrong. */
export function explainFailure(failure: unknown): unknown {
  if (!(failure instanceof ServerFailure) || failure.unreadable) return failure;
  const { error, status, headers } = failure;
  if (status === DENY_LISTED) return new ServerFailure({ error, status, headers, reason: "refusal" });
  // An empty generation is a 422 that speaks of tools. It is chance, and no sign that the model lacks them.
  if (!NOTHING_GENERATED.test(JSON.stringify(error))) return failure;
  return new ServerFailure({ error, status, headers, reason: "unavailable" });
}
