import { assertOk, type ConnectionOptions, type Endpoint, type HttpReply, postJson } from "@toolsure/core/adapter";
import type { Transport } from "./connect.ts";

/** Sends JSON with a bearer token, which is all that a compatible server asks for. */
export class PlainTransport implements Transport {
  readonly #endpoint: Endpoint;
  readonly #fetch: typeof fetch | undefined;
  readonly #own: Record<string, string>;

  constructor(endpoint: Endpoint, { fetch, headers = {} }: ConnectionOptions<unknown>) {
    this.#endpoint = endpoint;
    this.#fetch = fetch;
    this.#own = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  }

  async chat(body: object, signal: AbortSignal): Promise<HttpReply> {
    const { origin, pathname, search } = this.#endpoint.url;
    const url = new URL(`${origin}${pathname.replace(/\/$/, "")}/chat/completions${search}`);
    const post = {
      headers: { "content-type": "application/json", ...this.#headers() },
      body: JSON.stringify(body),
      signal,
    };
    return assertOk(await (this.#fetch ? this.#byFetch(url, { method: "POST", ...post }) : postJson(url, post)));
  }

  async getJson(url: URL, signal: AbortSignal): Promise<unknown> {
    const reply = await assertOk(await this.#byFetch(url, { headers: this.#headers(), signal }));
    return reply.headers.get("content-type")?.includes("json") ? JSON.parse(await reply.text()) : undefined;
  }

  #byFetch(url: URL, init: RequestInit): Promise<Response> {
    return (this.#fetch ?? fetch)(url.href, { ...init, headers: new Headers(init.headers) });
  }

  #headers(): Record<string, string> {
    const key = this.#endpoint.key();
    return { accept: "application/json", ...(key && { authorization: `Bearer ${key}` }), ...this.#own };
  }
}
