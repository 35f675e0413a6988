import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, ServerProvider, withObjectReply } from "@toolsure/core/adapter";
import type { OpenAI } from "openai";
import { API_RULE, connect, type OpenAIApi, type OpenAIConnection, type OpenAIService } from "./connect.ts";
import { LlamaCppServer } from "./llama-cpp-server.ts";
import { ResponsesApi } from "./responses/stream-reply.ts";

/** How an `OpenAIProvider` reaches its model. */
export interface OpenAIProviderOptions extends ConnectionOptions<OpenAI> {
  /** Default: `"chat"` with a `baseUrl` or any other address than OpenAI's, and otherwise `"responses"`. */
  api?: OpenAIApi;
}

const OPENAI: OpenAIService = {
  title: "OpenAI",
  baseUrl: "https://api.openai.com/v1",
  keyVariables: ["OPENAI_API_KEY"],
  urlVariable: "OPENAI_BASE_URL",
  ownsSdkEnvironment: true,
  advice: {
    no_api: "Check baseUrl or OPENAI_BASE_URL, which usually ends in /v1, and that the server speaks this api.",
  },
};

// Regions have hosts of their own, such as eu.api.openai.com.
const OPENAI_HOST = /(^|\.)api\.openai\.com$/;

/** A model at OpenAI or, with `baseUrl`, at any server that speaks Chat Completions: llama.cpp, vLLM, LM Studio. */
export class OpenAIProvider extends ServerProvider implements Provider {
  readonly name = "openai";
  readonly #connection: OpenAIConnection;
  readonly #llamaCpp: LlamaCppServer;
  readonly #responses: ResponsesApi | undefined;

  constructor(options: OpenAIProviderOptions) {
    super("OpenAIProvider", options, { api: API_RULE });
    this.#connection = connect(OPENAI, options);
    this.#llamaCpp = new LlamaCppServer(this.#connection);
    const atOpenAI = options.baseUrl === undefined && OPENAI_HOST.test(this.#connection.url.hostname);
    const speaks = options.api ?? (atOpenAI ? "responses" : "chat");
    this.#responses = speaks === "responses" ? new ResponsesApi(this.#connection) : undefined;
  }

  override capabilities(): Capabilities {
    const nativeTools = !this.#llamaCpp.dropsTools;
    return { ...super.capabilities(), nativeTools, ...(this.#responses && { schemaWithTools: true }) };
  }

  parameterCount({ signal }: { signal: AbortSignal }): Promise<number | undefined> {
    return this.#llamaCpp.parameterCount(signal);
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const own = request.settings.providerOptions?.openai;
    if (this.#responses) return this.#responses.stream(request, own);
    const atOpenAI = OPENAI_HOST.test(this.#connection.url.hostname);
    // OpenAI's reasoning models refuse the old name, and some other servers silently ignore the new one.
    const cap = atOpenAI ? "max_completion_tokens" : "max_tokens";
    return this.#connection.streamChat(atOpenAI ? withObjectReply(request) : request, {
      fields: { [cap]: request.settings.maxOutputTokens, ...own },
      checkResponse: (response) => this.#llamaCpp.checkResponse(response, request),
    });
  }
}
