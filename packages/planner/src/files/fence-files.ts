import type { ContentPart, ModelRequest } from "@toolsure/core";
import { fileText } from "@toolsure/core/adapter";
import { fenced, simplestContent } from "@toolsure/core/internal";

type Turn = ModelRequest["messages"][number];

/** A message in which each text file is fenced text. */
export function withFencedFiles(message: Turn): Turn {
  if (message.role === "assistant" || typeof message.content === "string") return message;
  const content = message.content.map((part): ContentPart => {
    const text = part.type === "file" ? fileText(part) : undefined;
    return part.type === "file" && text !== undefined ? { type: "text", text: fenced(part, text) } : part;
  });
  return content.every((part, at) => part === message.content[at])
    ? message
    : { ...message, content: simplestContent(content) };
}
