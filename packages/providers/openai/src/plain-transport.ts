import { assertOk, type Endpoint, postJson } from "@toolsure/core/adapter";

/** Sends JSON with a bearer token, which is all that a compatible server asks for. */
export class PlainTransport {
  readonly #endpoint: Endpoint;
  readonly #chatUrl: string;
  readonly #userHeaders: Record<string, string>;

  constructor(endpoint: Endpoint) {
    const { origin, pathname, search } = endpoint.url;
    this.#endpoint = endpoint;
    this.#chatUrl = `${origin}${pathname.replace(/\/$/, "")}/chat/completions${search}`;
    this.#userHeaders = Object.fromEntries(new Headers(endpoint.headers));
  }

  async chat(body: object, signal: AbortSignal): Promise<Response> {
    const post = { headers: this.#headers(), body: JSON.stringify(body), signal };
    return postJson(this.#chatUrl, post, this.#endpoint.fetch).then(assertOk);
  }

  async getJson(url: URL, signal: AbortSignal): Promise<unknown> {
    const reply = await assertOk(await this.#endpoint.fetch(url.href, { headers: this.#headers(), signal }));
    return reply.headers.get("content-type")?.includes("json") ? reply.json() : undefined;
  }

  #headers(): Record<string, string> {
    const key = this.#endpoint.key();
    return { accept: "application/json", ...(key && { authorization: `Bearer ${key}` }), ...this.#userHeaders };
  }
}
