import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, ServerProvider, serviceAtHost } from "@toolsure/core/adapter";
import type { OpenAI } from "openai";
import { isCompatibleService } from "./compatible-services.ts";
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

/** A model at OpenAI or, with `baseUrl`, at any server that speaks Chat Completions: llama.cpp, vLLM, LM Studio. */
export class OpenAIProvider extends ServerProvider implements Provider {
  readonly name = "openai";
  readonly #connection: OpenAIConnection;
  readonly #llamaCpp: LlamaCppServer;
  readonly #responses: ResponsesApi | undefined;

  constructor(options: OpenAIProviderOptions) {
    super("OpenAIProvider", options, { api: API_RULE });
    this.#connection = connect({ ...OPENAI, advice: { ...OPENAI.advice, ...prefixAdvice(options) } }, options);
    this.#llamaCpp = new LlamaCppServer(this.#connection);
    const atOpenAI = options.baseUrl === undefined && serviceAtHost(this.#connection.url) === "openai";
    const speaks = options.api ?? (atOpenAI ? "responses" : "chat");
    this.#responses = speaks === "responses" ? new ResponsesApi(this.#connection) : undefined;
  }

  get account(): string | undefined {
    return this.#connection.server.account;
  }

  override capabilities(): Capabilities {
    const nativeTools = !this.#llamaCpp.dropsTools;
    if (this.#responses)
      return { ...super.capabilities(), nativeTools, schemaWithTools: true, files: ["pdf", "pdfUrl"] };
    const { takesSchema, rules } = this.#connection.quirks;
    return { ...super.capabilities(), nativeTools, constrainedDecoding: takesSchema, files: rules.files };
  }

  parameterCount({ signal }: { signal: AbortSignal }): Promise<number | undefined> {
    return this.#llamaCpp.parameterCount(signal);
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const own = request.settings.providerOptions?.openai;
    if (this.#responses) return this.#responses.stream(request, own);
    return this.#connection.streamChat(request, {
      fields: own,
      checkResponse: (response) => this.#llamaCpp.checkResponse(response, request),
    });
  }
}

function prefixAdvice({ model, baseUrl }: OpenAIProviderOptions): OpenAIService["advice"] {
  const [prefix = "", name] = model.split("/");
  if (baseUrl === undefined || !name || !isCompatibleService(prefix)) return {};
  return {
    no_model: `With a baseUrl, "${prefix}/" is sent as part of the name. Leave it out if the server does not know it.`,
  };
}
