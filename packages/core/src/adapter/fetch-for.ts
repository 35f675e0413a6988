import { isRecord } from "@toolsure/base";
import { ProviderError } from "../errors.ts";
import type { ConnectionOptions } from "./connection-options.ts";

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const MAX_REDIRECTS = 20;
const NODE_TIMEOUT_MS = 300_000;

/**
 * The `fetch` for a provider's requests: the user's, or else the global one at the time of the request. It follows
 * redirects itself, because `fetch` would carry every header but `authorization` and `cookie` on to another origin.
 */
export function fetchFor(options: Pick<ConnectionOptions<unknown>, "fetch" | "stallTimeoutMs">): typeof fetch {
  const { fetch: own, stallTimeoutMs = 0 } = options;
  const patience: object = !own && stallTimeoutMs > NODE_TIMEOUT_MS ? { dispatcher: WITHOUT_TIMEOUTS } : {};
  return async (input, init) => {
    let target = input;
    let request: RequestInit = { ...init, ...patience, redirect: "manual" };
    // The SDKs' versions give headers in several forms, and a user's `fetch` should have to read only one.
    if (own) request.headers = new Headers(request.headers);
    for (let count = 0; count <= MAX_REDIRECTS; count++) {
      const response = await (own ?? fetch)(target, request);
      const location = REDIRECTS.has(response.status) && response.headers.get("location");
      if (!location) return response;
      response.body?.cancel().catch(() => {});
      const from = new URL(target instanceof Request ? target.url : target);
      const to = new URL(location, from);
      // Bun and Deno would read a file: URL from this machine's disk.
      if (!/^https?:$/.test(to.protocol)) throw badRedirect("to an address that is not http or https");
      [target, request] = [to.href, redirected(request, response.status, to.origin === from.origin)];
    }
    throw badRedirect(`more than ${MAX_REDIRECTS} times`);
  };
}

/** Posts JSON text, by `send` if it is given. Give the headers' names in lower case. No header follows a redirect to another origin. */
export function postJson(
  url: URL | string,
  post: { headers: Record<string, string>; body: string; signal?: AbortSignal },
  send: typeof fetch = fetchFor({}),
): Promise<Response> {
  const headers = { "content-type": "application/json", ...post.headers };
  return send(String(url), { ...post, method: "POST", headers });
}

function badRedirect(how: string): ProviderError {
  return new ProviderError(`The server redirected ${how}. Check baseUrl.`, { reason: "bad_request" });
}

function redirected(request: RequestInit, status: number, sameOrigin: boolean): RequestInit {
  const all = [...new Headers(request.headers)];
  const headers = new Headers(all.filter(([name]) => sameOrigin || name === "accept" || name === "content-type"));
  if (status >= 307) return { ...request, headers };
  for (const name of ["content-type", "content-length"]) headers.delete(name);
  return { ...request, headers, method: "GET", body: undefined };
}

/** Node's `fetch` gives up on a server that is silent for 300 s. This lifts that limit, and leaves the rest to its global dispatcher. */
const WITHOUT_TIMEOUTS = {
  dispatch(options: object, handler: unknown): unknown {
    // Undici keeps a global dispatcher for each version of its handlers' interface.
    const version = isRecord(handler) && handler.onRequestStart ? 2 : 1;
    const dispatcher: typeof WITHOUT_TIMEOUTS = Reflect.get(
      globalThis,
      Symbol.for(`undici.globalDispatcher.${version}`),
    );
    return dispatcher.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};
