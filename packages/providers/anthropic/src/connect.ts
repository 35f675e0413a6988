import type { Anthropic } from "@anthropic-ai/sdk";
import {
  type ConnectionOptions,
  type Endpoint,
  environment,
  locateService,
  type Server,
  type Service,
  stainlessClientOptions,
  stainlessRequestOptions,
} from "@toolsure/core/adapter";
import { importSdk } from "./import-sdk.ts";

/** A way to a server. */
export interface AnthropicConnection {
  server: Server;
  /** Sends a request, and returns the response unread. */
  send(body: Anthropic.MessageCreateParamsStreaming, signal: AbortSignal): Promise<Response>;
}

const ANTHROPIC: Service = {
  title: "Anthropic",
  baseUrl: "https://api.anthropic.com",
  // The API takes either as a bearer token.
  keyVariables: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
  urlVariable: "ANTHROPIC_BASE_URL",
  keyHeaders: ["authorization", "x-api-key"],
};

/** Settles the address and the credentials. The environment's go only to Anthropic, or to `ANTHROPIC_BASE_URL`. */
export function connect(options: ConnectionOptions<Anthropic>): AnthropicConnection {
  let { client } = options;
  const ofClient = { baseUrl: client?.baseURL, keys: [client?.apiKey, client?.authToken] };
  const endpoint = locateService(ANTHROPIC, options, environment, ofClient);
  const send: AnthropicConnection["send"] = async (body, signal) => {
    client ??= await newClient(endpoint);
    return client.messages.create(body, stainlessRequestOptions(endpoint, signal)).asResponse();
  };
  return { server: endpoint.server, send };
}

async function newClient(endpoint: Endpoint): Promise<Anthropic> {
  const { Anthropic } = await importSdk();
  const { url } = endpoint;
  const { apiKey, ...shared } = stainlessClientOptions(endpoint, "ANTHROPIC_CUSTOM_HEADERS");
  // Addresses copied from other clients end in /v1, and the SDK adds its own.
  const baseURL = url.origin + url.pathname.replace(/\/v1\/?$/, "");
  // Every version of the SDK sends `authToken` as a bearer token. Its spans would repeat those of the agent's tracer.
  return new Anthropic({ ...shared, apiKey: null, authToken: apiKey, baseURL, openTelemetry: false });
}
