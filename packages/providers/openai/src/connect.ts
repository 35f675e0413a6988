import { ConfigError } from "@toolsure/core";
import {
  type ChatBody,
  type ConnectionOptions,
  type HttpReply,
  locateService,
  type Server,
  type Service,
} from "@toolsure/core/adapter";
import type { OpenAI } from "openai";
import { PlainTransport } from "./plain-transport.ts";
import { RefusedSettings } from "./refused-settings.ts";
import { SdkTransport, type TokenSource } from "./sdk-transport.ts";

/** A service that speaks OpenAI's API. */
export interface OpenAIService extends Service {
  /** Whether the organization, project and custom headers that the SDK reads from the environment are meant for it. */
  ownsSdkEnvironment: boolean;
  /** Whether the SDK is made for it at any address. */
  needsSdk?: boolean;
}

/** Which of OpenAI's two APIs to speak: Responses, or Chat Completions. */
export type OpenAIApi = "responses" | "chat";

/** The body of a request to the Responses API. */
export type ResponsesBody = OpenAI.Responses.ResponseCreateParamsStreaming;

/** Sends requests, and gives their replies unread. An HTTP error is thrown as a `ServerFailure`. */
export interface Transport {
  chat(body: ChatBody, signal: AbortSignal): Promise<HttpReply>;
  getJson(url: URL, signal: AbortSignal): Promise<unknown>;
}

/** A way to a server. */
export interface Connection {
  server: Server;
  url: URL;
  transport: Transport;
  /** The Responses API is spoken through it at any address. */
  sdk: SdkTransport;
  refused: RefusedSettings;
}

/**
 * Settles the address and the credentials. The environment's go only to the service that they are named for.
 * OpenAI and Azure are reached through their SDK. It adds nothing to another server's Chat Completions, and is slow to load.
 */
export function connect(service: OpenAIService, options: ConnectionOptions<OpenAI>, token?: TokenSource): Connection {
  const ofClient = { baseUrl: options?.client?.baseURL, keys: [options?.client?.apiKey] };
  const endpoint = locateService(service, options, process.env, ofClient);
  const { server, url } = endpoint;
  const readsEnvironment = endpoint.ownsEnvironment && service.ownsSdkEnvironment;
  const sdk = new SdkTransport(endpoint, options, { readsEnvironment, token });
  const usesSdk = readsEnvironment || service.needsSdk || options.client;
  return {
    server: {
      ...server,
      get secrets() {
        const latest = sdk.latestKey ?? "";
        return latest.length > "none".length ? [latest, ...server.secrets] : server.secrets;
      },
    },
    url,
    transport: usesSdk ? sdk : new PlainTransport(endpoint, options),
    sdk,
    refused: new RefusedSettings(),
  };
}

/** The `api` option, checked, or `usual` if there is none. */
export function chooseApi(api: OpenAIApi | undefined, usual: OpenAIApi): OpenAIApi {
  if (api === undefined || api === "responses" || api === "chat") return api ?? usual;
  throw new ConfigError(`api must be "responses" or "chat", not ${JSON.stringify(api)}.`);
}
