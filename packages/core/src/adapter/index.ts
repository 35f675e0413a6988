export { inlineRefs, mapSchema } from "@toolsure/base";
export { leanFetch, postJson } from "../node/post-json.ts";
export { captureResponse } from "./capture-response.ts";
export type { ChatBody } from "./chat/chat-body.ts";
export { type ChatExchange, streamChatCompletion } from "./chat/stream-chat.ts";
export { writeRequest as writeChatRequest } from "./chat/write-request.ts";
export { grammarSchema } from "./grammar-schema.ts";
export type { HttpReply } from "./http-reply.ts";
export { imageData, imagesOf, imageUrl } from "./images.ts";
export { type Endpoint, locateService, type Service } from "./locate-service.ts";
export { type ObjectSchema, objectRoot, withObjectReply } from "./object-root.ts";
export { assertOk, JsonLines, MAX_HELD_CHARS, parseEvent, tooLarge } from "./read-body.ts";
export { failureOf, ServerFailure, toProviderError } from "./read-error.ts";
export { asRecords, asText, countIn } from "./read-fields.ts";
export { RequestWatch } from "./request-watch.ts";
export {
  type ConnectionOptions,
  checkBaseUrl,
  checkOptions,
  describeServer,
  readKey,
  type Server,
} from "./server.ts";
export { SharedLookup } from "./shared-lookup.ts";
export { type Exchange, type ReplyReader, refusedToAnswer, stoppedEarly, streamReply } from "./stream-reply.ts";
export { isStrictSchema } from "./strict-schema.ts";
export { WireNames } from "./wire-names.ts";
