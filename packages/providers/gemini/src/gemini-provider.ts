import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { type ConnectionOptions, ServerProvider, streamReply, WireNames } from "@toolsure/core/adapter";
import { connect, type GeminiClient, type GeminiConnection } from "./connect.ts";
import { explainFailure } from "./explain-failure.ts";
import { capabilitiesOf, type Features, featuresOf, refusedFeature } from "./model-features.ts";
import { GeminiReader } from "./read-reply.ts";
import { writeRequest } from "./write-request.ts";

/**
 * How a `GeminiProvider` reaches its model. `client` is a `GoogleGenAI` with an API key or, from `@google/generative-ai`,
 * a `GoogleGenerativeAI` or one of its models. Those two take `baseUrl` beside them.
 */
export interface GeminiProviderOptions extends ConnectionOptions<GeminiClient> {}

/** A model of the Gemini API, such as `"gemini-2.5-flash"` or `"gemma-3-27b-it"`. */
export class GeminiProvider extends ServerProvider implements Provider {
  readonly name = "gemini";
  readonly #connection: GeminiConnection;
  readonly #features: Features;

  constructor(options: GeminiProviderOptions) {
    super("GeminiProvider", options);
    this.#connection = connect(options);
    this.#features = featuresOf(options.model);
  }

  get account(): string | undefined {
    return this.#connection.server.account;
  }

  override capabilities(): Capabilities {
    const { contextWindow } = super.capabilities();
    return { ...capabilitiesOf(this.model), ...(contextWindow && { contextWindow }) };
  }

  async *stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const features = { ...this.#features };
    for (let begun = false; ; ) {
      try {
        for await (const event of this.#ask(request, features)) {
          begun = true;
          yield event;
        }
        return;
      } catch (error) {
        const refused = refusedFeature(error, features);
        if (begun || !refused) throw error;
        features[refused] = false;
        // A bad signature is a fault of one conversation. The rest are facts about the model.
        if (refused !== "storedSignatures") this.#features[refused] = false;
      }
    }
  }

  #ask(request: ModelRequest, features: Features): AsyncIterable<ModelEvent> {
    const { server, send } = this.#connection;
    const names = new WireNames(request);
    return streamReply(server, request, {
      send: (signal) => send(writeRequest(this.model, request, names, features), signal),
      reader: new GeminiReader(server, names),
      explain: explainFailure,
    });
  }
}
