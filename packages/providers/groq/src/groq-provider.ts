import type { ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import {
  type ConnectionOptions,
  type Endpoint,
  environment,
  locateService,
  missingSdk,
  ServerProvider,
  ServerQuirks,
  type Service,
  stainlessClientOptions,
  stainlessRequestOptions,
  streamChatCompletion,
} from "@toolsure/core/adapter";
import type { Groq } from "groq-sdk";
import { explainFailure } from "./explain-failure.ts";

/** How a `GroqProvider` reaches its model. */
export interface GroqProviderOptions extends ConnectionOptions<Groq> {}

const GROQ: Service = {
  title: "Groq",
  baseUrl: "https://api.groq.com",
  keyVariables: ["GROQ_API_KEY"],
  urlVariable: "GROQ_BASE_URL",
};

/** A model at Groq, such as `"openai/gpt-oss-120b"`. */
export class GroqProvider extends ServerProvider implements Provider {
  readonly name = "groq";
  readonly #endpoint: Endpoint;
  readonly #quirks: ServerQuirks;
  #client: Groq | undefined;

  constructor(options: GroqProviderOptions) {
    super("GroqProvider", options);
    const { client } = options;
    this.#endpoint = locateService(GROQ, options, environment, { baseUrl: client?.baseURL, keys: [client?.apiKey] });
    this.#quirks = new ServerQuirks(options.model, this.name);
    this.#client = client;
  }

  get account(): string | undefined {
    return this.#endpoint.server.account;
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const { server } = this.#endpoint;
    return streamChatCompletion(server, request, {
      fields: request.settings.providerOptions?.groq,
      quirks: this.#quirks,
      send: async (body, signal) => {
        this.#client ??= await newClient(this.#endpoint);
        return this.#client.chat.completions.create(body, stainlessRequestOptions(this.#endpoint, signal)).asResponse();
      },
      explain: (failure) => explainFailure(failure, server, request),
    });
  }
}

async function newClient(endpoint: Endpoint): Promise<Groq> {
  const { Groq } = await importSdk();
  // Addresses copied from other clients end in /openai/v1, and the SDK adds its own.
  const baseURL = endpoint.url.origin + endpoint.url.pathname.replace(/\/openai\/v1\/?$/, "");
  return new Groq({ ...stainlessClientOptions(endpoint, "GROQ_CUSTOM_HEADERS"), baseURL });
}

async function importSdk() {
  try {
    return await import("groq-sdk");
  } catch (cause) {
    throw missingSdk("groq-sdk", cause);
  }
}
