import type { PendingCall, RunEvent } from "@toolsure/core";
import { withoutRest } from "@toolsure/core/internal";
import type { Redactor } from "@toolsure/guard";
import { maskContent, maskMessages } from "./mask-content.ts";
import { maskPartial, maskWrittenCall } from "./mask-streamed.ts";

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
    case "handoff":
    // A secret can't be found in text that comes in pieces. Whoever shows pieces has to decide whether to.
    case "delta":
    case "reasoning":
      return event;
    // That the call has begun is all that is safe to tell. Its `tool_call` has the arguments.
    case "tool_call_delta":
      return { ...event, text: "" };
    case "partial_output":
      return { ...event, data: maskPartial(event.data, redactor) };
    case "source":
      return mask(event, "url", "title");
    case "hosted_tool":
      return mask(event, "input");
    case "steer":
      return { ...mask(event, "text"), content: maskContent(event.content, redactor) };
    case "model_output": {
      const calls = event.calls?.map((call) => maskWrittenCall(call, redactor));
      return { ...mask(event, "text"), ...(calls && { calls }) };
    }
    case "retry":
      return mask(event, "message");
    case "tool_call":
      return mask(event, "args", "repairs");
    case "decision":
      return { ...event, decision: mask(event.decision, "reason", "why", "approval") };
    case "tool_progress":
      return mask(event, "progress");
    case "tool_result":
      return { ...mask(event, "output", "data", "error"), content: maskContent(event.content, redactor) };
    case "paused":
      return { ...event, pending: maskPending(event.pending) };
    case "done": {
      // A cut may have split a secret, and its second half could not be told from other text.
      const shown = { ...event.result, messages: maskMessages(event.result.messages.map(withoutRest), redactor) };
      const result = mask(shown, "metadata", "content", "data");
      return { ...event, result: { ...result, pending: maskPending(result.pending) } };
    }
    default:
      return event satisfies never;
  }
}
