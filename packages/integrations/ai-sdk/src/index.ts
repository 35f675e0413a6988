export { type AiSdkModel, type AiSdkModelOptions, fromAiSdkModel } from "./model/from-ai-sdk-model.ts";
export { type AiSdkTools, fromAiSdkTools } from "./tools/from-ai-sdk-tools.ts";
export { type ChatHandler, createChatHandler } from "./ui/handler/create-chat-handler.ts";
export type { ChatApprovalAttempt, ChatHandlerOptions, ChatRun } from "./ui/handler/handler-options.ts";
export type { ChatMetadata, ChatState, WaitingCall } from "./ui/protocol.ts";
export { type ChatTurn, type ChatTurnOptions, readChatTurn } from "./ui/read-chat-turn.ts";
export type { UIStreamOptions } from "./ui/stream-options.ts";
export { toUIMessageStream, toUIMessageStreamResponse } from "./ui/to-ui-message-stream.ts";
export { toUIMessages, type UIMessagesOptions } from "./ui/to-ui-messages.ts";
