import { checkOptions, DURATION } from "@toolsure/base";
import type { Hono } from "hono";
import type { LiveRuns } from "./live-runs.ts";

// Kubernetes kills a process 30 s after SIGTERM, and the rest of a server needs time to close too.
const GRACE_MS = 20_000;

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

/** Gives an app the `close` that ends its runs. */
export function withClose(app: Hono, runs: LiveRuns): Router {
  const close = async (options: CloseOptions = {}): Promise<void> => {
    checkOptions("close's options", options, {
      graceMs: { wanted: `0, or ${DURATION.wanted}`, test: (value) => value === 0 || DURATION.test(value) },
    });
    await runs.close(options.graceMs ?? GRACE_MS);
  };
  return Object.assign(app, { close });
}
