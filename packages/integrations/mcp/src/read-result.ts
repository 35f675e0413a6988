import { isRecord, parseJson, recordIn, sameJson } from "@toolsure/base";
import { type ContentPart, type ToolResult, toolResult } from "@toolsure/core";
import { bareIntegers, withDigits } from "./long-integers.ts";

// Providers refuse a whole request over an image of another kind.
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
// From this length, a string that the content has too is not worth showing again.
const LONG_CHARS = 200;

type Block = Record<string, unknown>;

/**
 * A server's result as a tool's. The call has run, so nothing in the result's form makes it fail. One with `isError` is
 * thrown, so that the model sees a failed call.
 */
export function readResult(result: Record<string, unknown>): ToolResult {
  const { content, structuredContent, isError } = withDigits(result);
  const data = structuredContent ?? undefined;
  const blocks = [content ?? []].flat().map((block) => (isRecord(block) ? block : { type: "text", text: block }));
  const parts = blocks.map(toPart).filter((part) => part.type !== "text" || part.text !== "");
  if (data !== undefined && !isRepeated(data, blocks)) {
    parts.push({ type: "text", text: dataText(result.structuredContent, blocks) });
  }

  const texts = parts.filter((part) => part.type === "text");
  const text = texts.map((part) => part.text).join("\n");
  if (isError === true) throw new Error(text || "the server gave no reason.");
  return toolResult({
    content: texts.length < parts.length ? parts : text || "Done. The tool returned nothing.",
    data,
  });
}

function isRepeated(data: unknown, blocks: Block[]): boolean {
  const texts = blocks.flatMap(({ text }) => (typeof text === "string" && text !== "" ? [text] : []));
  if (blocks.length === 0) return false;
  const parsed = texts.map((text) => parseJson(text) ?? text);
  // JSON that stands in a sentence or a code fence.
  const within = texts.map((text) => parseJson(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)));
  // The SDKs wrap a value that is no object, as in { result: … }, and give each item of a list a block.
  const members = isRecord(data) ? Object.values(data) : [];
  const values = members.length === 1 ? [data, members[0]] : [data];
  const shown = [...texts, ...parsed, ...within, ...(texts.length > 0 ? [texts, parsed] : []), blocks];
  return values.some((value) => shown.some((each) => each !== undefined && sameJson(value, each)));
}

function dataText(data: unknown, blocks: Block[]): string {
  const held = blocks.flatMap((block) => [block.text, block.data, ...Object.values(recordIn(block.resource))]);
  const long = new Set(held.filter((value) => typeof value === "string" && value.length >= LONG_CHARS));
  return bareIntegers(JSON.stringify(data, (_, value: unknown) => (long.has(value) ? "[as above]" : value)));
}

function toPart(block: Block): ContentPart {
  const { type, text, data, uri } = block;
  const resource = recordIn(block.resource);
  if (type === "text")
    return { type, text: typeof text === "string" ? text : (JSON.stringify(text ?? undefined) ?? "") };
  if (typeof data === "string" && (type === "image" || type === "audio" || "mimeType" in block)) {
    return binaryPart(String(type), data, block.mimeType);
  }
  if (type === "resource_link") {
    const about = [block.name, block.mimeType, block.description].filter(Boolean).join(", ");
    return { type: "text", text: `[link to ${uri}: ${about}]` };
  }
  if (typeof resource.text === "string") return { type: "text", text: `[resource ${resource.uri}]\n${resource.text}` };
  if (typeof resource.blob === "string")
    return binaryPart(`resource ${resource.uri}`, resource.blob, resource.mimeType);
  return { type: "text", text: JSON.stringify(block) };
}

function binaryPart(what: string, base64: string, mimeType: unknown): ContentPart {
  const mediaType = typeof mimeType === "string" ? mimeType.toLowerCase() : "binary data";
  if (IMAGE_TYPES.includes(mediaType)) {
    // Providers refuse a whole request over a broken image too.
    const isBase64 = base64 !== "" && !/[^A-Za-z\d+/=\s]/.test(base64);
    if (isBase64) return { type: "image", data: base64, mediaType };
  }
  if (mediaType === "application/pdf") return { type: "file", data: base64, mediaType, name: what };
  if (mediaType.startsWith("text/")) return { type: "text", text: `[${what}]\n${Buffer.from(base64, "base64")}` };
  return { type: "text", text: `[${what}: ${Buffer.byteLength(base64, "base64")} bytes of ${mediaType}, not shown]` };
}
