import {
  type ChatExchange,
  type ConnectionOptions,
  locateService,
  type Server,
  type Service,
} from "@toolsure/core/adapter";
import { Groq } from "groq-sdk";

/** A way to a server. */
export interface Connection extends Pick<ChatExchange, "send"> {
  server: Server;
}

const GROQ: Service = {
  title: "Groq",
  baseUrl: "https://api.groq.com",
  keyVariables: ["GROQ_API_KEY"],
  urlVariable: "GROQ_BASE_URL",
};

/** Settles the address and the credentials. The environment's go only to Groq, or to `GROQ_BASE_URL`. */
export function connect(options: ConnectionOptions<Groq>): Connection {
  let client = options?.client;
  const ofClient = { baseUrl: client?.baseURL, keys: [client?.apiKey] };
  const { server, url, ownsEnvironment, key } = locateService(GROQ, options, process.env, ofClient);

  const create = (): Groq => {
    const apiKey = key();
    // The SDK insists on a key, and a null header keeps the placeholder from being sent.
    const defaultHeaders = apiKey ? {} : { Authorization: null };
    // Addresses copied from other clients end in /openai/v1, and the SDK adds its own.
    const baseURL = url.origin + url.pathname.replace(/\/openai\/v1\/?$/, "");
    const defaultQuery = Object.fromEntries(url.searchParams);
    const made = new Groq({ apiKey: apiKey ?? "none", defaultHeaders, baseURL, defaultQuery, fetch: options.fetch });
    // The SDK sends GROQ_CUSTOM_HEADERS to any address, and has no option against that.
    if (!ownsEnvironment) Object.assign(Reflect.get(made, "_options"), { defaultHeaders });
    return made;
  };
  const send: Connection["send"] = (body, signal) => {
    client ??= create();
    const perRequest = { signal, headers: options.headers, maxRetries: 0, timeout: server.stallTimeoutMs };
    // The SDK's own iterator hides [DONE], ends silently on an abort and can't read plain JSON.
    return client.chat.completions.create(body, perRequest).asResponse();
  };
  return { server, send };
}
