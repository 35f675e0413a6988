import type { ModelEvent, ModelRequest } from "@toolsure/core";
import { type ChatExchange, streamChatCompletion } from "@toolsure/core/adapter";
import type { OpenAIConnection } from "../connect.ts";

/** Makes one Chat Completions request. */
export function streamChat(
  { server, transport, refused }: OpenAIConnection,
  request: ModelRequest,
  variant: Omit<ChatExchange, "send">,
): AsyncIterable<ModelEvent> {
  return streamChatCompletion(server, request, {
    ...variant,
    send: (body, signal) => refused.avoid(body, (sent) => transport.chat(sent, signal)),
  });
}
