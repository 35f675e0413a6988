import { isRecord } from "@toolsure/base";
import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, ServerProvider } from "@toolsure/core/adapter";
import type { OpenAI } from "openai";
import { connect, type OpenAIConnection, type OpenAIService } from "./connect.ts";

/** How an `OpenRouterProvider` reaches its model. */
export interface OpenRouterProviderOptions extends ConnectionOptions<OpenAI> {}

const OPENROUTER: OpenAIService = {
  name: "openrouter",
  title: "OpenRouter",
  baseUrl: "https://openrouter.ai/api/v1",
  keyVariables: ["OPENROUTER_API_KEY"],
  ownsSdkEnvironment: false,
};

/** A model at OpenRouter, such as `"qwen/qwen3-8b"`. */
export class OpenRouterProvider extends ServerProvider implements Provider {
  readonly name = "openrouter";
  readonly #connection: OpenAIConnection;

  constructor(options: OpenRouterProviderOptions) {
    super("OpenRouterProvider", options);
    this.#connection = connect(OPENROUTER, options);
  }

  get account(): string | undefined {
    return this.#connection.server.account;
  }

  override capabilities(): Capabilities {
    return { ...super.capabilities(), files: this.#connection.quirks.rules.files };
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const own = request.settings.providerOptions?.openrouter;
    // Otherwise OpenRouter may pick a route that ignores the schema.
    const routing = request.responseSchema && {
      provider: { require_parameters: true, ...(isRecord(own?.provider) && own.provider) },
    };
    return this.#connection.streamChat(request, { fields: { ...own, ...routing } });
  }
}
