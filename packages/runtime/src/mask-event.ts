import type { Content, ContentPart, PendingCall, RunEvent } from "@toolsure/core";
import { withoutRest } from "@toolsure/core/internal";
import type { Redactor } from "@toolsure/guard";

/**
 * An event with the secrets masked in what a user, a model or a tool said. Our own fields are left alone, since a
 * policy's pattern may match their keys too.
 */
export function maskEvent(event: RunEvent, redactor: Redactor): RunEvent {
  const mask = <T extends object>(whole: T, ...keys: (keyof T)[]): T => {
    const masked = { ...whole };
    for (const key of keys) if (key in whole) masked[key] = redactor.apply(whole[key]);
    return masked;
  };
  const maskPending = (calls: PendingCall[]): PendingCall[] => calls.map((call) => mask(call, "args", "reason"));
  switch (event.type) {
    case "step":
    case "left_out":
    // A secret can't be found in text that comes in pieces. Whoever shows pieces has to decide whether to.
    case "delta":
    case "reasoning":
      return event;
    case "steer":
      return { ...mask(event, "text"), content: maskContent(event.content, redactor) };
    case "model_output":
      return mask(event, "text");
    case "retry":
      return mask(event, "message");
    case "tool_call":
      return mask(event, "args", "repairs");
    case "decision":
      return { ...event, decision: mask(event.decision, "reason", "why") };
    case "tool_progress":
      return mask(event, "progress");
    case "tool_result":
      return { ...mask(event, "output", "data", "error"), content: maskContent(event.content, redactor) };
    case "paused":
      return { ...event, pending: maskPending(event.pending) };
    case "done": {
      // A cut may have split a secret, and its second half could not be told from other text.
      const shown = { ...event.result, messages: event.result.messages.map(withoutRest) };
      const result = mask(shown, "messages", "metadata", "content", "data");
      return { ...event, result: { ...result, pending: maskPending(result.pending) } };
    }
    default:
      return event satisfies never;
  }
}

/** Content with the secrets masked in its text. */
export function maskContent(content: Content, redactor: Redactor): Content {
  if (typeof content === "string") return redactor.apply(content);
  return content.map((part): ContentPart => {
    switch (part.type) {
      case "text":
        return { ...part, text: redactor.apply(part.text) };
      case "image":
        // A short secret may stand in base64 by chance, and masking it would break the image.
        return "url" in part ? { ...part, url: redactor.apply(part.url) } : part;
      default:
        return part satisfies never;
    }
  });
}
