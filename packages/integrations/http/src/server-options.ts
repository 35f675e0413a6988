import { CALLBACK, count, DURATION, must, type Rule } from "@toolsure/base";
import { ConfigError } from "@toolsure/core";

/** What both routers take. */
export interface ServerOptions {
  /** Each request must then carry it, as `X-API-Key` or as a bearer token. Given as `undefined`, it is an error. */
  apiKey?: string | undefined;
  /** The path in front of the routes, where the host passes it on, as Next.js does: `"/api/agent"`. */
  basePath?: string;
  /** Default 10 MiB. */
  maxBodyBytes?: number;
  /** Past this many, a request gets 429. One principal gets half of them at most. Default 1,000. */
  maxConcurrentRuns?: number;
  /** A client that takes no event of its stream for this long counts as dropped. Default 60,000. */
  slowClientMs?: number;
  /** Gets the real error, of which a client is told little. Default: the logger. */
  onError?: (error: unknown) => void;
}

/** What each of `ServerOptions` has to be. No other is taken: a misspelt `apiKey` would leave the routes open. */
export const SERVER_OPTIONS: Record<keyof ServerOptions, Rule> = {
  apiKey: {
    wanted: "visible ASCII characters, with no space or line break, and not empty",
    test: (value) => typeof value === "string" && /^[!-~]+$/.test(value),
  },
  basePath: must('a path that starts with "/"', (value) => typeof value === "string" && value.startsWith("/")),
  maxBodyBytes: count(1),
  maxConcurrentRuns: count(1),
  slowClientMs: DURATION,
  onError: CALLBACK,
};

/** Refuses a safeguard that is given as `undefined`, which would otherwise read as "let everybody in". */
export function refuseUnset(owner: string, options: object): void {
  for (const name of ["apiKey", "authenticate"]) {
    if (!(name in options) || Reflect.get(options, name) !== undefined) continue;
    throw new ConfigError(
      `In ${owner}, ${name} is undefined, as from a variable that is not set. Give it a value, or leave it out to serve without it.`,
    );
  }
}
