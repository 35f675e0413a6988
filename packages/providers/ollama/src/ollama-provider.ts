import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, checkConnectionOptions, SharedLookup, streamReply } from "@toolsure/core/adapter";
import type { Ollama } from "ollama/browser";
import { connect, type OllamaConnection } from "./connect.ts";
import { OllamaReader } from "./read-reply.ts";
import { type ModelFacts, showModel } from "./show-model.ts";
import { writeRequest } from "./write-request.ts";

/** How an `OllamaProvider` reaches its model. `contextWindow` is sent as `num_ctx`. */
export interface OllamaProviderOptions extends ConnectionOptions<Ollama> {}

// Ollama's own default can be 4,096, which a few tools and results fill, and a model's full length can take tens of GB.
const DEFAULT_CONTEXT = 16_384;

/** A model on an Ollama server, such as `"gemma3:4b"`. */
export class OllamaProvider implements Provider {
  readonly specVersion = 1;
  readonly name = "ollama";
  readonly model: string;
  readonly #contextWindow: number | undefined;
  readonly #connection: OllamaConnection;
  readonly #facts: SharedLookup<ModelFacts>;

  constructor(options: OllamaProviderOptions) {
    checkConnectionOptions("OllamaProvider", options);
    this.#connection = connect(options);
    this.#facts = new SharedLookup(this.#connection.server, (watch) => showModel(this.#connection, watch));
    this.model = options.model;
    this.#contextWindow = options.contextWindow;
  }

  get account(): string | undefined {
    return this.#connection.server.account;
  }

  async capabilities({ signal }: { signal: AbortSignal }): Promise<Capabilities> {
    const { takesTools = true, trainedContext, configuredContext, isInCloud } = await this.#facts.get(signal);
    // The cloud gives a model its full length, and ignores a response schema.
    const usual = isInCloud ? Infinity : (configuredContext ?? DEFAULT_CONTEXT);
    const contextWindow = Math.min(this.#contextWindow ?? usual, trainedContext ?? Infinity);
    return {
      nativeTools: takesTools,
      constrainedDecoding: !isInCloud,
      ...(contextWindow < Infinity && { contextWindow }),
    };
  }

  async parameterCount({ signal }: { signal: AbortSignal }): Promise<number | undefined> {
    return (await this.#facts.get(signal)).parameterCount;
  }

  async *stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const { contextWindow } = await this.capabilities(request);
    const facts = await this.#facts.get(request.signal);
    const { server, chat } = this.#connection;
    yield* streamReply(server, request, {
      send: (signal) => chat(writeRequest(this.model, request, contextWindow, facts), signal),
      reader: new OllamaReader(server),
    });
  }
}
