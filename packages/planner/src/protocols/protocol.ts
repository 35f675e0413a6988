import { parseJson } from "@toolsure/base";
import { type AssistantMessage, type ToolCall, type ToolMessage, type ToolSpec, textOf } from "@toolsure/core";

/** A way to do tool calling in plain messages. */
export interface Protocol {
  /** The system text that teaches it. It depends on the tools alone, so servers can cache it from step to step. */
  prompt(tools: readonly ToolSpec[], parallel: boolean): string;
  /** An earlier turn of the model as it should have written it, whichever dialect or provider it came from. */
  turn(turn: AssistantMessage, hasTools: boolean, parallel: boolean): string | undefined;
  /** What follows a step's results. The latest are given the user's request. */
  afterResults(request: string | undefined, isLed: boolean): string | undefined;
}

/** Added to the system text, and repeated as a correction, when an answer won't do. */
export const MUST_CALL = "You must call a tool in this reply. Do not answer yet.";

// Arguments are repeated only to tell one result from another.
const MAX_ECHOED_CHARS = 200;

/**
 * A result as a sentence, since models answer a JSON envelope or a tag by writing another. The result in it is JSON on
 * one line, so that it can't end its line and pose as the user.
 */
export function resultSentence(
  { toolName, content, isError }: ToolMessage,
  call: ToolCall | undefined,
  isPlain = false,
): string {
  const args = spacedJson(call?.args ?? {});
  const shown = `${JSON.stringify(toolName).slice(1, -1)}(${args.length > MAX_ECHOED_CHARS ? "…" : args})`;
  const text = textOf(content);
  const isJsonLine = isPlain && typeof parseJson(text) === "object" && !/[\n\r]/.test(text);
  return `${shown} ${isError ? "failed" : "returned"}: ${isJsonLine ? text : JSON.stringify(text)}`;
}

/** One line with a space after each comma and colon, which is how models are trained to write JSON. */
export function spacedJson(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/(,)?\n */g, (_, comma) => (comma ? ", " : ""));
}
