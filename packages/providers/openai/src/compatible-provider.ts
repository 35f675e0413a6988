import { oneOf, required } from "@toolsure/base";
import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, ServerProvider } from "@toolsure/core/adapter";
import type { OpenAI } from "openai";
import { COMPATIBLE_SERVICES, type CompatibleService } from "./compatible-services.ts";
import { connect, type OpenAIConnection } from "./connect.ts";
import { LlamaCppServer } from "./llama-cpp-server.ts";

/** How a `CompatibleProvider` reaches its model. */
export interface CompatibleProviderOptions extends ConnectionOptions<OpenAI> {
  /** The service's prefix, such as `"deepseek"` or `"vllm"`. It is also the key of its `providerOptions`. */
  service: CompatibleService;
}

/** A model at a service that speaks Chat Completions and has a prefix, such as DeepSeek, Mistral or vLLM. */
export class CompatibleProvider extends ServerProvider implements Provider {
  readonly name: CompatibleService;
  readonly #connection: OpenAIConnection;
  readonly #llamaCpp: LlamaCppServer;

  constructor(options: CompatibleProviderOptions) {
    super("CompatibleProvider", options, { service: required(oneOf(Object.keys(COMPATIBLE_SERVICES))) });
    const { service: name } = options;
    this.name = name;
    this.#connection = connect({ ...COMPATIBLE_SERVICES[name], name, ownsSdkEnvironment: false }, options);
    this.#llamaCpp = new LlamaCppServer(this.#connection);
  }

  get account(): string | undefined {
    return this.#connection.server.account;
  }

  override capabilities(): Capabilities {
    const { takesSchema, rules } = this.#connection.quirks;
    return {
      ...super.capabilities(),
      nativeTools: !this.#llamaCpp.dropsTools,
      constrainedDecoding: takesSchema,
      files: rules.files,
    };
  }

  parameterCount({ signal }: { signal: AbortSignal }): Promise<number | undefined> {
    return this.#llamaCpp.parameterCount(signal);
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    return this.#connection.streamChat(request, {
      fields: request.settings.providerOptions?.[this.name],
      checkResponse: (response) => this.#llamaCpp.checkResponse(response, request),
    });
  }
}
