import { Anthropic, type ClientOptions } from "@anthropic-ai/sdk";
import { type ConnectionOptions, locateService, type Server, type Service } from "@toolsure/core/adapter";

/** A way to a server. */
export interface Connection {
  server: Server;
  /** Sends a request, and returns the response unread. */
  send(body: Anthropic.MessageCreateParamsStreaming, signal: AbortSignal): Promise<Response>;
}

const ANTHROPIC: Service = {
  title: "Anthropic",
  baseUrl: "https://api.anthropic.com",
  // The SDK sends either as a bearer token.
  keyVariables: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
  urlVariable: "ANTHROPIC_BASE_URL",
  keyHeaders: ["authorization", "x-api-key"],
};

// The SDK sends ANTHROPIC_CUSTOM_HEADERS to any address, and has no option against that.
class ClientWithoutEnvironment extends Anthropic {
  constructor(options: ClientOptions) {
    super(options);
    const kept: ClientOptions = Reflect.get<object, string>(this, "_options");
    kept.defaultHeaders = options.defaultHeaders;
  }
}

/** Settles the address and the credentials. The environment's go only to Anthropic, or to `ANTHROPIC_BASE_URL`. */
export function connect(options: ConnectionOptions<Anthropic>): Connection {
  let client = options?.client;
  const ofClient = { baseUrl: client?.baseURL, keys: [client?.apiKey, client?.authToken] };
  const { server, url, ownsEnvironment, key } = locateService(ANTHROPIC, options, process.env, ofClient);

  const create = (): Anthropic => {
    const apiKey = key();
    // Without a key the SDK looks for one in the environment and on disk. A null header keeps the placeholder unsent.
    const credentials = apiKey ? { apiKey } : { apiKey: "none", defaultHeaders: { Authorization: null } };
    // Addresses copied from other clients end in /v1, and the SDK adds its own.
    const baseURL = url.origin + url.pathname.replace(/\/v1\/?$/, "");
    const defaultQuery = Object.fromEntries(url.searchParams);
    const Client = ownsEnvironment ? Anthropic : ClientWithoutEnvironment;
    // The SDK's spans would repeat those of the agent's tracer.
    return new Client({ ...credentials, baseURL, defaultQuery, fetch: options.fetch, openTelemetry: false });
  };
  const send: Connection["send"] = (body, signal) => {
    client ??= create();
    const perRequest = { signal, headers: options.headers, maxRetries: 0, timeout: server.stallTimeoutMs };
    // The SDK's own iterator ends silently on an abort, and skips events without a name, and plain JSON.
    return client.messages.create(body, perRequest).asResponse();
  };
  return { server, send };
}
