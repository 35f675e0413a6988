import { isRecord, listIn, toJsonText } from "@toolsure/base";
import { type ContentPart, toolResult } from "@toolsure/core";
import * as sdk from "ai";

// Up to AI SDK 5, which lacks this export, `toModelOutput` is given the output alone.
const TAKES_CALL = "ToolLoopAgent" in sdk;

/** A call's output as its tool wants the model to see it. The output itself is then the result's `data`, for the app alone. */
export async function resultFor(
  { toModelOutput }: sdk.Tool,
  call: { toolCallId: string; input: unknown; output: unknown },
): Promise<unknown> {
  if (!toModelOutput) return call.output;
  const { type, value, reason } = Object(
    await Reflect.apply(toModelOutput, undefined, [TAKES_CALL ? call : call.output]),
  );
  if (type === "content") return toolResult({ content: listIn(value).map(readPart), data: call.output });
  const text = typeof value === "string" ? value : toJsonText(value ?? reason ?? type);
  if (type !== "text" && type !== "json") throw new Error(text);
  return toolResult({ content: text, data: call.output });
}

function readPart(part: unknown): ContentPart {
  const { type, text } = isRecord(part) ? part : {};
  return {
    type: "text",
    text: type === "text" ? String(text) : `[a part of the type ${toJsonText(type)} was left out]`,
  };
}
