import { messageOf } from "@toolsure/base";
import { ProviderError } from "@toolsure/core";
import {
  type ChatBody,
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

/** Sends through OpenAI's SDK, which is loaded on first use. */
export class SdkTransport {
  readonly #endpoint: Endpoint;
  readonly #token: TokenSource | undefined;
  readonly #secrets: string[];
  #client: OpenAI | undefined;

  constructor(endpoint: Endpoint, client: OpenAI | undefined, token: TokenSource | undefined) {
    this.#endpoint = token ? { ...endpoint, key: () => undefined } : endpoint;
    this.#token = token;
    this.#secrets = endpoint.server.secrets;
    this.#client = client;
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
    this.#client ??= await newClient(this.#endpoint);
    const bearer = this.#token && (await askFor(this.#token));
    // A token is known only now.
    if (bearer) this.#endpoint.server.secrets = [bearer, ...this.#secrets];
    const headers = { ...(bearer && { Authorization: `Bearer ${bearer}` }), ...this.#endpoint.headers };
    try {
      return await send(this.#client, { ...stainlessRequestOptions(this.#endpoint, signal), headers });
    } catch (error) {
      throw failureOf(error) ?? error;
    }
  }
}

async function newClient(endpoint: Endpoint): Promise<OpenAI> {
  const { OpenAI } = await importSdk();
  return new OpenAI({
    ...stainlessClientOptions(endpoint, "OPENAI_CUSTOM_HEADERS"),
    ...(!endpoint.ownsEnvironment && { organization: null, project: null }),
    adminAPIKey: null,
    baseURL: endpoint.url.origin + endpoint.url.pathname,
  });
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
