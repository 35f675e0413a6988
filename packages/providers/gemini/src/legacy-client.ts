import { isRecord } from "@toolsure/base";
import { ConfigError } from "@toolsure/core";
import { ServerFailure } from "@toolsure/core/adapter";
import type { Send } from "./write-request.ts";

// @google/generative-ai is described by shape, so that nobody has to install it.

/** A `GenerativeModel` of `@google/generative-ai`. */
interface LegacyModel {
  apiKey: string;
  model: string;
  generationConfig?: object;
  systemInstruction?: { parts: object[] };
  generateContentStream(
    request: unknown,
    options?: object,
  ): Promise<{ stream: AsyncIterable<unknown>; response: Promise<unknown> }>;
}

/** A `GoogleGenerativeAI` of `@google/generative-ai`, or one of its models. */
export type LegacyClient = LegacyModel | { apiKey: string; getGenerativeModel(params: { model: string }): LegacyModel };

/** What `sendWithLegacy` adds to a client. */
export interface LegacyTarget {
  model: string;
  baseUrl?: string;
  apiVersion?: string;
  headers?: Record<string, string>;
}

/** Whether a client is of `@google/generative-ai`. */
export function isLegacyClient(client: unknown): client is LegacyClient {
  return isRecord(client) && typeof (client.getGenerativeModel ?? client.generateContentStream) === "function";
}

/** Sends requests through `@google/generative-ai`, and returns its raw chunks: its own sum of them garbles calls. */
export function sendWithLegacy(client: LegacyClient, { model: name, headers, ...address }: LegacyTarget): Send {
  const model = modelOf(client, /^(models|tunedModels)\//.test(name) ? name : `models/${name}`);
  const customHeaders = new Headers(headers);
  if (customHeaders.has("x-goog-api-key") || customHeaders.has("x-goog-api-client")) {
    throw new ConfigError(
      "@google/generative-ai sets x-goog-api-key and x-goog-api-client itself. Take them out of headers.",
    );
  }
  return async (body, signal) => {
    const instructions = [model.systemInstruction, body.systemInstruction].flatMap((one) => one?.parts ?? []);
    const request = {
      // The model's own tools would stand in wherever the agent offers none.
      tools: undefined,
      toolConfig: undefined,
      ...body,
      ...(instructions.length > 0 && { systemInstruction: { parts: instructions } }),
      generationConfig: { ...model.generationConfig, ...body.generationConfig },
    };
    // The SDK never clears the timer of a `timeout`.
    const options = { ...address, ...(headers && { customHeaders }), signal, timeout: undefined };
    const { stream, response } = await model.generateContentStream(request, options).catch(asServerFailure);
    // `stream` reports the same failure, and unheard this would end the process.
    response.catch(() => {});
    return stream;
  };
}

function modelOf(client: LegacyClient, path: string): LegacyModel {
  if (!client.apiKey) throw new ConfigError("client has no API key. Create it with new GoogleGenerativeAI(apiKey).");
  if ("getGenerativeModel" in client) return client.getGenerativeModel({ model: path });
  if (client.model === path) return client;
  throw new ConfigError(
    `client is the model ${JSON.stringify(client.model)}, but model is ${JSON.stringify(path)}. Name the same one in both.`,
  );
}

// The SDK wraps the server's message in the URL and status before it, and the details after it.
function asServerFailure(thrown: unknown): never {
  if (!(thrown instanceof Error && "status" in thrown && typeof thrown.status === "number")) throw thrown;
  const details = "errorDetails" in thrown ? thrown.errorDetails : undefined;
  const said = thrown.message.replace(/^.*?: \[\d{3} [^\]]*\] /, "");
  const message = details ? said.replace(` ${JSON.stringify(details)}`, "") : said;
  throw new ServerFailure({ status: thrown.status, error: { message, details } });
}
