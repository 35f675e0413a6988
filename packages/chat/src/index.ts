export { chat } from "./chat.ts";
export type { ChatArguments, ChatOptions } from "./chat-options.ts";
