import { ConfigError, ToolsureError } from "../errors.ts";
import type { Content, FilePart, Message } from "../messages.ts";
import { fileBytes, fileData, fileKind, filesOf, quotedName } from "./file-kind.ts";
import { fileText } from "./file-text.ts";
import { partAt } from "./part-at.ts";

/** Refuses a run's input if a file in it is too large, or if a file that no reply has followed can't be read. */
export function checkFiles(messages: readonly Message[], maxBytes: number): void {
  const answered = messages.findLastIndex(({ role }) => role === "assistant");
  for (const [at, { content }] of messages.entries()) {
    for (const file of filesOf(content)) {
      const size = whyTooLarge(file, maxBytes);
      if (size) throw new ToolsureError("limit_exceeded", `${size} Send a smaller file, or raise that limit.`);
      const problem = at > answered && whyUnreadable(file);
      if (problem) throw new ConfigError(problem);
    }
  }
}

/** A result with a note in place of each file that is too large or can't be read. Its tool has run, so the rest is kept. */
export function withFitFiles(content: Content, maxBytes: number): Content {
  if (typeof content === "string") return content;
  return content.map((part) => {
    const problem = part.type === "file" && (whyTooLarge(part, maxBytes) ?? whyUnreadable(part));
    return problem ? { type: "text", text: fileNote(problem) } : part;
  });
}

/** What a model gets in place of a file. */
export function fileNote(problem: string): string {
  return `[A file was left out here, and you can't see it. ${problem}]`;
}

/** Why no model can be given this file, if none can. */
export function whyUnreadable(file: FilePart): string | undefined {
  const subject = `The file ${quotedName(file)}`;
  const inline = fileData(file);
  if ("url" in file && !inline && !partAt(file.url)) return `${subject} has a url that is not http, https or data.`;
  if (inline && !isBase64(inline.data)) {
    return `${subject} has data that is not base64. Encode its bytes or text with Buffer.from(…).toString("base64"), or give a link or a data: URL as its url.`;
  }
  const kind = fileKind({ ...file, ...inline });
  if (kind === "pdf") return undefined;
  const type = file.mediaType ? ` is of type ${JSON.stringify(file.mediaType.slice(0, 100))}, which` : "";
  if (!kind) {
    const remedy = /^image\//i.test(file.mediaType) ? "Send it as an image part." : "Convert it to one of those.";
    return `${subject}${type} is neither text nor a PDF. ${remedy}`;
  }
  if (!inline) return `${subject} is at a link, which is never fetched. Only a PDF can be given so: give its data.`;
  return fileText(file) === undefined
    ? `${subject} holds neither text nor a PDF. Convert it to one of those.`
    : undefined;
}

// A word, or a column of ids, has only the letters of base64. Its lines are shorter than any encoder's.
function isBase64(data: string): boolean {
  if (/[^\w+/=\r\n-]/.test(data)) return false;
  const text = data.trim();
  const lineLength = text.search(/[\r\n]/);
  return lineLength < 0 ? text.length % 4 !== 1 : lineLength >= 60;
}

function whyTooLarge(file: FilePart, maxBytes: number): string | undefined {
  const bytes = fileBytes(file);
  if (bytes <= maxBytes) return undefined;
  return `The file ${quotedName(file)} has ${bytes} bytes, more than limits.fileBytes (${maxBytes}).`;
}
