import { isRecord, listIn, recordIn, toJsonText } from "@toolsure/base";
import { type ContentPart, toolResult } from "@toolsure/core";
import { partAt } from "@toolsure/core/adapter";
import { Output, type Tool } from "ai";

/** A call's output as its tool wants the model to see it. The output itself is then the result's `data`, for the app alone. */
export async function resultFor(
  { toModelOutput }: Tool,
  call: { toolCallId: string; input: unknown; output: unknown },
): Promise<unknown> {
  if (!toModelOutput) return call.output;
  // AI SDK 5, which has no `Output.array`, gives it the output alone.
  const given = "array" in Output ? call : call.output;
  const { type, value, reason } = Object(await Reflect.apply(toModelOutput, undefined, [given]));
  if (type === "content") return toolResult({ content: listIn(value).map(readPart), data: call.output });
  const text = typeof value === "string" ? value : toJsonText(value ?? reason ?? type);
  if (type !== "text" && type !== "json") throw new Error(text);
  return toolResult({ content: text, data: call.output });
}

/** Each version has its own kinds of image and file. All give `data` or a `url`, which AI SDK 7 puts inside `data`. */
function readPart(part: unknown): ContentPart {
  const { type, text, mediaType, filename, ...outer } = recordIn(part);
  if (type === "text") return { type, text: String(text) };
  const { data, url, text: written } = isRecord(outer.data) && !ArrayBuffer.isView(outer.data) ? outer.data : outer;
  const bytes =
    typeof written === "string" ? Buffer.from(written) : data instanceof ArrayBuffer ? new Uint8Array(data) : data;
  const base64 = bytes instanceof Uint8Array ? Buffer.from(bytes).toString("base64") : bytes;
  const about = {
    mediaType: typeof mediaType === "string" ? mediaType : type === "image-url" ? "image/*" : undefined,
    name: typeof filename === "string" ? filename : undefined,
  };
  const read = partAt(typeof base64 === "string" ? `data:;base64,${base64}` : String(url), about);
  return (
    read ?? { type: "text", text: `[A part of the type ${toJsonText(type)} was left out: it has no data and no link.]` }
  );
}
