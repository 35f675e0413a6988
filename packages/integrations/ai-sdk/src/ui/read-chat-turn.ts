import { ANYTHING, CALLBACK, checkOptions, count, FLAG, TEXT } from "@toolsure/base";
import { ConfigError, type ContentPart } from "@toolsure/core";
import { type AnswerOptions, type Answers, readAnswers } from "./read-answers.ts";
import { readChatBody } from "./read-chat-body.ts";
import { type AttachmentOptions, readQuestion } from "./read-question.ts";

/** Whose request it is, where their paused runs are, and what they may attach. */
export interface ChatTurnOptions extends AnswerOptions, AttachmentOptions {}

/**
 * What is new in a request of `useChat`: the input for `stream`, or the decisions for `resumeStream`, among which are the
 * results of browser tools. The input of an edit or of Regenerate replaces its turn, so pass its parts on uncopied.
 */
export type ChatTurn =
  { type: "message"; sessionId: string; input: ContentPart[] } | ({ type: "approval"; sessionId: string } & Answers);

/**
 * Reads the JSON body that `useChat` posts. A client can forge its history, so only the user's last message or their
 * answers to a pause are taken, and the rest comes from the agent's `memory`. Any other body rejects with a
 * `ToolsureError` whose code is `invalid_chat_request`, and whose message is safe to send back.
 */
export async function readChatTurn(body: unknown, options: ChatTurnOptions): Promise<ChatTurn> {
  if (typeof options?.runs?.load !== "function" || !("principal" in options)) {
    throw new ConfigError(
      "readChatTurn needs { runs: agent.runs, principal }, to keep users out of each other's runs.",
    );
  }
  checkOptions("readChatTurn's options", options, {
    runs: ANYTHING,
    principal: TEXT,
    allowImageUrl: CALLBACK,
    allowFileUrl: CALLBACK,
    maxFileBytes: count(1),
    allowRemember: FLAG,
  });
  const read = readChatBody(body);
  const { sessionId } = read;
  if (read.role === "user") return { type: "message", sessionId, input: readQuestion(read, options) };
  return { type: "approval", sessionId, ...(await readAnswers(read, options)) };
}
