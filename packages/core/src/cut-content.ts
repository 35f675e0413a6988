import type { Content } from "./messages.ts";

/** Cuts content to `maxChars` of text in all, and marks the cut. */
export function cutContent(content: Content, maxChars: number): Content {
  let left = maxChars;
  const cut = (text: string): string => {
    // Half a surrogate pair is not text, and providers refuse it.
    const kept = text.length <= left ? text : text.slice(0, left).replace(/\p{Surrogate}$/u, "");
    left -= kept.length;
    return kept === text ? text : `${kept}\n[cut: ${text.length - kept.length} more characters]`;
  };
  if (typeof content === "string") return cut(content);
  return content.map((part) => {
    if (part.type === "text") return { ...part, text: cut(part.text) };
    part.type satisfies "image";
    return part;
  });
}
