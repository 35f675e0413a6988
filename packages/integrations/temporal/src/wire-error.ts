import { ApplicationFailure } from "@temporalio/common";
import { isRecord, messageOf, toJson } from "@toolsure/base";
import * as core from "@toolsure/core";
import { ToolsureError } from "@toolsure/core";
import type { Failed, WireError } from "./protocol.ts";

/** The type of each Temporal failure whose details are `Failed`. */
const FAILURE_TYPE = "ToolsureError";

/** An error as JSON. */
export function toWire(error: ToolsureError): WireError {
  const { code, runId: _, ...rest } = { ...error };
  const fields = toJson(rest);
  const cause = error.cause === undefined ? undefined : messageOf(error.cause);
  return { code, message: error.message, cause, fields: isRecord(fields) ? fields : {} };
}

/** The error again, as an instance of core's class for its code. */
export function fromWire({ code, message, cause, fields }: WireError): ToolsureError {
  const error = new ToolsureError(code, message, cause === undefined ? undefined : { cause: new Error(cause) });
  const kind = Object.values(core).find((exported) => "code" in exported && exported.code === code) ?? ToolsureError;
  return Object.assign(Object.setPrototypeOf(error, kind.prototype), fields);
}

/** The Temporal failure that carries an error of ours. Its message holds only the code, as no codec covers it. */
export function failureOf(failed: Failed, { retry = false }: { retry?: boolean } = {}): ApplicationFailure {
  return ApplicationFailure.create({
    type: FAILURE_TYPE,
    message: failed.error.code,
    nonRetryable: !retry,
    details: [failed],
  });
}

/** What `failureOf` was given, from the error in which Temporal has wrapped it. */
export function failedIn(thrown: unknown): Failed | undefined {
  const failure = thrown instanceof Error && thrown.cause;
  if (!(failure instanceof ApplicationFailure) || failure.type !== FAILURE_TYPE) return undefined;
  // Only `failureOf` makes failures of this type.
  return failure.details?.[0] as Failed;
}
