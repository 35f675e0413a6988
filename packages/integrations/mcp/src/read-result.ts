import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import { type ContentPart, type ToolResult, toolResult } from "@toolsure/core";

// Providers refuse a whole request over an image of another kind.
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** A server's result as a tool's. One with `isError` is thrown, so that the model sees a failed call. */
export function readResult({ content = [], structuredContent: data, isError }: CallToolResult): ToolResult {
  const parts = content.map(toPart).filter((part) => part.type !== "text" || part.text !== "");
  const hasText = content.some((block) => block.type === "text" && block.text.trim() !== "");
  if (data !== undefined && !hasText) parts.unshift({ type: "text", text: JSON.stringify(data) });

  const texts = parts.filter((part) => part.type === "text");
  const text = texts.map((part) => part.text).join("\n");
  if (isError) throw new Error(text || "the server gave no reason.");
  return toolResult({
    content: texts.length < parts.length ? parts : text || "Done. The tool returned nothing.",
    data,
  });
}

function toPart(block: ContentBlock): ContentPart {
  switch (block.type) {
    case "text":
      return { type: "text", text: block.text };
    case "image":
    case "audio":
      return binaryPart(block.type, block.data, block.mimeType);
    case "resource_link": {
      const about = [block.name, block.mimeType, block.description].filter(Boolean).join(", ");
      return { type: "text", text: `[link to ${block.uri}: ${about}]` };
    }
    case "resource": {
      const { resource } = block;
      if ("text" in resource) return { type: "text", text: `[resource ${resource.uri}]\n${resource.text}` };
      return binaryPart(`resource ${resource.uri}`, resource.blob, resource.mimeType);
    }
  }
}

function binaryPart(what: string, base64: string, mimeType = "binary data"): ContentPart {
  const mediaType = mimeType.toLowerCase();
  if (IMAGE_TYPES.includes(mediaType)) return { type: "image", data: base64, mediaType };
  if (mediaType.startsWith("text/")) return { type: "text", text: `[${what}]\n${Buffer.from(base64, "base64")}` };
  return { type: "text", text: `[${what}: ${Buffer.byteLength(base64, "base64")} bytes of ${mediaType}, not shown]` };
}
