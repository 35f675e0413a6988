export { inlineRefs, mapSchema } from "@toolsure/base";
export { fileBytes, fileData, fileKind, filesOf, quotedName } from "../files/file-kind.ts";
export { FILE_IS_DATA, fileText } from "../files/file-text.ts";
export { partAt } from "../files/part-at.ts";
export { captureResponse } from "./capture-response.ts";
export type { ChatBody } from "./chat/chat-body.ts";
export { ServerQuirks, serviceAtHost } from "./chat/server-quirks.ts";
export { type ChatExchange, streamChatCompletion } from "./chat/stream-chat.ts";
export { writeRequest as writeChatRequest } from "./chat/write-request.ts";
export { thinkingVariables } from "./chat/write-settings.ts";
export { completeSchema, literalsOf } from "./complete-schema.ts";
export {
  CONNECTION_RULES,
  type ConnectionOptions,
  checkBaseUrl,
  checkConnectionOptions,
  readKey,
  refuseBesideClient,
} from "./connection-options.ts";
export { environment } from "./environment.ts";
export { faultsToolChoice, faultsToolSchema, saysModelLacks } from "./error-wording.ts";
export { postJson } from "./fetch-for.ts";
export { readFinishReason } from "./finish-reasons.ts";
export { grammarSchema } from "./grammar-schema.ts";
export { limitHeld } from "./held-text.ts";
export { HostedActivity } from "./hosted-activity.ts";
export { imageData, imagesOf, imageUrl } from "./images.ts";
export { type Endpoint, locateService, type Service } from "./locate-service.ts";
export { missingSdk } from "./missing-sdk.ts";
export { nearestEffort } from "./nearest-effort.ts";
export { type ObjectSchema, objectRoot, withObjectReply } from "./object-root.ts";
export { faultsSize, statedLimit } from "./overflow-wording.ts";
export { assertOk, parseEvent } from "./read-body.ts";
export { failureOf, ServerFailure, toProviderError } from "./read-error.ts";
export { asRecords, asText, countIn, givenFields } from "./read-fields.ts";
export { RequestWatch } from "./request-watch.ts";
export type { Server } from "./server.ts";
export { ServerProvider } from "./server-provider.ts";
export { SharedLookup } from "./shared-lookup.ts";
export { stainlessClientOptions, stainlessRequestOptions } from "./stainless.ts";
export { type Exchange, type ReplyReader, refusedToAnswer, stoppedEarly, streamReply } from "./stream-reply.ts";
export { isStrictSchema } from "./strict-schema.ts";
export { WireNames } from "./wire-names.ts";
export { writeParts } from "./write-parts.ts";
export { refuseFile, type WrittenPdf, writePdf } from "./write-pdf.ts";
