export { type ChatMetadata, canDecide, type WaitingCall, waitsForBrowser } from "../ui/protocol.ts";
export { ChatHandlerTransport } from "./chat-handler-transport.ts";
export type { FollowedChat } from "./chat-link.ts";
