import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, refuseBesideClient, ServerProvider } from "@toolsure/core/adapter";
import type { OpenAI } from "openai";
import { azureAddress, belongsToAzure, EXAMPLE_ENDPOINT } from "./azure-address.ts";
import { API_RULE, connect, type OpenAIApi, type OpenAIConnection, type OpenAIService } from "./connect.ts";
import { ResponsesApi } from "./responses/stream-reply.ts";
import type { TokenSource } from "./sdk-transport.ts";

/** How an `AzureOpenAIProvider` reaches its model. `model` is the deployment's name, and `baseUrl` the endpoint. */
export interface AzureOpenAIProviderOptions extends Omit<ConnectionOptions<OpenAI>, "apiKey"> {
  /** A key, or a function that gives a Microsoft Entra ID token for each request. Default: `AZURE_OPENAI_API_KEY`. */
  apiKey?: string | TokenSource;
  /** Default: `"responses"`, or `"chat"` for a `client` whose API version or address has no Responses API. */
  api?: OpenAIApi;
}

const FIRST_VERSION_WITH_RESPONSES = "2025-03-01";

/** A deployment at Azure OpenAI. */
export class AzureOpenAIProvider extends ServerProvider implements Provider {
  readonly name = "azure";
  readonly #connection: OpenAIConnection;
  readonly #responses: ResponsesApi | undefined;
  readonly #deployment: string;

  constructor(given: AzureOpenAIProviderOptions) {
    super("AzureOpenAIProvider", given, { api: API_RULE });
    refuseBesideClient(given, ["apiKey"]);
    const { apiKey, api, ...options } = given;
    const { client } = options;
    const [key, token] = typeof apiKey === "function" ? [undefined, apiKey] : [apiKey, undefined];
    const url = azureAddress(client?.baseURL ?? options.baseUrl);
    const baseUrl = client ? options.baseUrl : url.href;
    this.#connection = connect(serviceAt(url), { ...options, apiKey: key, baseUrl }, token);
    const speaks = api ?? (client && lacksResponses(client) ? "chat" : "responses");
    this.#responses = speaks === "responses" ? new ResponsesApi(this.#connection) : undefined;
    // The AzureOpenAI class applies its `deployment` to Chat Completions only.
    this.#deployment = String((client && "deploymentName" in client && client.deploymentName) || options.model);
  }

  get account(): string | undefined {
    return this.#connection.server.account;
  }

  override capabilities(): Capabilities {
    return {
      ...super.capabilities(),
      schemaWithTools: this.#responses !== undefined,
      files: this.#responses ? ["pdf"] : [],
    };
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const fields = { model: this.#deployment, ...request.settings.providerOptions?.azure };
    return this.#responses?.stream(request, fields) ?? this.#connection.streamChat(request, { fields });
  }
}

function serviceAt(url: URL): OpenAIService {
  return {
    name: "azure",
    title: "Azure OpenAI",
    baseUrl: belongsToAzure(url) ? url.origin : EXAMPLE_ENDPOINT,
    keyVariables: ["AZURE_OPENAI_API_KEY"],
    keyHeaders: ["authorization", "api-key"],
    ownsSdkEnvironment: false,
    needsSdk: true,
    advice: {
      no_model: "model must be the name of a deployment.",
      no_api: 'Check the endpoint, and that model names a deployment. One without the Responses API needs api "chat".',
      unreachable: "Check the endpoint and the network connection.",
    },
  };
}

// Told by shape, since a user's client may be of another copy of the SDK.
function lacksResponses(client: OpenAI): boolean {
  const version = "apiVersion" in client ? String(client.apiVersion) : "";
  return client.baseURL.includes("/deployments/") || (/^\d/.test(version) && version < FIRST_VERSION_WITH_RESPONSES);
}
