import { isRecord } from "@toolsure/base";
import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, checkConnectionOptions, withObjectReply } from "@toolsure/core/adapter";
import type { OpenAI } from "openai";
import { streamChat } from "./chat/stream-reply.ts";
import { connect, type OpenAIConnection, type OpenAIService } from "./connect.ts";

/** How an `OpenRouterProvider` reaches its model. */
export interface OpenRouterProviderOptions extends ConnectionOptions<OpenAI> {}

const OPENROUTER: OpenAIService = {
  title: "OpenRouter",
  baseUrl: "https://openrouter.ai/api/v1",
  keyVariables: ["OPENROUTER_API_KEY"],
  ownsSdkEnvironment: false,
};

/** A model at OpenRouter, such as `"qwen/qwen3-8b"`. */
export class OpenRouterProvider implements Provider {
  readonly specVersion = 1;
  readonly name = "openrouter";
  readonly model: string;
  readonly #contextWindow: number | undefined;
  readonly #connection: OpenAIConnection;

  constructor(options: OpenRouterProviderOptions) {
    checkConnectionOptions("OpenRouterProvider", options);
    this.#connection = connect(OPENROUTER, options);
    this.model = options.model;
    this.#contextWindow = options.contextWindow;
  }

  capabilities(): Capabilities {
    return { nativeTools: true, constrainedDecoding: true, contextWindow: this.#contextWindow };
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const own = request.settings.providerOptions?.openrouter;
    // Otherwise OpenRouter may pick a route that ignores the schema.
    const routing = request.responseSchema && {
      provider: { require_parameters: true, ...(isRecord(own?.provider) && own.provider) },
    };
    return streamChat(this.#connection, withObjectReply(request), {
      fields: { max_tokens: request.settings.maxOutputTokens, ...own, ...routing },
    });
  }
}
