import { approxTokens, type Message, type ToolMessage } from "@toolsure/core";
import { cutContent } from "@toolsure/core/internal";

// What a chat template adds around a message, and a call's id and name beside its result.
const TOKENS_PER_MESSAGE = 12;
const ELIDED = "[This result was left out to save room.]";

/** How many tokens, by our estimate, a prompt may have. The estimate is rough, so a fifth is kept spare. */
export function roomIn(contextWindow: number, maxOutputTokens = contextWindow / 8): number {
  return (contextWindow - Math.min(maxOutputTokens, contextWindow / 2)) * 0.8;
}

/**
 * The conversation, made to fit `room` tokens with `overhead` of them taken. One result gets a third of the room at most.
 * Then, as far as needed: older results are elided, earlier turns are dropped, and the latest results are cut.
 */
export function fitWindow(messages: readonly Message[], room: number, overhead: number): Message[] {
  const fitted = messages.map((message) => (message.role === "tool" ? cutResult(message, room / 3) : message));
  let excess = overhead + sizeOf(fitted) - room;
  const latest = fitted.findLastIndex(({ role }) => role !== "tool") + 1;

  for (const [at, message] of fitted.entries()) {
    if (excess <= 0 || at >= latest) break;
    const saved = approxTokens([message]) - approxTokens(ELIDED);
    if (message.role !== "tool" || saved <= 0) continue;
    fitted[at] = { ...message, content: ELIDED };
    excess -= saved;
  }

  const current = fitted.findLastIndex(({ role }) => role === "user");
  let dropping = excess > 0;
  const kept = fitted.slice(0, latest).filter((message, at) => {
    if (message.role === "system") return true;
    if (at >= current || (excess <= 0 && message.role === "user")) dropping = false;
    if (dropping) excess -= sizeOf([message]);
    return !dropping;
  });

  const results = fitted.slice(latest).filter((message) => message.role === "tool");
  if (excess <= 0) return [...kept, ...results];
  const share = (approxTokens(results) - excess) / results.length - TOKENS_PER_MESSAGE;
  // However full the window, a result that shows nothing would only be asked for again.
  return [...kept, ...results.map((result) => cutResult(result, Math.max(share, 25)))];
}

function sizeOf(messages: readonly Message[]): number {
  return approxTokens(messages) + messages.length * TOKENS_PER_MESSAGE;
}

function cutResult(result: ToolMessage, tokens: number): ToolMessage {
  return { ...result, content: cutContent(result.content, Math.floor(tokens * 4)) };
}
