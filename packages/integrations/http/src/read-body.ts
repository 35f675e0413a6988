import { messageOf, parseJson, readRequestBytes, saysJson } from "@toolsure/base";
import type { Context } from "hono";
import { z } from "zod";
import { HttpError } from "./http-error.ts";

/** The default of `maxBodyBytes`. */
export const MAX_BODY_BYTES: number = 10 * 2 ** 20;
const MAX_MESSAGE_CHARS = 500;
// The keys whose large numbers are no ids: a schema's bounds, and a seed.
const NO_ID = /^(?:m(?:in|ax)(?:imum|[A-Z])|exclusiveM|seed$)/;

/** A request's JSON, checked. No body at all reads as `{}`, and a 64-bit id as the text of its digits. */
export async function readBody<Body>(
  { req, env }: Context,
  schema: z.ZodType<Body>,
  { maxBodyBytes = MAX_BODY_BYTES }: { maxBodyBytes?: number },
): Promise<Body> {
  const bytes = await readRequestBytes(req.raw, maxBodyBytes);
  if (bytes === "too_large") {
    const problem = `The body is over ${maxBodyBytes} bytes, which is this server's maxBodyBytes.`;
    throw new HttpError(413, "body_too_large", `${problem} A file or an image is a third larger in base64.`);
  }
  const wasSent = !bytes || bytes.byteLength > 0 || Number(req.header("Content-Length")) > 0;
  const needsType = wasSent || req.header("Origin") !== undefined;
  if (needsType && !saysJson(req.raw)) {
    throw new HttpError(415, "unsupported_media_type", "Send JSON, with Content-Type: application/json.");
  }
  if (bytes?.byteLength) return parseInput(jsonIn(bytes), schema, "body");
  // In most Express apps, express.json() has taken the body by now, and has left it here.
  const parsed: unknown = env?.incoming?.body;
  if (wasSent && parsed === undefined) throw new HttpError(400, "invalid_json", "The body did not arrive whole.");
  refuseRounded(parsed);
  return parseInput(parsed ?? {}, schema, "body");
}

function jsonIn(bytes: Uint8Array): unknown {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // Only `JSON.parse` says what is wrong.
    return parseJson(text) ?? JSON.parse(text);
  } catch (error) {
    throw new HttpError(400, "invalid_json", `The body is not JSON: ${messageOf(error)}.`);
  }
}

function refuseRounded(body: unknown): void {
  const values = [body];
  for (const value of values) {
    if (Number.isInteger(value) && !Number.isSafeInteger(value) && Math.abs(Number(value)) <= 2 ** 64) {
      throw invalidRequest(
        "The server's JSON parser may have rounded a 64-bit number in the body. Send it as text, or mount the router before express.json().",
      );
    }
    if (typeof value !== "object" || value === null) continue;
    for (const [key, inner] of Object.entries(value))
      if (!(typeof inner === "number" && NO_ID.test(key))) values.push(inner);
  }
}

/** A list that is checked only up to its first wrong item. Zod would describe each, in hundreds of times its size. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  { min = 0, max }: { min?: number; max?: number } = {},
): z.ZodType<z.output<Item>[]> {
  const list = z.array(item).min(min);
  const cut = (given: unknown): unknown => {
    if (!Array.isArray(given)) return given;
    const wrong = given.findIndex((each, at) => at === max || !item.safeParse(each).success);
    return wrong < 0 ? given : given.slice(0, wrong + 1);
  };
  return z.preprocess(cut, max === undefined ? list : list.max(max)).nonoptional();
}

/** A part of a request as its schema reads it. `name` says which part in the error. */
export function parseInput<Value>(value: unknown, schema: z.ZodType<Value>, name: string): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  throw invalidRequest(`${[name, ...(issue?.path ?? [])].join(".")}: ${issue?.message}.`);
}

/** The error for a request that is JSON, but wrong. */
export function invalidRequest(message: string): HttpError {
  const shown = message.length > MAX_MESSAGE_CHARS ? `${message.slice(0, MAX_MESSAGE_CHARS)}…` : message;
  return new HttpError(400, "invalid_request", shown);
}
