import type { Content, ContentPart } from "@toolsure/core";
import type { Redactor } from "@toolsure/guard";

/** Content with the secrets masked in its text. */
export function maskContent(content: Content, redactor: Redactor): Content {
  if (typeof content === "string") return redactor.apply(content);
  return content.map((part): ContentPart => {
    switch (part.type) {
      case "text":
        return { ...part, text: redactor.apply(part.text) };
      case "image":
      case "file":
        // A short secret may stand in base64 by chance, and masking it would break the image.
        return "url" in part ? { ...part, url: redactor.apply(part.url) } : part;
      default:
        return part satisfies never;
    }
  });
}
