import type { MessageContent } from "@langchain/core/messages";
import { isRecord, recordIn, toJsonText } from "@toolsure/base";
import type { Content, ContentPart, FilePart } from "@toolsure/core";
import { fileKind, fileText, imageData, imageUrl, writeParts } from "@toolsure/core/adapter";
import { fenced } from "@toolsure/core/internal";

/** Our content as LangChain's. Of its spellings of an image, `image_url` is the one that its chat models share. */
export function toBlocks(content: Content): MessageContent {
  if (typeof content === "string") return content;
  return writeParts<Exclude<MessageContent, string>[number]>(content, {
    text: (part) => [{ ...part }],
    image: (part) => [{ type: "image_url", image_url: { url: imageUrl(part) } }],
    file(part) {
      // Few of its chat models take a text file as a file.
      const text = fileText(part);
      if (text !== undefined) return [{ type: "text", text: fenced(part, text) }];
      const { mediaType: _, name, ...source } = part;
      return [{ ...source, mimeType: "application/pdf", metadata: { filename: name ?? "file.pdf" } }];
    },
  });
}

/** LangChain's content as ours. It takes any list of objects with a `type` for blocks, so one with none is data. */
export function fromBlocks(content: string | readonly unknown[]): Content {
  if (typeof content === "string") return content;
  const parts = content.map((block) => (isRecord(block) ? readBlock(block) : undefined));
  if (!parts.some(Boolean)) return toJsonText(content);
  return parts.map((part, at) => part ?? { type: "text", text: toJsonText(content[at]) });
}

const TEXT_FIELDS = ["type", "text", "id", "index", "annotations", "source_type", "cache_control", "_meta"];

function readBlock(block: Record<string, unknown>): ContentPart | undefined {
  const { type, text, image_url, source } = block;
  // A record such as { type: "text", text, author } says more than its text.
  if (type === "text" && typeof text === "string" && Object.keys(block).every((key) => TEXT_FIELDS.includes(key))) {
    return { type, text };
  }
  if (type === "image_url") return imageAt(isRecord(image_url) ? image_url.url : image_url);

  // Standard blocks have `mimeType`, those of LangChain 0.3 `mime_type`, and Anthropic's a `source` with `media_type`.
  const { url, data, mimeType, mime_type, media_type } = isRecord(source) ? source : block;
  const mediaType = mimeType ?? mime_type ?? media_type;
  if (typeof mediaType === "string" && (typeof data === "string" || data instanceof Uint8Array)) {
    const inline = { data: typeof data === "string" ? data : Buffer.from(data).toString("base64"), mediaType };
    if (type === "image") return { type, ...inline };
    // Anthropic's `source` of the type "text" holds the text itself.
    if (isRecord(source) && source.type === "text") return { type: "text", text: inline.data };
    const name = recordIn(block.metadata).filename;
    const file: FilePart = { type: "file", ...inline, ...(typeof name === "string" && { name }) };
    return fileKind(file) ? file : { type: "text", text: `(a file of type ${mediaType}, which cannot be shown)` };
  }
  return type === "image" ? imageAt(url) : undefined;
}

function imageAt(url: unknown): ContentPart | undefined {
  if (typeof url !== "string") return undefined;
  return { type: "image", ...(imageData({ type: "image", url }) ?? { url }) };
}
