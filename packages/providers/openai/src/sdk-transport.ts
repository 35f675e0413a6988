import { isRecord, messageOf } from "@toolsure/base";
import { ProviderError } from "@toolsure/core";
import {
  type ChatBody,
  type ConnectionOptions,
  type Endpoint,
  failureOf,
  type HttpReply,
  leanFetch,
  readKey,
} from "@toolsure/core/adapter";
import type { APIError, ClientOptions, OpenAI } from "openai";
import type { ResponsesBody, Transport } from "./connect.ts";

/** Gives a bearer token for each request. */
export type TokenSource = () => string | Promise<string>;

interface Credentials {
  /** Whether the SDK may send the organization, project and custom headers of the environment. */
  readsEnvironment: boolean;
  token: TokenSource | undefined;
}

/** Sends through OpenAI's SDK, which is loaded on first use. */
export class SdkTransport implements Transport {
  readonly #endpoint: Endpoint;
  readonly #options: ConnectionOptions<OpenAI>;
  readonly #credentials: Credentials;
  #client: OpenAI | undefined;

  constructor(endpoint: Endpoint, options: ConnectionOptions<OpenAI>, credentials: Credentials) {
    this.#endpoint = endpoint;
    this.#options = options;
    this.#credentials = credentials;
    this.#client = options.client;
  }

  /** A client whose key comes from a function holds the latest one. */
  get latestKey(): string | null | undefined {
    return this.#client?.apiKey;
  }

  // The SDK's own iterators hide [DONE], end silently on an abort and can't read plain JSON.
  chat(body: ChatBody, signal: AbortSignal): Promise<HttpReply> {
    return this.#use(signal, (client, options) => client.chat.completions.create(body, options).asResponse());
  }

  respond(body: ResponsesBody, signal: AbortSignal): Promise<HttpReply> {
    return this.#use(signal, (client, options) => client.responses.create(body, options).asResponse());
  }

  getJson(url: URL, signal: AbortSignal): Promise<unknown> {
    return this.#use(signal, (client, options) => client.get(url.href, options));
  }

  async #use<T>(signal: AbortSignal, send: (client: OpenAI, options: OpenAI.RequestOptions) => Promise<T>): Promise<T> {
    this.#client ??= await this.#newClient();
    const timeout = this.#endpoint.server.stallTimeoutMs;
    try {
      return await send(this.#client, { signal, headers: this.#options.headers, maxRetries: 0, timeout });
    } catch (error) {
      // The SDK wraps the failure of a `TokenSource` in an error of its own.
      throw error instanceof Error && error.cause instanceof ProviderError ? error.cause : (failureOf(error) ?? error);
    }
  }

  async #newClient(): Promise<OpenAI> {
    const { readsEnvironment, token } = this.#credentials;
    const apiKey = token ? () => askFor(token) : this.#endpoint.key();
    const { OpenAI } = await import("openai");
    // Of an error's body the SDK keeps only `error`. Gateways put a label there, and the reason beside it.
    class Client extends OpenAI {
      protected override makeStatusError(
        status: number,
        body: object,
        text: string | undefined,
        headers: Headers,
      ): APIError {
        const isLabel = isRecord(body) && typeof body.error === "string";
        return super.makeStatusError(status, isLabel ? { error: body } : body, text, headers);
      }
    }
    // The SDK sends what it finds in the environment to any address, and has no option against OPENAI_CUSTOM_HEADERS.
    class ClientWithoutEnvironment extends Client {
      constructor(options: ClientOptions) {
        super({ ...options, organization: null, project: null });
        this._options.defaultHeaders = options.defaultHeaders;
      }
    }
    return new (readsEnvironment ? Client : ClientWithoutEnvironment)({
      // The SDK insists on a key, and a null header keeps the placeholder from being sent.
      ...(apiKey ? { apiKey } : { apiKey: "none", defaultHeaders: { Authorization: null } }),
      adminAPIKey: null,
      baseURL: this.#endpoint.url.href,
      fetch: this.#options.fetch ?? leanFetch,
    });
  }
}

async function askFor(token: TokenSource): Promise<string> {
  try {
    const value = readKey(await token(), "The token");
    if (value) return value;
    throw new Error("It returned no token.");
  } catch (cause) {
    throw new ProviderError(`The apiKey function failed: ${messageOf(cause)}`, { reason: "auth", cause });
  }
}
