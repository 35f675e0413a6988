import { ProviderError } from "@toolsure/core";
import {
  type ConnectionOptions,
  captureResponse,
  checkBaseUrl,
  checkOptions,
  describeServer,
  readKey,
  type Server,
} from "@toolsure/core/adapter";
// The main entry treats an image that happens to name a file as that file, and sends it.
import { type Config, Ollama } from "ollama/browser";

/** Where Ollama listens unless `baseUrl`, or the variable `OLLAMA_BASE_URL` or `OLLAMA_HOST`, says otherwise. */
export const OLLAMA_BASE_URL = "http://localhost:11434";

const HOST_VARIABLES = ["OLLAMA_BASE_URL", "OLLAMA_HOST"];

/** A way to an Ollama server. */
export interface Connection {
  server: Server;
  /** Has the SDK make the request of `call`, and returns the response unread. */
  send(signal: AbortSignal, call: (client: Ollama) => Promise<unknown>): Promise<Response>;
}

/** Settles the address and the credentials. */
export function connect(options: ConnectionOptions<Ollama>): Connection {
  checkOptions(options);
  // The SDK takes no signal, so each request gets a new client with the settings of the user's.
  const config: Partial<Config> | undefined = options.client && Reflect.get(options.client, "config");
  const clientFetch: typeof fetch | undefined = options.client && Reflect.get(options.client, "fetch");
  const given = config?.host ?? options.baseUrl;
  const variable = given === undefined ? HOST_VARIABLES.find((name) => process.env[name]?.trim()) : undefined;
  const source = variable ?? "baseUrl";
  const url = parseHost(given ?? (variable && process.env[variable]?.trim()) ?? OLLAMA_BASE_URL, source);
  const cloud = url.origin === "https://ollama.com";
  const apiKey =
    readKey(options.apiKey, "apiKey") ?? (cloud ? readKey(process.env.OLLAMA_API_KEY, "OLLAMA_API_KEY") : undefined);

  const merged = new Headers(apiKey ? { authorization: `Bearer ${apiKey}` } : {});
  for (const [name, value] of [...new Headers(config?.headers), ...Object.entries(options.headers ?? {})]) {
    merged.set(name, value);
  }
  const headers = Object.fromEntries(merged);
  const advice: Server["advice"] = {
    unreachable: cloud ? "Check the network connection." : `Start it with "ollama serve", or correct ${source}.`,
    no_model: `Run: ollama pull ${options.model}`,
    no_api: `Check that ${source} is the address of an Ollama server.`,
    context_overflow: "Send less, or raise contextWindow.",
    auth: cloud ? "Check apiKey or OLLAMA_API_KEY." : 'Check apiKey, or for a cloud model run "ollama signin".',
  };
  const server = describeServer({ title: "Ollama", url, keys: [], advice }, { ...options, headers });

  // The SDK's own reading skips a line that it can't parse, prints to the console and drops a failure's headers.
  const send: Connection["send"] = async (signal, call) => {
    if (cloud && !headers.authorization) {
      throw new ProviderError("ollama.com needs a key. Set OLLAMA_API_KEY, or pass apiKey.", { reason: "auth" });
    }
    return captureResponse(options.fetch ?? clientFetch ?? fetch, signal, (intercept) => {
      // The SDK drops the query of its host.
      const withQuery: typeof fetch = (address, init) => intercept(`${address}${url.search}`, init);
      return call(new Ollama({ host: url.href, headers: { ...headers }, fetch: withQuery }));
    });
  };
  return { server, send };
}

// As Ollama's own command reads it: the scheme, the host and the port are each optional.
function parseHost(host: string, source: string): URL {
  const bare = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(host) ? `[${host}]` : String(host).replace(/^:/, "127.0.0.1:");
  const address = bare.includes("://") ? bare : `http://${bare.replace(/^[^/]+/, withPort)}`;
  const url = checkBaseUrl(address, source, OLLAMA_BASE_URL);
  // The variable also tells the server where to listen, and not every system connects to "any address".
  if (url.hostname === "0.0.0.0") url.hostname = "127.0.0.1";
  if (url.hostname === "[::]") url.hostname = "[::1]";
  // Addresses copied from other clients name one of Ollama's APIs, and the SDK adds its own.
  url.pathname = url.pathname.replace(/\/(v1|api)\/?$/, "");
  return url;
}

function withPort(host: string): string {
  return /:\d+$/.test(host) ? host : `${host}:11434`;
}
