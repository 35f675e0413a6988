import { ConfigError } from "@toolsure/core";
import {
  type ConnectionOptions,
  type Endpoint,
  environment,
  locateService,
  type Server,
  type Service,
} from "@toolsure/core/adapter";
import { type GenAiClient, sendWithGenAi, sendWithOwnClient } from "./genai-client.ts";
import { isLegacyClient, type LegacyClient, sendWithLegacy } from "./legacy-client.ts";
import type { Send } from "./write-request.ts";

/** A ready-made client of either of Google's SDKs. */
export type GeminiClient = GenAiClient | LegacyClient;

/** A way to the Gemini API. */
export interface GeminiConnection {
  server: Server;
  send: Send;
}

const SERVICE: Service = {
  title: "Gemini",
  baseUrl: "https://generativelanguage.googleapis.com",
  // Google's SDK prefers the second, which is often a key for another of Google's APIs.
  keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  urlVariable: "GOOGLE_GEMINI_BASE_URL",
  keyHeaders: ["authorization", "x-goog-api-key"],
  advice: {
    no_api: "Check the model's name, and baseUrl if you set one.",
    quota: "Check the project's plan and billing. A daily quota starts again the next day.",
  },
};

/** Settles the address, the key and the SDK. */
export function connect(options: ConnectionOptions<GeminiClient>): GeminiConnection {
  const { client, headers } = options;
  if (isLegacyClient(client)) return connectLegacy(client, options);
  const endpoint = locateService(SERVICE, options);
  const target = { model: checkModel(options.model), headers };
  if (client) return { server: endpoint.server, send: sendWithGenAi(client, target) };
  const address = { apiVersion: versionInEnvironment(), ...splitAddress(endpoint) };
  return { server: endpoint.server, send: sendWithOwnClient(endpoint, target.model, address) };
}

function connectLegacy(
  client: LegacyClient,
  { baseUrl, ...options }: ConnectionOptions<GeminiClient>,
): GeminiConnection {
  if (options.fetch) {
    throw new ConfigError(
      "@google/generative-ai can't use your fetch. Leave out fetch, or pass apiKey in place of client.",
    );
  }
  // A GoogleGenerativeAI holds nothing but a key, so unlike other clients it takes a baseUrl beside it.
  const endpoint = locateService(SERVICE, options, environment, { baseUrl, keys: [client.apiKey] });
  // One of its models may have an address of its own, which only a baseUrl replaces.
  const address = baseUrl !== undefined || "getGenerativeModel" in client ? splitAddress(endpoint) : {};
  const target = { model: checkModel(options.model), headers: options.headers, ...address };
  return { server: endpoint.server, send: sendWithLegacy(client, target) };
}

// The name becomes part of the URL's path.
function checkModel(model: string): string {
  if (/^[\w.:@/-]+$/.test(model) && !model.includes("..")) return model;
  throw new ConfigError(`${JSON.stringify(model)} is not the name of a Gemini model. Write it like gemini-2.5-flash.`);
}

// Addresses copied from other clients end in the API's version, and both SDKs add their own.
function splitAddress({ url }: Endpoint): { baseUrl: string; apiVersion?: string } {
  if (url.search) throw new ConfigError("Gemini's address can't have a query. Pass a key in apiKey or headers.");
  const [, path, apiVersion] = /^(.*?)(?:\/(v\d+(?:alpha|beta)?\d*))?\/?$/.exec(url.pathname) ?? [];
  return { baseUrl: url.origin + path, ...(apiVersion && { apiVersion }) };
}

function versionInEnvironment(): string {
  const version = environment.GOOGLE_GENAI_API_VERSION?.trim() || "beta";
  return version === "beta" ? "v1beta" : version;
}
