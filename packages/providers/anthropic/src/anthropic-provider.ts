import type { Anthropic } from "@anthropic-ai/sdk";
import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, checkConnectionOptions, withObjectReply } from "@toolsure/core/adapter";
import { type AnthropicConnection, connect } from "./connect.ts";
import { streamMessage } from "./stream-reply.ts";
import type { Target } from "./write-request.ts";

/** How an `AnthropicProvider` reaches its model. */
export interface AnthropicProviderOptions extends ConnectionOptions<Anthropic> {}

/** A Claude model at Anthropic or, with `baseUrl`, at any server that speaks the Messages API. */
export class AnthropicProvider implements Provider {
  readonly specVersion = 1;
  readonly name = "anthropic";
  readonly model: string;
  readonly #connection: AnthropicConnection;
  readonly #target: Target;

  constructor(options: AnthropicProviderOptions) {
    checkConnectionOptions("AnthropicProvider", options);
    this.#connection = connect(options);
    this.model = options.model;
    this.#target = { model: options.model, contextWindow: options.contextWindow, takesTemperature: true };
  }

  capabilities(): Capabilities {
    const { contextWindow } = this.#target;
    return { nativeTools: true, constrainedDecoding: true, schemaWithTools: true, contextWindow };
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    return streamMessage(this.#connection, this.#target, withObjectReply(request));
  }
}
