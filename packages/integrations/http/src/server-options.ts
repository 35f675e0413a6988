import { ConfigError } from "@toolsure/core";
import { z } from "zod";
import { describeIssue } from "./read-body.ts";

/** What both routers take. */
export interface ServerOptions {
  /** Each request must then carry it, as `X-API-Key` or as a bearer token. */
  apiKey?: string | undefined;
  /** The path in front of the routes, where the host passes it on, as Next.js does: `"/api/agent"`. */
  basePath?: string;
  /** Default 10 MiB. */
  maxBodyBytes?: number;
  /** Past this many, a request gets 429. Default 1,000. */
  maxConcurrentRuns?: number;
  /** A client that takes no event of its stream for this long counts as dropped. Default 60,000. */
  slowClientMs?: number;
  /** Gets the real error, of which a client is told little. Default: `console.error`. */
  onError?: (error: unknown) => void;
}

/** An option that is a function. */
export const callback: z.ZodType = z.custom((value) => typeof value === "function", "must be a function").optional();

/** The checks of `ServerOptions`. */
export const SERVER_OPTIONS: Record<keyof ServerOptions, z.ZodType> = {
  apiKey: z
    .string()
    .regex(/^[!-~]+$/, "must be visible ASCII characters, with no space or line break, and not empty")
    .optional(),
  basePath: z.string().startsWith("/").optional(),
  maxBodyBytes: z.int().positive().optional(),
  maxConcurrentRuns: z.int().positive().optional(),
  slowClientMs: z.int32().positive().optional(),
  onError: callback,
};

/** Throws a `ConfigError` on an option that is unknown or wrong: a misspelt `apiKey` would leave the routes open. */
export function checkOptions(options: unknown, checks: Record<string, z.ZodType>, name = "options"): void {
  const { error } = z.strictObject(checks).safeParse(options);
  if (error) throw new ConfigError(describeIssue(error, name));
}
