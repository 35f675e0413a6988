import { messageOf } from "@toolsure/base";
import { ProviderError } from "@toolsure/core";
import {
  type ChatBody,
  type ConnectionOptions,
  type Endpoint,
  failureOf,
  missingSdk,
  readKey,
  stainlessClientOptions,
  stainlessRequestOptions,
} from "@toolsure/core/adapter";
import type { OpenAI } from "openai";

/** The body of a request to the Responses API. */
export type ResponsesBody = OpenAI.Responses.ResponseCreateParamsStreaming;

/** Gives a bearer token for each request. */
export type TokenSource = () => string | Promise<string>;

interface Credentials {
  /** Whether the SDK may send the organization, project and custom headers of the environment. */
  readsEnvironment: boolean;
  token: TokenSource | undefined;
}

/** Sends through OpenAI's SDK, which is loaded on first use. */
export class SdkTransport {
  readonly #endpoint: Endpoint;
  readonly #options: ConnectionOptions<OpenAI>;
  readonly #credentials: Credentials;
  readonly #secrets: string[];
  #client: OpenAI | undefined;

  constructor(endpoint: Endpoint, options: ConnectionOptions<OpenAI>, credentials: Credentials) {
    this.#endpoint = endpoint;
    this.#options = options;
    this.#credentials = credentials;
    this.#secrets = endpoint.server.secrets;
    this.#client = options.client;
  }

  chat(body: ChatBody, signal: AbortSignal): Promise<Response> {
    return this.#use(signal, (client, options) => client.chat.completions.create(body, options).asResponse());
  }

  respond(body: ResponsesBody, signal: AbortSignal): Promise<Response> {
    return this.#use(signal, (client, options) => client.responses.create(body, options).asResponse());
  }

  getJson(url: URL, signal: AbortSignal): Promise<unknown> {
    return this.#use(signal, (client, options) => client.get(url.href, options));
  }

  async #use<T>(signal: AbortSignal, send: (client: OpenAI, options: OpenAI.RequestOptions) => Promise<T>): Promise<T> {
    this.#client ??= await this.#newClient();
    const { token } = this.#credentials;
    const bearer = token && (await askFor(token));
    const headers = { ...(bearer && { Authorization: `Bearer ${bearer}` }), ...this.#options.headers };
    try {
      return await send(this.#client, stainlessRequestOptions(this.#endpoint, { headers }, signal));
    } catch (error) {
      throw failureOf(error) ?? error;
    } finally {
      // A key that comes from a function is known only now.
      const latest = bearer ?? this.#options.client?.apiKey ?? "";
      if (latest.length >= 4) this.#endpoint.server.secrets = [latest, ...this.#secrets];
    }
  }

  async #newClient(): Promise<OpenAI> {
    const { readsEnvironment, token } = this.#credentials;
    const { OpenAI } = await importSdk();
    const { url } = this.#endpoint;
    const endpoint = token ? { ...this.#endpoint, key: () => undefined } : this.#endpoint;
    return new OpenAI({
      ...stainlessClientOptions(endpoint, readsEnvironment ? undefined : "OPENAI_CUSTOM_HEADERS"),
      ...(!readsEnvironment && { organization: null, project: null }),
      adminAPIKey: null,
      baseURL: url.origin + url.pathname,
    });
  }
}

async function importSdk() {
  try {
    return await import("openai");
  } catch (cause) {
    throw missingSdk("openai", cause);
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
