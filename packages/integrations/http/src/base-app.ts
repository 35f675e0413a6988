import { logError } from "@toolsure/base";
import { AbortError, RunConflictError } from "@toolsure/core";
import { Hono, type MiddlewareHandler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { HttpError, toHttpError } from "./http-error.ts";
import type { ServerOptions } from "./server-options.ts";

/** An app with no routes yet, which answers every failure as JSON. */
export function baseApp(options: ServerOptions): Hono {
  return new Hono()
    .basePath(options.basePath ?? "/")
    .notFound((c) => c.json(new HttpError(404, "not_found", "There is no such route."), 404))
    .onError((thrown, c) => {
      const error = reportFailure(thrown, options);
      return c.json(error, error.status, error.headers);
    });
}

/** Checks the key, in front of every route that is not public. */
export function requireKey({ apiKey }: ServerOptions): MiddlewareHandler {
  return async (c, next) => {
    c.header("Cache-Control", "no-store");
    const given = c.req.header("X-API-Key") ?? /^Bearer +(.+)/i.exec(c.req.header("Authorization") ?? "")?.[1];
    if (apiKey !== undefined && !(await timingSafeEqual(apiKey, given ?? ""))) {
      const message = "The key is missing or wrong. Send it as X-API-Key, or as a bearer token.";
      throw new HttpError(401, "invalid_api_key", message, { "WWW-Authenticate": "Bearer" });
    }
    return next();
  };
}

/** Tells `onError` of a failure that is the server's business, and gives what the client may know of it. */
export function reportFailure(thrown: unknown, { onError = logFailure }: ServerOptions): HttpError {
  try {
    if (![HttpError, AbortError, RunConflictError].some((kind) => thrown instanceof kind)) onError(thrown);
  } catch (error) {
    logFailure(error);
  }
  return toHttpError(thrown);
}

function logFailure(error: unknown): void {
  logError("a request failed:", error);
}
