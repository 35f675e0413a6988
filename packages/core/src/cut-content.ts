import { type Content, type Message, type ToolMessage, textOf } from "./messages.ts";

// The loop may have put a warning after it.
const CUT_MARK = /\n\[cut: (\d{1,15}) more characters\](?:\n\nWarning: .{1,200})?$/;
const MARK_REACH = 300;

/** Cuts content to `maxChars` of text in all, and marks the cut. The mark counts what an earlier cut took too. */
export function cutContent(content: Content, maxChars: number): Content {
  let left = maxChars;
  const cut = (text: string): string => {
    const kept = startOf(text, left);
    left -= kept.length;
    if (kept === text) return text;
    const earlier = markIn(text);
    const shown = kept.slice(0, earlier?.at);
    const length = earlier ? earlier.at + earlier.missing : text.length;
    return `${shown}\n[cut: ${length - shown.length} more characters]`;
  };
  if (typeof content === "string") return cut(content);
  return content.map((part) => {
    if (part.type === "text") return { ...part, text: cut(part.text) };
    part.type satisfies "image" | "file";
    return part;
  });
}

/** A result that is cut to `maxChars`, with the text that the cut took as its `rest`. */
export function splitContent(whole: Content, maxChars: number): Pick<ToolMessage, "content" | "rest"> {
  const content = cutContent(whole, maxChars);
  const shown = textBeforeCut(content);
  const text = textOf(whole);
  const rest = shown === undefined || textOf(content) === text ? "" : text.slice(shown.length);
  return rest ? { content, rest } : { content };
}

/** A result's text, with its `rest` in place of the mark. */
export function wholeTextOf({ content, rest }: Pick<ToolMessage, "content" | "rest">): string {
  const shown = rest === undefined ? undefined : textBeforeCut(content);
  return shown === undefined ? textOf(content) : shown + rest;
}

/** A message without the `rest` of a result that was cut. */
export function withoutRest<Kind extends Message>(message: Kind): Kind {
  if (!("rest" in message)) return message;
  const shown = { ...message };
  delete shown.rest;
  return shown;
}

/** The text of some content up to its first cut, if it has one. */
export function textBeforeCut(content: Content): string | undefined {
  const texts =
    typeof content === "string" ? [content] : content.flatMap((part) => (part.type === "text" ? part.text : []));
  for (const [index, text] of texts.entries()) {
    const mark = markIn(text);
    if (mark) return [...texts.slice(0, index), text.slice(0, mark.at)].join("\n");
  }
  return undefined;
}

/** The first `length` characters, or one fewer: half a surrogate pair is not text, and providers refuse it. */
export function startOf(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length);
}

function markIn(text: string): { at: number; missing: number } | undefined {
  const found = CUT_MARK.exec(text.slice(-MARK_REACH));
  return found ? { at: text.length - found[0].length, missing: Number(found[1]) } : undefined;
}
