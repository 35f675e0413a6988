import type { Anthropic } from "@anthropic-ai/sdk";
import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, ServerProvider, withObjectReply } from "@toolsure/core/adapter";
import { type AnthropicConnection, connect } from "./connect.ts";
import { streamMessage } from "./stream-reply.ts";
import type { Target } from "./write-request.ts";

/** How an `AnthropicProvider` reaches its model. */
export interface AnthropicProviderOptions extends ConnectionOptions<Anthropic> {}

/** A Claude model at Anthropic or, with `baseUrl`, at any server that speaks the Messages API. */
export class AnthropicProvider extends ServerProvider implements Provider {
  readonly name = "anthropic";
  readonly #connection: AnthropicConnection;
  readonly #target: Target;
  /** Servers of other models speak this API too, and skip a document without a word. */
  readonly #isClaude: boolean;

  constructor(options: AnthropicProviderOptions) {
    super("AnthropicProvider", options);
    this.#connection = connect(options);
    this.#target = { model: options.model, contextWindow: options.contextWindow, takesTemperature: true };
    this.#isClaude = /claude|opus|sonnet|haiku/i.test(options.model);
  }

  get account(): string | undefined {
    return this.#connection.server.account;
  }

  override capabilities(): Capabilities {
    return { ...super.capabilities(), schemaWithTools: true, files: this.#isClaude ? ["text", "pdf", "pdfUrl"] : [] };
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    return streamMessage(this.#connection, this.#target, withObjectReply(request));
  }
}
