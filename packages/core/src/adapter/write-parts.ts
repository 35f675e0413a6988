import type { Content, ContentPart } from "../messages.ts";

/** How an API takes each kind of part. A new kind makes the compiler list every writer that lacks it. */
type PartWriters<Written> = {
  [Type in ContentPart["type"]]: (part: Extract<ContentPart, { type: Type }>) => Written[];
};

/** Some content in an API's spelling. A string counts as one text part. */
export function writeParts<Written>(content: Content, writers: PartWriters<Written>): Written[] {
  if (typeof content === "string") return writers.text({ type: "text", text: content });
  return content.flatMap((part) => {
    switch (part.type) {
      case "text":
        return writers.text(part);
      case "image":
        return writers.image(part);
      default:
        return part satisfies never;
    }
  });
}
