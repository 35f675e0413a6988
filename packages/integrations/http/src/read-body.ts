import { messageOf } from "@toolsure/core";
import type { Context } from "hono";
import type { z } from "zod";
import { HttpError } from "./http-error.ts";

const MAX_MESSAGE_CHARS = 500;

/** A request's JSON, checked. No body at all reads as `{}`. */
export async function readBody<Body>({ req, env }: Context, schema: z.ZodType<Body>): Promise<Body> {
  const bytes = await req.arrayBuffer().catch(() => undefined);
  const wasSent = !bytes || bytes.byteLength > 0 || Number(req.header("Content-Length")) > 0;
  // Any site's page can post a form or an empty body. Only one that CORS admits can post JSON.
  const needsType = wasSent || req.header("Origin") !== undefined;
  if (needsType && !/^application\/json\s*(;|$)/i.test(req.header("Content-Type") ?? "")) {
    throw new HttpError(415, "unsupported_media_type", "Send JSON, with Content-Type: application/json.");
  }
  if (bytes?.byteLength) return parseInput(parseJson(bytes), schema, "body");
  // In most Express apps, express.json() has taken the body by now, and has left it here.
  const parsed: unknown = env?.incoming?.body;
  if (wasSent && parsed === undefined) throw new HttpError(400, "invalid_json", "The body did not arrive whole.");
  return parseInput(parsed ?? {}, schema, "body");
}

function parseJson(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new HttpError(400, "invalid_json", `The body is not JSON: ${messageOf(error)}.`);
  }
}

/** A part of a request as its schema reads it. `name` says which part in the error. */
export function parseInput<Value>(value: unknown, schema: z.ZodType<Value>, name: string): Value {
  const { data, error } = schema.safeParse(value);
  if (error) throw invalidRequest(describeIssue(error, name));
  return data;
}

/** The error for a request that is JSON, but wrong. */
export function invalidRequest(message: string): HttpError {
  const shown = message.length > MAX_MESSAGE_CHARS ? `${message.slice(0, MAX_MESSAGE_CHARS)}…` : message;
  return new HttpError(400, "invalid_request", shown);
}

/** The first thing that is wrong with the value called `name`. */
export function describeIssue({ issues: [issue] }: z.ZodError, name: string): string {
  return `${[name, ...(issue?.path ?? [])].join(".")}: ${issue?.message}.`;
}
