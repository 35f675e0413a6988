import { isRecord, messageOf } from "@toolsure/base";
import { ConfigError, ProviderError } from "@toolsure/core";
import {
  type ConnectionOptions,
  captureResponse,
  locateService,
  missingSdk,
  type Server,
  ServerFailure,
  type Service,
} from "@toolsure/core/adapter";
import type { Cohere, CohereClient, CohereClientV2 } from "cohere-ai";

/** A way to a server. */
export interface CohereConnection {
  server: Server;
  /** Sends a request, and returns the response unread or, from a user's client, its events. */
  send(body: Cohere.V2ChatStreamRequest, signal: AbortSignal): Promise<Response | AsyncIterable<unknown>>;
}

const COHERE: Service = {
  title: "Cohere",
  baseUrl: "https://api.cohere.com",
  keyVariables: ["CO_API_KEY", "COHERE_API_KEY"],
};

/** Settles the address and the credentials. The environment's go only to Cohere. */
export function connect(options: ConnectionOptions<CohereClientV2 | CohereClient>): CohereConnection {
  const { server, url, key, fetch } = locateService(COHERE, options);
  const { client, headers } = options;
  if (client) return { server, send: sendWithClient(client, server, headers) };
  // Addresses copied from other clients end in /v2, and the SDK adds its own.
  const baseUrl = url.origin + url.pathname.replace(/\/v2\/?$/, "") + url.search;
  const send: CohereConnection["send"] = async (body, signal) => {
    const { CohereClientV2 } = await importSdk();
    // Without a token the SDK would send CO_API_KEY to any address. A null header keeps the placeholder from being sent.
    const token = key();
    const settings = { baseUrl, token: token ?? "none" };
    // The SDK's timer outlives a failed request, and does not reach the socket of a captured one.
    const perRequest = {
      headers: { ...(!token && { Authorization: null }), ...headers },
      maxRetries: 0,
      timeoutInSeconds: 0,
    };
    return captureResponse(fetch, signal, (intercept) =>
      new CohereClientV2({ ...settings, fetch: intercept }).chatStream(body, perRequest).catch(explainSdkError),
    );
  };
  return { server, send };
}

function sendWithClient(
  client: CohereClientV2 | CohereClient,
  { stallTimeoutMs }: Server,
  headers: Record<string, string> | undefined,
): CohereConnection["send"] {
  const api = "v2" in client ? client.v2 : client;
  if (typeof api?.chatStream !== "function") {
    throw new ConfigError("client must be a CohereClientV2 or CohereClient of cohere-ai.");
  }
  const perRequest = { headers, maxRetries: 0, timeoutInSeconds: stallTimeoutMs / 1000 };
  return async (body, abortSignal) =>
    inApiSpelling(await api.chatStream(body, { ...perRequest, abortSignal }).catch(explainSdkError));
}

// The SDK gives the API's `tool_calls` as `toolCalls`.
async function* inApiSpelling(events: AsyncIterable<unknown>): AsyncGenerator<unknown> {
  const respell = (value: unknown): unknown => {
    if (!isRecord(value)) return Array.isArray(value) ? value.map(respell) : value;
    const snakeCase = (name: string): string => name.replace(/[A-Z]/g, "_$&").toLowerCase();
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [snakeCase(name), respell(field)]));
  };
  for await (const event of events) yield respell(event);
}

// Told by shape, since a user's client may be of another copy of the SDK.
function explainSdkError(thrown: unknown): never {
  const { statusCode: status, body, rawResponse } = isRecord(thrown) ? thrown : {};
  const headers = isRecord(rawResponse) && rawResponse.headers instanceof Headers ? rawResponse.headers : undefined;
  if (typeof status === "number") throw new ServerFailure({ error: body, status, headers });
  // The SDK gives a connection that failed an empty response. Any other error is about a request that it has not sent.
  if (rawResponse) throw thrown;
  const reason = messageOf(thrown).includes("CO_API_KEY") ? "auth" : "bad_request";
  throw new ProviderError(`Cohere's SDK could not make the request: ${messageOf(thrown)}`, { reason });
}

async function importSdk() {
  try {
    return await import("cohere-ai");
  } catch (cause) {
    throw missingSdk("cohere-ai", cause);
  }
}
