// What the server and the browser agree on beside the AI SDK's own protocol. The browser's entry imports this file.
import { isToolUIPart, type UIMessage } from "ai";

/** One part of a UI message. */
export type Part = UIMessage["parts"][number];

/** The `metadata` of an assistant's message. */
export interface ChatMetadata {
  /** Set if the reply broke off. The message has as much of it as had come. */
  interrupted?: "stopped" | "failed";
}

/** A chat as its `messages` route gives it. */
export interface ChatState<Message extends UIMessage = UIMessage> {
  messages: Message[];
  /** A reply is being written, which the `stream` route gives. */
  running: boolean;
  /** A reply is being written or calls wait, so the chat may change with no request from this client. */
  open: boolean;
  /** As the route's `after`, it has the route wait for such a change. */
  version: string;
}

/** A call that waits for approval, as the staff's route lists it. */
export interface WaitingCall {
  /** To send back with the decision. */
  id: string;
  /** Whose chat it is. */
  principal: string;
  chatId: string;
  tool: string;
  args: unknown;
  /** Why the guard asks, under `sources` or `careful`. */
  reason?: string;
  /** In milliseconds since 1970. */
  expiresAt?: number;
}

/** Whether a part is a call that the guard has allowed, and that waits for `addToolOutput`. */
export function waitsForBrowser(part: Part): boolean {
  return isToolUIPart(part) && part.state === "input-available" && isBrowserCall(part);
}

/** Whether a part is a call whose result the server has yet to get from the browser. `waitsIn` names its run. */
export function isBrowserCall(part: Part): boolean {
  return isToolUIPart(part) && part.toolMetadata?.waitsIn !== undefined;
}

/** Whether a part has a request for approval that this user may answer. */
export function canDecide(part: Part): boolean {
  return isToolUIPart(part) && part.approval !== undefined && Object(part.approval.descriptor).canDecide !== false;
}

/** The latest message with a call that waits for the browser. */
export function lastBrowserRequest(messages: readonly UIMessage[]): UIMessage | undefined {
  return messages.findLast(({ parts }) => parts.some(waitsForBrowser));
}
