import { fairShare } from "@toolsure/base";
import type { FilePart, Message } from "@toolsure/core";
import { startOf, withFileText } from "@toolsure/core/internal";
import { textFilesOf } from "../files/text-files.ts";
import type { Place } from "./entry.ts";
import { readBackCall } from "./read-back.ts";

const LEAST_CHARS = 200;
/** A page is a result, and must not be cut in turn. */
const MAX_PAGE_CHARS = 50_000;

/** The whole text behind a file that has been cut, which may be cut again. */
const wholeTexts = new WeakMap<FilePart, string>();

/** A message whose text files have about `maxChars` in all. Each that is cut ends in a mark that says how to read on. */
export function cutFiles(message: Message, maxChars: number, { id, reader }: Place): Message {
  if (message.role === "system" || message.role === "assistant" || typeof message.content === "string") return message;
  const files = textFilesOf(message.content);
  const sizes = files.map(({ text }) => text.length);
  const share = Math.max(fairShare(sizes, maxChars), LEAST_CHARS);
  if (sizes.every((size) => size <= share + LEAST_CHARS)) return message;
  const content = [...message.content];
  for (const { file, text, part } of files.filter(({ text }) => text.length > share + LEAST_CHARS)) {
    const whole = wholeTexts.get(file) ?? text;
    const kept = startOf(whole, share);
    const length = Math.min(Math.max(Math.floor(share / 3), LEAST_CHARS), MAX_PAGE_CHARS);
    const how = reader ? ` ${readBackCall(reader, { id, part, offset: kept.length, length })} reads on.` : "";
    const cut = withFileText(
      file,
      `${kept}\n[The file is cut here: ${whole.length - kept.length} more characters.${how}]`,
    );
    wholeTexts.set(cut, whole);
    content[part - 1] = cut;
  }
  return { ...message, content };
}

/** How many characters a message's text files have. */
export function charsInFiles({ content }: Message): number {
  return textFilesOf(content).reduce((sum, { text }) => sum + text.length, 0);
}
