import type { Content, FilePart, ImagePart, TextPart } from "../messages.ts";
import { refuseFile } from "./write-pdf.ts";

/** How an API takes each kind of part. */
interface PartWriters<Written> {
  text: (part: TextPart) => Written[];
  image: (part: ImagePart) => Written[];
  /** Without it, a file is refused. */
  file?: (part: FilePart) => Written[];
}

/** Some content in an API's spelling. A string counts as one text part. */
export function writeParts<Written>(content: Content, writers: PartWriters<Written>): Written[] {
  if (typeof content === "string") return writers.text({ type: "text", text: content });
  return content.flatMap((part) => {
    switch (part.type) {
      case "text":
        return writers.text(part);
      case "image":
        return writers.image(part);
      case "file":
        return (writers.file ?? refuseFile)(part);
      default:
        return part satisfies never;
    }
  });
}
