import { CALLBACK, FLAG, logError, parseJson, type Rule, toJson } from "@toolsure/base";
import type { PendingCall, RunEvent } from "@toolsure/core";
import type { Redaction } from "@toolsure/runtime";

/** What the browser is shown of a run. */
export interface UIStreamOptions {
  /** Gets the error of a failed run or call, and may return the words for the browser. Default: "An error occurred." */
  onError?: (error: unknown) => unknown;
  /** A tool part's `output`. Default: the `content` that the model got, parsed if it is a JSON object or list. Never `data`. */
  toolOutput?: (result: RunEvent & { type: "tool_result" }) => unknown;
  /** Whether the model's thinking is sent. Default true. */
  sendReasoning?: boolean;
  /** Whether a request for approval says why the guard asks. Default true. Turn it off if this user is not who decides. */
  explainApprovals?: boolean;
  /** The id of the assistant's message. Default: the client's own. */
  messageId?: string;
}

/** The rules for the options that a stream shares with the handler. */
export const SHOWN: Record<"onError" | "toolOutput" | "sendReasoning", Rule> = {
  onError: CALLBACK,
  toolOutput: CALLBACK,
  sendReasoning: FLAG,
};

/** What the browser is told of an error. */
export const MASKED = "An error occurred.";
/** The error of a call whose run ended first. */
export const UNFINISHED = "The call did not finish.";
/** The output of a call that waits for one of its sub-agent's, or for an earlier one. */
export const HELD_UP = "Waiting for approval.";

/** The `output` of a call that has succeeded. The app's function gets the result as it is, and what it makes is masked. */
export function outputOf(
  result: RunEvent & { type: "tool_result" },
  { toolOutput }: UIStreamOptions,
  redaction: Redaction | undefined,
): unknown {
  const masked = <T>(value: T): T => (redaction ? redaction.apply(value) : value);
  if (toolOutput) return masked(toJson(toolOutput(result)));
  const { content } = result;
  const parsed = typeof content === "string" && /^[[{]/.test(content) ? parseJson(content) : undefined;
  return parsed ? masked(parsed) : (redaction?.content(content) ?? content);
}

/** The browser's words for an error. */
export function errorTextOf(error: unknown, { onError }: UIStreamOptions): string {
  const complain = (thrown: unknown): void => logError("onError failed:", thrown);
  try {
    const words = onError?.(error);
    if (typeof words === "string") return words;
    Promise.resolve(words).catch(complain);
  } catch (thrown) {
    complain(thrown);
  }
  return MASKED;
}

/** Why the guard asks about a call, as fields of its part's `approval`. */
export function explanationOf(
  { reason, unsourced }: PendingCall,
  { explainApprovals }: UIStreamOptions,
): { requestReason?: string; descriptor?: object } {
  if (explainApprovals === false) return {};
  return { ...(reason && { requestReason: reason }), ...(unsourced && { descriptor: { unsourced } }) };
}

/** Whether a page may link to a source. A model or a website chose it, and `javascript:` would run when it is clicked. */
export function isWebLink(url: string): boolean {
  return /^https?:\/\//i.test(url);
}
