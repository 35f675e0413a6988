export { type AiSdkModel, type AiSdkModelOptions, fromAiSdkModel } from "./model/from-ai-sdk-model.ts";
export { type AiSdkTools, fromAiSdkTools } from "./tools/from-ai-sdk-tools.ts";
export { type ChatTurn, type ChatTurnOptions, readChatTurn } from "./ui/read-chat-turn.ts";
export { toUIMessageStream, toUIMessageStreamResponse } from "./ui/to-ui-message-stream.ts";
export type { UIStreamOptions } from "./ui/write-chunks.ts";
