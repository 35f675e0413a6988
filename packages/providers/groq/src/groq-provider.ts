import type { Capabilities, ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import {
  type ConnectionOptions,
  checkConnectionOptions,
  mapSchema,
  streamChatCompletion,
  withObjectReply,
} from "@toolsure/core/adapter";
import type { Groq } from "groq-sdk";
import { connect, type GroqConnection } from "./connect.ts";
import { explainFailure } from "./explain-failure.ts";

/** How a `GroqProvider` reaches its model. */
export interface GroqProviderOptions extends ConnectionOptions<Groq> {}

/** A model at Groq, such as `"openai/gpt-oss-120b"`. */
export class GroqProvider implements Provider {
  readonly specVersion = 1;
  readonly name = "groq";
  readonly model: string;
  readonly #contextWindow: number | undefined;
  readonly #connection: GroqConnection;

  constructor(options: GroqProviderOptions) {
    checkConnectionOptions("GroqProvider", options);
    this.#connection = connect(options);
    this.model = options.model;
    this.#contextWindow = options.contextWindow;
  }

  capabilities(): Capabilities {
    return { nativeTools: true, constrainedDecoding: true, contextWindow: this.#contextWindow };
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const { server, send } = this.#connection;
    const { responseSchema: schema, settings } = withObjectReply(request);
    // Groq has refused bounds on a list. Validation checks them.
    const responseSchema = schema && mapSchema(schema, ({ minItems: _min, maxItems: _max, ...rest }) => rest);
    const asked = { ...request, responseSchema };
    return streamChatCompletion(server, asked, {
      fields: {
        max_completion_tokens: settings.maxOutputTokens,
        // Groq does not stream structured output.
        stream: !responseSchema,
        // Its last chunk counts tokens unasked.
        stream_options: undefined,
        ...settings.providerOptions?.groq,
      },
      reasoningField: "reasoning",
      send,
      explain: (failure) => explainFailure(failure, server, request),
    });
  }
}
