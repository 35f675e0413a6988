import type { Content, ContentPart, FilePart } from "@toolsure/core";
import { fileText } from "@toolsure/core/adapter";

/** A text file in a message. */
export interface TextFile {
  file: FilePart;
  text: string;
  /** Its place among the message's parts, from 1. */
  part: number;
}

/** The text files of some content. */
export function textFilesOf(content: Content): TextFile[] {
  if (typeof content === "string") return [];
  return content.flatMap((file, at) => {
    const text = file.type === "file" ? fileText(file) : undefined;
    return file.type === "file" && text !== undefined ? { file, text, part: at + 1 } : [];
  });
}

/** The parts that a model sees and we can't read: images, and PDFs that go as they are. */
export function mediaOf(content: Content): ContentPart[] {
  if (typeof content === "string") return [];
  return content.filter((part) => part.type === "image" || (part.type === "file" && fileText(part) === undefined));
}
