import { isRecord } from "@toolsure/base";
import type { ModelEvent, ModelRequest } from "@toolsure/core";
import { nearestEffort, streamReply, WireNames, withObjectReply } from "@toolsure/core/adapter";
import type { OpenAIConnection } from "../connect.ts";
import { wordsOfRefusal } from "../refused-settings.ts";
import type { ResponsesBody as Body } from "../sdk-transport.ts";
import { explainFailure } from "./explain-failure.ts";
import { ResponsesReader } from "./read-reply.ts";
import { writeRequest } from "./write-request.ts";

const NO_ENCRYPTION = /encrypted content is not supported/i;
const STATE_REFUSED = /encrypted[ _]content|not persisted|without its required (following|'?reasoning'?) item/i;

/** One model's requests to the Responses API. */
export class ResponsesApi {
  readonly #connection: OpenAIConnection;
  #encrypts: boolean;

  constructor(connection: OpenAIConnection) {
    this.#connection = connection;
    // A model that does not reason refuses to be asked for its reasoning. Others than these are found out.
    this.#encrypts = !/^(ft:)?gpt-[34]/.test(connection.server.model);
  }

  /** Makes one request. `fields` join, or replace, the usual ones. */
  stream(request: ModelRequest, fields: Record<string, unknown> = {}): AsyncIterable<ModelEvent> {
    const { server, quirks } = this.#connection;
    const settings = {
      ...request.settings,
      reasoning: nearestEffort(request.settings.reasoning, quirks.rules.efforts),
    };
    return streamReply(server, request, {
      send: (signal) => this.#send(withObjectReply({ ...request, settings }), fields, signal, true),
      reader: new ResponsesReader(server, new WireNames(request)),
      explain: explainFailure,
    });
  }

  async #send(
    request: ModelRequest,
    fields: Record<string, unknown>,
    signal: AbortSignal,
    withState: boolean,
  ): Promise<Response> {
    const { server, sdk, refused } = this.#connection;
    const usual = writeRequest(server.model, request, new WireNames(request), withState);
    const asks = this.#encrypts;
    const body = withFields({ ...usual, ...(asks && { include: ["reasoning.encrypted_content"] }) }, fields);
    try {
      return await refused.avoid(body, (sent) => sdk.respond(sent, signal));
    } catch (error) {
      const said = wordsOfRefusal(error, [400, 404]);
      if (asks && NO_ENCRYPTION.test(said)) {
        this.#encrypts = false;
        return this.#send(request, fields, signal, withState);
      }
      // Only the organization or Azure resource that encrypted some reasoning can read it, and a conversation may have moved.
      if (withState && STATE_REFUSED.test(said)) return this.#send(request, fields, signal, false);
      throw error;
    }
  }
}

// Some fields hold both ours and the user's: hosted tools join the agent's, and `verbosity` joins the response schema.
function withFields(usual: Body, fields: Record<string, unknown>): Body {
  const { tools, include, text, reasoning } = fields;
  return {
    ...usual,
    ...fields,
    ...(usual.tools && Array.isArray(tools) && { tools: [...usual.tools, ...tools] }),
    ...(usual.include && Array.isArray(include) && { include: [...new Set([...usual.include, ...include])] }),
    ...(usual.text && isRecord(text) && { text: { ...usual.text, ...text } }),
    ...(usual.reasoning && isRecord(reasoning) && { reasoning: { ...usual.reasoning, ...reasoning } }),
  };
}
