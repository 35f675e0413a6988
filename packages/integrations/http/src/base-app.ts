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

/** What stands in front of every route that is not public: the key. */
export function entrance({ apiKey }: ServerOptions): MiddlewareHandler {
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

/** Makes each route that the app has so far answer 405 to any other method. */
export function refuseOtherMethods(app: Hono, { basePath = "" }: ServerOptions): Hono {
  for (const { path, method } of app.routes.filter((route) => route.method !== "ALL")) {
    app.all(path.slice(basePath.replace(/\/$/, "").length), () => {
      throw new HttpError(405, "method_not_allowed", `This route takes ${method}.`, { Allow: method });
    });
  }
  return app;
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
