import { isRecord, messageOf } from "@toolsure/base";
import { ProviderError, ToolsureError } from "@toolsure/core";

type Fields = Record<string, unknown>;

/** An error in the file. Only `FIELDS` are kept of it, since an SDK's error may hold the request's headers. */
export interface StoredError {
  kind: "provider" | "toolsure" | "other";
  message: string;
  fields: Fields;
  /** Its cause, the cause of that, and so on. Whether a foreign error is retried may depend on them. */
  causes?: Fields[];
}

// What retries, fallbacks and callers decide by.
const FIELDS = ["name", "code", "reason", "status", "statusCode", "retryable", "retryAfterMs"];
const MAX_CAUSES = 8;

/** What is kept of anything that a model threw. */
export function storeError(thrown: unknown): StoredError {
  const said = { message: messageOf(thrown), fields: fieldsOf(thrown) };
  if (thrown instanceof ProviderError) return { kind: "provider", ...said };
  if (thrown instanceof ToolsureError) return { kind: "toolsure", ...said };
  const causes: Fields[] = [];
  for (let error = thrown; isRecord(error) && error.cause && causes.length < MAX_CAUSES; error = error.cause) {
    causes.push(fieldsOf(error.cause));
  }
  return { kind: "other", ...said, causes };
}

/** A new error like the one that was stored. */
export function playError({ kind, message, fields, causes = [] }: StoredError): Error {
  const cause = causes.reduceRight<unknown>((inner, each) => ({ ...fieldsOf(each), cause: inner }), undefined);
  const make = {
    provider: () => new ProviderError(message),
    toolsure: () => new ToolsureError(String(fields.code), message),
    other: () => new Error(message, { cause }),
  };
  return Object.assign(make[kind](), fieldsOf(fields));
}

/** Whether a value from a file is an error. */
export function isStoredError(value: unknown): value is StoredError {
  if (!isRecord(value)) return false;
  const { kind, message, fields, causes = [] } = value;
  const isKind = kind === "provider" || kind === "toolsure" || kind === "other";
  return isKind && typeof message === "string" && isRecord(fields) && Array.isArray(causes) && causes.every(isRecord);
}

function fieldsOf(error: unknown): Fields {
  if (!isRecord(error)) return {};
  // Some HTTP clients have the status on the response.
  const response = isRecord(error.response) ? error.response : {};
  const found = FIELDS.map((name): [string, unknown] => [name, error[name] ?? response[name]]);
  return Object.fromEntries(found.filter(([, value]) => ["string", "number", "boolean"].includes(typeof value)));
}
