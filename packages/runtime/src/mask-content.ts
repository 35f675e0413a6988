import { isRecord } from "@toolsure/base";
import type { Content, ContentPart, FilePart, Message } from "@toolsure/core";
import { fileData, filesOf, fileText } from "@toolsure/core/adapter";
import { withFileText } from "@toolsure/core/internal";
import type { Redactor } from "@toolsure/guard";

/** Content with the secrets masked in its text, its text files and its files' names. */
export function maskContent(content: Content, redactor: Redactor): Content {
  if (typeof content === "string") return redactor.apply(content);
  return content.map((part) => maskPart(part, redactor));
}

/** Messages with the secrets masked wherever they stand, in files too. */
export function maskMessages(messages: readonly Message[], redactor: Redactor): Message[] {
  return redactor.apply(readableMessages(messages)).map((masked, at) => {
    const content = messages[at]?.content ?? "";
    const isPlain = typeof content === "string" || filesOf(content).length === 0;
    if (isPlain || (masked.role !== "user" && masked.role !== "tool")) return masked;
    // A search of a large file takes a while, so its masked text is taken from the one above.
    const parts = content.map((part, index) => {
      const shown = masked.content[index];
      if (part.type !== "file") return maskPart(part, redactor);
      return maskFile(part, typeof shown === "object" && shown.type === "text" ? shown.text : "", redactor);
    });
    return { ...masked, content: parts };
  });
}

/** The texts of the files in a message or a part, or in lists of them. No secret can be found in their base64. */
export function fileTextsIn(value: unknown): string[] {
  const items: unknown[] = [value].flat(2);
  const parts = items.flatMap((item) => (isRecord(item) && Array.isArray(item.content) ? item.content : [item]));
  return parts.flatMap((part) => (isFile(part) && fileText(part)) || []);
}

function isFile(part: unknown): part is FilePart {
  if (!isRecord(part) || part.type !== "file") return false;
  return [part.mediaType, "data" in part ? part.data : part.url, part.name ?? ""].every(
    (field) => typeof field === "string",
  );
}

/** Messages as a redactor can read them. */
function readableMessages(messages: readonly Message[]): Message[] {
  return messages.map((message) =>
    message.role === "user" || message.role === "tool" ? { ...message, content: readable(message.content) } : message,
  );
}

/** Content with each file's text in its place. */
function readable(content: Content): Content {
  if (typeof content === "string") return content;
  return content.map((part) => (part.type === "file" ? { type: "text", text: fileText(part) ?? "" } : part));
}

function maskPart(part: ContentPart, redactor: Redactor): ContentPart {
  switch (part.type) {
    case "text":
      return { ...part, text: redactor.apply(part.text) };
    case "image":
      // A short secret may stand in base64 by chance, and masking it would break the image.
      return "url" in part ? { ...part, url: redactor.apply(part.url) } : part;
    case "file":
      return maskFile(part, redactor.apply(fileText(part) ?? ""), redactor);
    default:
      return part satisfies never;
  }
}

function maskFile(file: FilePart, maskedText: string, redactor: Redactor): FilePart {
  const shown = (fileText(file) ?? maskedText) === maskedText ? file : withFileText(file, maskedText);
  return {
    ...shown,
    ...(shown.name && { name: redactor.apply(shown.name) }),
    ...("url" in shown && !fileData(shown) && { url: redactor.apply(shown.url) }),
  };
}
