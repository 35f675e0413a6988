import type { ModelEvent, ModelRequest } from "../../provider.ts";
import type { Server } from "../server.ts";
import { type Exchange, streamReply } from "../stream-reply.ts";
import { WireNames } from "../wire-names.ts";
import type { ChatBody } from "./chat-body.ts";
import { ChatReader, type ReasoningField } from "./read-reply.ts";
import { writeRequest } from "./write-request.ts";

/** What differs between services that speak Chat Completions. */
export interface ChatExchange extends Pick<Exchange, "checkResponse" | "explain"> {
  /** Request fields that join, or replace, the usual ones. The cap on output is one, since its name varies. */
  fields: Record<string, unknown>;
  /** The field whose reasoning goes back with a call. Default: `"reasoning_content"`. */
  reasoningField?: ReasoningField;
  /** Sends the request, and returns the response unread. */
  send(body: ChatBody, signal: AbortSignal): PromiseLike<Response>;
}

/** Makes one Chat Completions request. */
export function streamChatCompletion(
  server: Server,
  request: ModelRequest,
  { fields, send, reasoningField = "reasoning_content", ...hooks }: ChatExchange,
): AsyncIterableIterator<ModelEvent> {
  const names = new WireNames(request);
  return streamReply(server, request, {
    ...hooks,
    send: (signal) => send({ ...writeRequest(server.model, request, names), ...fields }, signal),
    reader: new ChatReader(server, names, reasoningField),
  });
}
