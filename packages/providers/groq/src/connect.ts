import {
  type ChatExchange,
  type ConnectionOptions,
  type Endpoint,
  environment,
  locateService,
  missingSdk,
  type Server,
  type Service,
  stainlessClientOptions,
  stainlessRequestOptions,
} from "@toolsure/core/adapter";
import type { Groq } from "groq-sdk";

/** A way to a server. */
export interface GroqConnection extends Pick<ChatExchange, "send"> {
  server: Server;
}

const GROQ: Service = {
  title: "Groq",
  baseUrl: "https://api.groq.com",
  keyVariables: ["GROQ_API_KEY"],
  urlVariable: "GROQ_BASE_URL",
};

/** Settles the address and the credentials. The environment's go only to Groq, or to `GROQ_BASE_URL`. */
export function connect(options: ConnectionOptions<Groq>): GroqConnection {
  let { client } = options;
  const endpoint = locateService(GROQ, options, environment, { baseUrl: client?.baseURL, keys: [client?.apiKey] });
  const send: GroqConnection["send"] = async (body, signal) => {
    client ??= await newClient(endpoint);
    return client.chat.completions.create(body, stainlessRequestOptions(endpoint, options, signal)).asResponse();
  };
  return { server: endpoint.server, send };
}

async function newClient(endpoint: Endpoint): Promise<Groq> {
  const { Groq } = await importSdk();
  const { url, ownsEnvironment } = endpoint;
  // Addresses copied from other clients end in /openai/v1, and the SDK adds its own.
  const baseURL = url.origin + url.pathname.replace(/\/openai\/v1\/?$/, "");
  return new Groq({
    ...stainlessClientOptions(endpoint, ownsEnvironment ? undefined : "GROQ_CUSTOM_HEADERS"),
    baseURL,
  });
}

async function importSdk() {
  try {
    return await import("groq-sdk");
  } catch (cause) {
    throw missingSdk("groq-sdk", cause);
  }
}
