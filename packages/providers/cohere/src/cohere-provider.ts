import type { ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import {
  type ConnectionOptions,
  ServerProvider,
  streamReply,
  WireNames,
  withObjectReply,
} from "@toolsure/core/adapter";
import type { CohereClient, CohereClientV2 } from "cohere-ai";
import { type CohereConnection, connect } from "./connect.ts";
import { explainFailure } from "./explain-failure.ts";
import { CohereReader } from "./read-reply.ts";
import { writeRequest } from "./write-request.ts";

/** How a `CohereProvider` reaches its model. */
export interface CohereProviderOptions extends ConnectionOptions<CohereClientV2 | CohereClient> {}

// Unlike other APIs, this one refuses a hyphen.
const TOOL_NAME = /^[A-Za-z_]\w{0,63}$/;

/** A model at Cohere or, with `baseUrl`, at any server that speaks its v2 Chat API. */
export class CohereProvider extends ServerProvider implements Provider {
  readonly name = "cohere";
  readonly #connection: CohereConnection;

  constructor(options: CohereProviderOptions) {
    super("CohereProvider", options);
    this.#connection = connect(options);
  }

  get account(): string | undefined {
    return this.#connection.server.account;
  }

  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const { server, send } = this.#connection;
    const names = new WireNames(request, TOOL_NAME);
    return streamReply(server, request, {
      send: (signal) => send(writeRequest(this.model, withObjectReply(request), names), signal),
      reader: new CohereReader(server, names),
      explain: explainFailure,
    });
  }
}
