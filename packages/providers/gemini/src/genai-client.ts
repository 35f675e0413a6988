import type { HttpOptions } from "@google/genai/web";
import { ConfigError } from "@toolsure/core";
import { captureResponse, type Endpoint, missingSdk } from "@toolsure/core/adapter";
import type { Send } from "./write-request.ts";

/** A `GoogleGenAI`, from any entry or copy of `@google/genai`. */
export interface GenAiClient {
  readonly vertexai: boolean;
  readonly models: {
    generateContentStream(request: {
      model: string;
      contents: unknown;
      config?: object;
    }): Promise<AsyncIterable<unknown>>;
  };
}

/** What a request is sent with. */
export interface GenAiTarget {
  model: string;
  headers?: Record<string, string>;
}

/** Sends requests through a user's client, and returns its chunks. A `fetch` of ours would replace the client's own. */
export function sendWithGenAi(client: GenAiClient, target: GenAiTarget): Send {
  if (typeof client.models?.generateContentStream !== "function") {
    throw new ConfigError(
      "client must be a GoogleGenAI of @google/genai, or a GoogleGenerativeAI of @google/generative-ai or one of its models.",
    );
  }
  return (body, signal) => generate(client, target, body, signal);
}

/** Sends requests through a client of our own, and takes the response from it: its reading drops events and headers. */
export function sendWithOwnClient({ key, fetch, headers }: Endpoint, model: string, address: HttpOptions): Send {
  let client: GenAiClient | undefined;
  const send: typeof fetch = (url, init) => {
    const merged = new Headers(init?.headers);
    if (!key()) merged.delete("x-goog-api-key");
    // The SDK would join a header to its own one of the same name in another case.
    for (const [name, value] of Object.entries(headers)) merged.set(name, value);
    return fetch(url, { ...init, headers: merged });
  };
  return async (body, signal) => {
    // The SDK insists on a key, so without one it gets a placeholder that is not sent.
    client ??= new (await importSdk()).GoogleGenAI({ apiKey: key() ?? "none", vertexai: false, httpOptions: address });
    const own = client;
    return captureResponse(send, signal, async (intercept) => {
      await generate(own, { model, fetch: intercept }, body, signal);
      throw new ConfigError("This version of @google/genai takes no fetch. Run: npm install @google/genai@latest");
    });
  };
}

function generate(
  client: GenAiClient,
  { model, headers, ...transport }: GenAiTarget & Pick<HttpOptions, "fetch">,
  { contents, ...extraBody }: Parameters<Send>[0],
  abortSignal: AbortSignal,
): Promise<AsyncIterable<unknown>> {
  // In `config` itself, a field that this version of the SDK does not know would be dropped in silence.
  const httpOptions = { ...transport, extraBody, headers: { ...headers }, timeout: 0, retryOptions: { attempts: 1 } };
  const config = { httpOptions, abortSignal, automaticContinuation: false };
  return client.models.generateContentStream({ model, contents, config });
}

async function importSdk() {
  try {
    // The Node entry lets variables switch it to Vertex AI, and can go looking for Google Cloud credentials. This one can't.
    return await import("@google/genai/web");
  } catch (cause) {
    throw missingSdk("@google/genai", cause);
  }
}
