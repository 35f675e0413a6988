import { messageOf } from "@toolsure/base";
import { ConfigError, ProviderError } from "@toolsure/core";
import {
  type ConnectionOptions,
  captureResponse,
  locateService,
  type Server,
  type Service,
} from "@toolsure/core/adapter";
import { type Cohere, type CohereClient, CohereClientV2, CohereError } from "cohere-ai";

/** Opens the way to a server for one request. */
export type Connection = () => {
  server: Server;
  /** Sends the request, and returns the response unread. */
  send(body: Cohere.V2ChatStreamRequest, signal: AbortSignal): Promise<Response>;
};

type ClientOptions = ConstructorParameters<typeof CohereClientV2>[0];

const COHERE: Service = {
  title: "Cohere",
  baseUrl: "https://api.cohere.com",
  keyVariables: ["CO_API_KEY", "COHERE_API_KEY"],
};

/** Settles the address and the credentials. The environment's go only to Cohere. */
export function connect(options: ConnectionOptions<CohereClientV2 | CohereClient>): Connection {
  const ofClient = options?.client && settingsOf(options.client);
  const address = ofClient?.baseUrl ?? ofClient?.environment;
  const { server, url, key } = locateService(COHERE, options, process.env, {
    baseUrl: typeof address === "string" ? address : undefined,
    keys: Object.entries(ofClient?.headers ?? {}).map(([name, value]) => /key|token|secret/i.test(name) && value),
  });
  // Addresses copied from other clients end in /v2, and the SDK adds its own.
  const baseUrl = url.origin + url.pathname.replace(/\/v2\/?$/, "") + url.search;

  return () => {
    const secrets = [...server.secrets];
    const sendNotingKey: typeof fetch = (input, init) => {
      // A client's token may come from a function, and is known only now.
      const token = new Headers(init?.headers).get("authorization")?.replace(/^\w+ /, "") ?? "";
      if (token.length >= 4) secrets.unshift(token);
      return (options.fetch ?? ofClient?.fetch ?? fetch)(input, init);
    };
    const send = (body: Cohere.V2ChatStreamRequest, signal: AbortSignal): Promise<Response> => {
      // With no token at all, the SDK would send CO_API_KEY to any address.
      const settings = ofClient ?? { token: key() ?? "", baseUrl };
      // The SDK takes `fetch` per client only. Its timer outlives a failed request, and no longer reaches the socket.
      const perRequest = { headers: options.headers, maxRetries: 0, timeoutInSeconds: 0 };
      return captureResponse(sendNotingKey, signal, (intercept) =>
        new CohereClientV2({ ...settings, fetch: intercept }).chatStream(body, perRequest).catch(refuse),
      );
    };
    return { server: { ...server, secrets }, send };
  };
}

// The SDK keeps a client's options private.
function settingsOf(client: CohereClientV2 | CohereClient): ClientOptions {
  const settings: ClientOptions | undefined = Object(client).chatStream && Reflect.get(client, "_options");
  if (settings && !settings.fetcher) return settings;
  throw new ConfigError(
    "client must be a CohereClientV2 or CohereClient of cohere-ai. One with a fetcher, such as those for Bedrock and SageMaker, can't be used.",
  );
}

// The SDK never sees the response, so whatever it throws is about a request that it has not sent.
function refuse(thrown: unknown): never {
  const reason = thrown instanceof CohereError ? "auth" : "bad_request";
  throw new ProviderError(`Cohere's SDK could not make the request: ${messageOf(thrown)}`, { reason });
}
