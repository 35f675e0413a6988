import { checkOptions, DURATION, must } from "@toolsure/base";
import type { Hono } from "hono";
import { HttpError } from "./http-error.ts";
import type { LiveRuns } from "./live-runs.ts";
import type { ServerOptions } from "./server-options.ts";

// Kubernetes kills a process 30 s after SIGTERM, and the rest of a server needs time to close too.
const GRACE_MS = 20_000;
const GRACE = must(`0, or ${DURATION.wanted}`, (value) => value === 0 || DURATION.test(value));

/** How a router shuts down. */
export interface CloseOptions {
  /** How long the runs that are going on may take to end. Default 20,000. With 0 they are stopped at once. */
  graceMs?: number | undefined;
}

/** A Hono app that can be shut down. */
export interface Router extends Hono {
  /** Refuses new runs, and settles once each run that was going on has ended, or been stopped, and has given its reply. */
  close(options?: CloseOptions): Promise<void>;
}

/** Finishes an app that has all its routes: each answers 405 to any other method, and `close` ends the runs. */
export function toRouter(app: Hono, runs: LiveRuns, { basePath = "" }: ServerOptions): Router {
  for (const { path, method } of app.routes.filter((route) => route.method !== "ALL")) {
    app.all(path.slice(basePath.replace(/\/$/, "").length), () => {
      throw new HttpError(405, "method_not_allowed", `This route takes ${method}.`, { Allow: method });
    });
  }
  const close = async (options: CloseOptions = {}): Promise<void> => {
    checkOptions("close's options", options, { graceMs: GRACE });
    await runs.close(options.graceMs ?? GRACE_MS);
  };
  return Object.assign(app, { close });
}
