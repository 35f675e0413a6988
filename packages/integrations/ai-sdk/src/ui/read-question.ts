import type { ContentPart } from "@toolsure/core";
import { fileBytes, fileKind, partAt } from "@toolsure/core/adapter";
import { DEFAULT_LIMITS } from "@toolsure/core/internal";
import { markChatInput } from "@toolsure/runtime";
import { type ChatBody, type Fields, invalid } from "./read-chat-body.ts";

/** What a user may attach. */
export interface AttachmentOptions {
  /** Which image URLs a user may attach, for the model's server to fetch. Default: none, only uploaded data. */
  allowImageUrl?: (url: URL) => boolean;
  /** The same for the URLs of PDF and text files. */
  allowFileUrl?: (url: URL) => boolean;
  /** The size of one attachment. Default 20 MiB, as is that of the agent's `limits.fileBytes`. */
  maxFileBytes?: number;
}

const MAX_NAME_CHARS = 255;

/** The user's message as a run's input, which carries its id, and whether it replaces a turn. */
export function readQuestion({ parts, messageId: id, replaces }: ChatBody, options: AttachmentOptions): ContentPart[] {
  const input = parts.flatMap((part): ContentPart[] => {
    if (part.type === "file") return [readAttachment(part, options)];
    return part.type === "text" && typeof part.text === "string" && part.text.trim()
      ? [{ type: "text", text: part.text }]
      : [];
  });
  if (input.length === 0) throw invalid("The message has no text and no file.");
  return id === undefined ? input : markChatInput(input, { id, replaces });
}

function readAttachment({ url, mediaType, filename }: Fields, options: AttachmentOptions): ContentPart {
  const { allowImageUrl, allowFileUrl, maxFileBytes = DEFAULT_LIMITS.fileBytes } = options;
  // The end has the extension, which may be all that tells the file's kind.
  const name = typeof filename === "string" ? filename.slice(-MAX_NAME_CHARS).toWellFormed() : undefined;
  const type = typeof mediaType === "string" ? mediaType.slice(0, MAX_NAME_CHARS) : undefined;
  const called = name ? JSON.stringify(name) : "An attachment";
  const part = typeof url === "string" ? partAt(url, { mediaType: type, name }) : undefined;
  if (!part) throw invalid(`${called} has no data, and no http or https URL.`);
  if (part.type === "file" && !fileKind(part)) {
    throw invalid(`${called} can't be read. Attach an image, a PDF or a text file, such as CSV.`);
  }
  if ("url" in part) {
    const link = new URL(part.url);
    if ((part.type === "image" ? allowImageUrl : allowFileUrl)?.(link) === true) return { ...part, url: link.href };
    throw invalid("A file at that URL is not accepted. Attach the file itself.");
  }
  if (fileBytes({ ...part, type: "file" }) > maxFileBytes) throw invalid(`${called} is over ${maxFileBytes} bytes.`);
  if (/[^\w+/=\s-]/.test(part.data)) throw invalid(`${called} is damaged: its data is not base64.`);
  return part;
}
